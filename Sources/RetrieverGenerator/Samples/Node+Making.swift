/// Values that the generator makes up, which have no place in a spec.
extension Node {
  private static let nowhere: SourceLocation = .init(path: "")

  static func made(_ value: Value) -> Node { Node(value, at: nowhere) }

  /// An object without the members that are nil.
  static func made(members: [(key: String, value: Node?)]) -> Node {
    var present: [Member] = []
    for (key, value) in members {
      guard let value else { continue }
      present.append(Member(key: key, keyLocation: nowhere, value: value))
    }
    return made(.object(present))
  }

  /// Whether it is an array or an object.
  package var isContainer: Bool {
    switch value {
    case .array, .object: true
    default: false
    }
  }

  /// This object with one member replaced or added.
  func setting(_ key: String, to value: Node) -> Node {
    let others = (members ?? []).filter { $0.key != key }
    return .made(members: [(key, value)] + others.map { ($0.key, $0.value) })
  }
}
