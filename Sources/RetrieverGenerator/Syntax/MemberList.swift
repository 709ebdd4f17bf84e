/// The members of an object being parsed, which refuses a key that it already has.
struct MemberList {
  /// Up to this many keys, comparing them all is quicker than hashing.
  private static let largestScanned: Int = 12

  private(set) var members: [Node.Member] = []
  private var positions: [String: Int] = [:]
  private var count: Int = 0

  mutating func add(_ key: String, at location: SourceLocation, value: Node, cursor: inout Cursor) {
    // Swift also equates different spellings of an accented letter, which are different keys.
    if let position = position(of: key), members[position].key.utf8.elementsEqual(key.utf8) {
      let first: SourceLocation = members[position].keyLocation
      let message: String =
        "duplicate key \(key.jsonQuoted), first written at line \(first.line), column \(first.column); keep only one"
      return cursor.problems.append(cursor.error(message, at: location))
    }
    members.append(Node.Member(key: key, keyLocation: location, value: value))
    count += 1
    if count == Self.largestScanned + 1 {
      for (position, member) in members.enumerated() { positions[member.key] = position }
    } else if count > Self.largestScanned {
      positions[key] = count - 1
    }
  }

  func position(of key: String) -> Int? {
    if count > Self.largestScanned { return positions[key] }
    var position: Int = 0
    while position < count {
      if members[position].key == key { return position }
      position += 1
    }
    return nil
  }
}
