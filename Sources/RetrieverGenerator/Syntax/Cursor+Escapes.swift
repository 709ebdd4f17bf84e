extension Cursor {
  /// Reads the backslash escape at the cursor. YAML has all of JSON's, and more.
  mutating func readEscape(isYAML: Bool, into text: inout String) throws(Diagnostic) {
    let start: SourceLocation = location
    let letter: Unicode.Scalar = Unicode.Scalar(nextByte)
    position += 2
    if let scalar = Self.jsonEscapes[letter] ?? (isYAML ? Self.yamlEscapes[letter] : nil) {
      return text.unicodeScalars.append(scalar)
    }
    guard let length = Self.hexLengths[letter], isYAML || letter == "u" else {
      position -= 1
      throw error("a backslash followed by \(found) is no escape; write \\\\ for a backslash", at: start)
    }
    guard var code = hex(at: position, length: length) else {
      throw error("the escape \\\(letter) needs \(length) hexadecimal digits; write \\\\ for a backslash", at: start)
    }
    position += length
    if code >= 0xD800 && code < 0xDC00 && byte == ASCII.backslash && nextByte == ASCII.lowerU,
      let low = hex(at: position + 2, length: 4), low >= 0xDC00 && low < 0xE000
    {
      code = 0x10000 + (code - 0xD800) * 0x400 + (low - 0xDC00)
      position += 6
    }
    // Real patterns hold lone surrogates, which a Swift string cannot.
    text.unicodeScalars.append(Unicode.Scalar(code) ?? "\u{FFFD}")
  }

  private func hex(at start: Int, length: Int) -> UInt32? {
    var end: Int = start
    while end < start + length && bytes[end] >= ASCII.zero { end += 1 }
    return end == start + length ? UInt32(text(from: start, to: end), radix: 16) : nil
  }

  private static let hexLengths: [Unicode.Scalar: Int] = ["x": 2, "u": 4, "U": 8]

  private static let jsonEscapes: [Unicode.Scalar: Unicode.Scalar] = [
    "\"": "\"", "\\": "\\", "/": "/", "b": "\u{08}", "f": "\u{0C}", "n": "\n", "r": "\r", "t": "\t",
  ]

  private static let yamlEscapes: [Unicode.Scalar: Unicode.Scalar] = [
    "0": "\0", "a": "\u{07}", "v": "\u{0B}", "e": "\u{1B}", " ": " ", "\t": "\t", "N": "\u{85}", "_": "\u{A0}",
    "L": "\u{2028}", "P": "\u{2029}",
  ]
}
