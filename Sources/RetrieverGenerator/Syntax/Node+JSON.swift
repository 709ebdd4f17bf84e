extension Node {
  /// Compact JSON, with keys in their written order.
  var jsonText: String {
    var text: String = ""
    write(to: &text)
    return text
  }

  /// JSON equality: the order of keys does not matter, and 1 equals 1.0.
  func isEqual(to other: Node) -> Bool {
    switch (value, other.value) {
    case (.null, .null): return true
    case (.bool(let left), .bool(let right)): return left == right
    case (.number(let left), .number(let right)): return NumberText.canonical(left) == NumberText.canonical(right)
    case (.string(let left), .string(let right)): return left.utf8.elementsEqual(right.utf8)
    case (.array(let left), .array(let right)):
      return left.count == right.count && zip(left, right).allSatisfy { $0.isEqual(to: $1) }
    case (.object(let left), .object(let right)):
      guard left.count == right.count else { return false }
      var values: [[UInt8]: Node] = [:]
      for member in right { values[Array(member.key.utf8)] = member.value }
      for member in left where values[Array(member.key.utf8)]?.isEqual(to: member.value) != true { return false }
      return true
    default: return false
    }
  }

  private func write(to text: inout String) {
    switch value {
    case .null: text += "null"
    case .bool(let bool): text += bool ? "true" : "false"
    case .number(let number): text += number
    case .string(let string): text += string.jsonQuoted
    case .array(let elements):
      text += "["
      for (index, element) in elements.enumerated() {
        if index > 0 { text += "," }
        element.write(to: &text)
      }
      text += "]"
    case .object(let members):
      text += "{"
      for (index, member) in members.enumerated() {
        if index > 0 { text += "," }
        text += member.key.jsonQuoted + ":"
        member.value.write(to: &text)
      }
      text += "}"
    }
  }
}

extension String {
  /// As a JSON string, which also keeps a spec's text on one line of a message.
  var jsonQuoted: String {
    var source: String = self
    return source.withUTF8 { buffer in
      guard let bytes = buffer.baseAddress else { return "\"\"" }
      let count: Int = buffer.count
      var text: String = "\""
      var start: Int = 0
      var index: Int = 0
      while true {
        while index < count && bytes[index] >= ASCII.space && bytes[index] != ASCII.quote
          && bytes[index] != ASCII.backslash
        { index += 1 }
        text += String(decoding: UnsafeBufferPointer(start: bytes + start, count: index - start), as: UTF8.self)
        if index == count { return text + "\"" }
        text += Self.jsonEscape(of: bytes[index])
        index += 1
        start = index
      }
    }
  }

  private static func jsonEscape(of byte: UInt8) -> String {
    switch byte {
    case ASCII.quote: "\\\""
    case ASCII.backslash: "\\\\"
    case ASCII.newline: "\\n"
    case ASCII.carriageReturn: "\\r"
    case ASCII.tab: "\\t"
    default: (byte < 16 ? "\\u000" : "\\u00") + String(byte, radix: 16)
    }
  }
}
