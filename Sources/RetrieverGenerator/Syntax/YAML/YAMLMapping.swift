/// A mapping being read. Its own keys win over merged ones, and earlier merges over later ones.
struct YAMLMapping {
  struct Key {
    let text: String
    let location: SourceLocation
    /// Whether this is `<<`, which brings in the members of other mappings.
    var isMerge: Bool = false
  }

  private var own: MemberList = .init()
  /// What `<<` brings in, by the number of own keys before it.
  private var merges: [Int: [Node.Member]] = [:]

  mutating func add(_ key: Key, _ value: Node, problems: inout [Diagnostic]) throws(Diagnostic) {
    guard key.isMerge else {
      own.add(key.text, at: key.location, value: value, problems: &problems)
      return
    }

    for source in value.elements ?? [value] {
      guard let members = source.members else {
        let message = "<< merges only mappings; if it is an ordinary key, put it in quotes"
        throw Diagnostic(.error, message, at: key.location)
      }
      merges[own.members.count, default: []] += members
    }
  }

  var members: [Node.Member] {
    guard !merges.isEmpty else { return own.members }

    var taken = Set(own.members.map(\.key))
    var members: [Node.Member] = []
    for position in 0...own.members.count {
      members += merges[position, default: []].filter { taken.insert($0.key).inserted }
      if position < own.members.count {
        members.append(own.members[position])
      }
    }
    return members
  }
}
