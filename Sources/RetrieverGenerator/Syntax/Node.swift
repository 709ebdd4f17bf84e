/// A JSON or YAML value that remembers where it was written and the order of its keys.
final class Node {
  enum Value {
    case null
    case bool(Bool)
    /// Held as JSON number text, so that no digit is lost.
    case number(String)
    case string(String)
    case array([Node])
    case object([Member])
  }

  struct Member {
    let key: String
    let keyLocation: SourceLocation
    let value: Node
  }

  let value: Value
  let location: SourceLocation

  init(_ value: Value, at location: SourceLocation) {
    self.value = value
    self.location = location
  }

  var isNull: Bool { if case .null = value { true } else { false } }
  var bool: Bool? { if case .bool(let bool) = value { bool } else { nil } }
  var number: String? { if case .number(let text) = value { text } else { nil } }
  var string: String? { if case .string(let string) = value { string } else { nil } }
  var elements: [Node]? { if case .array(let elements) = value { elements } else { nil } }
  var members: [Member]? { if case .object(let members) = value { members } else { nil } }

  subscript(key: String) -> Node? {
    guard case .object(let members) = value else { return nil }
    var index: Int = 0
    while index < members.count {
      if members[index].key == key { return members[index].value }
      index += 1
    }
    return nil
  }
}
