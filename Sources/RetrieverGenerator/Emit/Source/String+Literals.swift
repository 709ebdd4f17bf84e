extension String {
  /// A Swift string literal with exactly this text.
  var literal: String {
    let isPlain = allBytes { byte, _ in isPrintable(byte) && byte != ASCII.quote && byte != ASCII.backslash }
    guard !isPlain else { return "\"" + self + "\"" }

    var escaped = "\""
    for scalar in unicodeScalars {
      switch scalar {
      case "\"", "\\": escaped += "\\\(scalar)"
      case "\n": escaped += "\\n"
      case " "..."~": escaped.unicodeScalars.append(scalar)
      case _ where scalar.isIdentifierLetter: escaped.unicodeScalars.append(scalar)
      default: escaped += "\\u{\(String(scalar.value, radix: 16))}"
      }
    }
    return escaped + "\""
  }

  /// A Swift string literal with exactly this JSON text. Where it safely can be it is raw, with no quote escaped.
  var jsonLiteral: String {
    // A quote at the start could open a multi-line literal.
    guard !isEmpty, utf8.first != ASCII.quote else { return literal }
    return canBeRaw ? "#\"" + self + "\"#" : literal
  }

  /// Exactly this text as a line of a `#"""` literal.
  var rawLine: String {
    guard !canBeRaw else { return self }

    var escaped = ""
    for scalar in unicodeScalars {
      let isPlain = (" "..."~").contains(scalar) && scalar != "#"
      escaped += isPlain ? String(scalar) : "\\#u{\(String(scalar.value, radix: 16))}"
    }
    return escaped
  }

  private var canBeRaw: Bool {
    allBytes { byte, previous in
      let endsOrEscapes = byte == ASCII.hash && (previous == ASCII.quote || previous == ASCII.backslash)
      return isPrintable(byte) && !endsOrEscapes
    }
  }

  /// Tests each byte, given the one before it. It walks a pointer, which in a debug build is many times as fast.
  private func allBytes(satisfy isAllowed: (_ byte: UInt8, _ previous: UInt8) -> Bool) -> Bool {
    var copy = self
    return copy.withUTF8 { bytes in
      guard var cursor = bytes.baseAddress else { return true }
      let end = cursor + bytes.count
      var previous = ASCII.space
      while cursor != end {
        let byte = cursor.pointee
        guard isAllowed(byte, previous) else { return false }
        previous = byte
        cursor += 1
      }
      return true
    }
  }

  private func isPrintable(_ byte: UInt8) -> Bool { byte >= ASCII.space && byte <= ASCII.tilde }
}

extension [String] {
  /// A Swift array literal of these strings.
  var literal: String { "[" + literals + "]" }

  /// These strings as the arguments of a call.
  var literals: String { map { $0.literal }.commaSeparated }

  package var commaSeparated: String { joined(separator: ", ") }
}
