extension String {
  /// A Swift string literal with exactly this text.
  var literal: String {
    var copy: String = self
    let isPlain: Bool = copy.withUTF8 { bytes in
      guard var cursor = bytes.baseAddress else { return true }
      let end: UnsafePointer<UInt8> = cursor + bytes.count
      while cursor < end {
        let byte: UInt8 = cursor.pointee
        if byte < 0x20 || byte > 0x7E || byte == 0x22 || byte == 0x5C { return false }
        cursor += 1
      }
      return true
    }
    if isPlain { return "\"" + self + "\"" }
    var escaped: String = "\""
    for scalar in unicodeScalars {
      switch scalar {
      case "\"", "\\": escaped += "\\\(scalar)"
      case "\n": escaped += "\\n"
      case " "..."~": escaped.unicodeScalars.append(scalar)
      default: escaped += scalar.isIdentifierLetter ? String(scalar) : "\\u{\(String(scalar.value, radix: 16))}"
      }
    }
    return escaped + "\""
  }

  /// The lines of a comment, with no control character that could end one, and no blank ones at either end.
  var commentLines: [String] {
    var copy: String = self
    var lines: [String] = []
    copy.withUTF8 { bytes in
      guard let base = bytes.baseAddress else { return }
      let count: Int = bytes.count
      var (start, index): (Int, Int) = (0, 0)
      while index <= count {
        if index == count || (base[index] < 0x20 && base[index] != 0x09) || base[index] == 0x7F {
          var end: Int = index
          while end > start && base[end - 1] <= 0x20 { end -= 1 }
          if end > start || !lines.isEmpty {
            lines.append(String(decoding: UnsafeBufferPointer(start: base + start, count: end - start), as: UTF8.self))
          }
          if index + 1 < count && base[index] == 0x0D && base[index + 1] == 0x0A { index += 1 }
          start = index + 1
        }
        index += 1
      }
    }
    while lines.last?.isEmpty == true { lines.removeLast() }
    return lines
  }

  /// The name where an expression or a declaration uses it. An argument label needs no backticks.
  var escaped: String { ReservedNames.keywords.contains(self) ? "`\(self)`" : self }
}

extension [String] {
  /// A Swift array literal of these strings.
  var literal: String { "[" + map(\.literal).joined(separator: ", ") + "]" }
}
