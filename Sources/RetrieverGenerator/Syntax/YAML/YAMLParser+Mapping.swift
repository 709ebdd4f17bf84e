extension YAMLParser {
  /// A mapping being read. Its own keys win over merged ones, and earlier merges over later ones.
  struct Mapping {
    private var own: MemberList = MemberList()
    /// What `<<` brings in, by the number of own keys before it.
    private var merges: [Int: [Node.Member]]?

    mutating func add(_ key: Key, _ value: Node, cursor: inout Cursor) throws(Diagnostic) {
      guard key.isMerge else { return own.add(key.text, at: key.location, value: value, cursor: &cursor) }
      merges = merges ?? [:]
      for source in value.elements ?? [value] {
        guard let members = source.members else {
          throw cursor.error("<< merges only mappings; if it is an ordinary key, put it in quotes", at: key.location)
        }
        merges?[own.members.count, default: []] += members
      }
    }

    var members: [Node.Member] {
      guard let merges else { return own.members }
      var taken: Set<String> = Set(own.members.map(\.key))
      var members: [Node.Member] = []
      for position in 0...own.members.count {
        members += merges[position, default: []].filter { taken.insert($0.key).inserted }
        if position < own.members.count { members.append(own.members[position]) }
      }
      return members
    }
  }
}
