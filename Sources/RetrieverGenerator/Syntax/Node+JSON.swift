extension Node {
  /// Compact JSON, with keys in their written order.
  package var jsonText: String {
    var text = ""
    write(to: &text)
    return text
  }

  /// JSON equality: the order of keys does not matter, and 1 equals 1.0.
  func isEqual(to other: Node) -> Bool {
    switch (value, other.value) {
    case (.null, .null):
      true
    case (.bool(let left), .bool(let right)):
      left == right
    case (.number(let left), .number(let right)):
      NumberText.canonical(left) == NumberText.canonical(right)
    case (.string(let left), .string(let right)):
      left.utf8.elementsEqual(right.utf8)
    case (.array(let left), .array(let right)):
      left.count == right.count && zip(left, right).allSatisfy { $0.isEqual(to: $1) }
    case (.object(let left), .object(let right)):
      Self.areEqual(left, right)
    default:
      false
    }
  }

  private static func areEqual(_ left: [Member], _ right: [Member]) -> Bool {
    guard left.count == right.count else { return false }

    // Keys are held as bytes, because Swift equates different spellings of an accented letter.
    var rightValues: [[UInt8]: Node] = [:]
    for member in right {
      rightValues[Array(member.key.utf8)] = member.value
    }
    return left.allSatisfy { rightValues[Array($0.key.utf8)]?.isEqual(to: $0.value) == true }
  }

  private func write(to text: inout String) {
    switch value {
    case .null:
      text += "null"
    case .bool(let bool):
      text += bool ? "true" : "false"
    case .number(let number):
      text += number
    case .string(let string):
      text += string.jsonQuoted
    case .array(let elements):
      text += "["
      for (index, element) in elements.enumerated() {
        if index > 0 {
          text += ","
        }
        element.write(to: &text)
      }
      text += "]"
    case .object(let members):
      text += "{"
      for (index, member) in members.enumerated() {
        if index > 0 {
          text += ","
        }
        text += member.key.jsonQuoted + ":"
        member.value.write(to: &text)
      }
      text += "}"
    }
  }
}
