/// A JSON or YAML value that remembers where it was written and the order of its keys.
package final class Node {
  package enum Value {
    case null
    case bool(Bool)
    /// Held as JSON number text, so that no digit is lost.
    case number(String)
    case string(String)
    case array([Node])
    case object([Member])
  }

  package struct Member {
    package let key: String
    let keyLocation: SourceLocation
    package let value: Node
  }

  package let value: Value
  package let location: SourceLocation

  package init(_ value: Value, at location: SourceLocation) {
    self.value = value
    self.location = location
  }

  package var isNull: Bool {
    guard case .null = value else { return false }
    return true
  }

  package var bool: Bool? {
    guard case .bool(let bool) = value else { return nil }
    return bool
  }

  package var number: String? {
    guard case .number(let text) = value else { return nil }
    return text
  }

  package var string: String? {
    guard case .string(let string) = value else { return nil }
    return string
  }

  package var elements: [Node]? {
    guard case .array(let elements) = value else { return nil }
    return elements
  }

  package var members: [Member]? {
    guard case .object(let members) = value else { return nil }
    return members
  }

  /// What this is, for a message.
  var kindName: String {
    switch value {
    case .null, .bool, .number: jsonText
    case .string: "text"
    case .array: "a list"
    case .object: "an object"
    }
  }

  package subscript(key: String) -> Node? {
    guard case .object(let members) = value else { return nil }

    var index = 0
    while index < members.count {
      if members[index].key == key {
        return members[index].value
      }
      index += 1
    }
    return nil
  }
}
