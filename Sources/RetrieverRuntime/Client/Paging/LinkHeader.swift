/// Reads the `Link` header of RFC 8288. It goes by bytes, which is several times faster than by characters.
enum LinkHeader {
  private typealias Text = ArraySlice<UInt8>

  /// Where in a header a character stands.
  private enum Place {
    case outside
    case inTarget
    case inQuotes
    case afterBackslash

    /// The place of the character that follows this one.
    func after(_ character: Unicode.Scalar) -> Place {
      switch (self, character) {
      case (.outside, "<"): .inTarget
      case (.outside, "\""), (.afterBackslash, _): .inQuotes
      case (.inTarget, ">"), (.inQuotes, "\""): .outside
      case (.inQuotes, "\\"): .afterBackslash
      default: self
      }
    }
  }

  /// The target of the first link whose relations include `next`.
  static func next(in header: String) -> String? {
    var links = Text(header.utf8)
    while var link = take(upTo: ",", from: &links) {
      guard let field = take(upTo: ";", from: &link), let target = target(in: field) else { continue }

      if relations(in: link).contains(where: { matches($0, "next") }) {
        return String(decoding: target, as: UTF8.self)
      }
    }
    return nil
  }

  /// The text between the angle brackets, or nil if the field has more than spaces around them.
  private static func target(in field: Text) -> Text? {
    let trimmed = field.trimming(where: isSpace)
    let isBracketed = trimmed.first == UInt8(ascii: "<") && trimmed.last == UInt8(ascii: ">")
    return isBracketed ? trimmed.dropFirst().dropLast() : nil
  }

  /// The words of a link's first `rel` parameter.
  private static func relations(in parameters: Text) -> ArraySlice<Text> {
    var rest = parameters
    while let parameter = take(upTo: ";", from: &rest) {
      let words = parameter.split { isSpace($0) || $0 == UInt8(ascii: "=") || $0 == UInt8(ascii: "\"") }
      if let name = words.first, matches(name, "rel") {
        return words.dropFirst()
      }
    }
    return []
  }

  /// Removes the text up to a separator and returns it, or nil once none is left.
  ///
  /// Inside a target or a quoted string, the separator is only text.
  private static func take(upTo separator: Unicode.Scalar, from text: inout Text) -> Text? {
    guard !text.isEmpty else { return nil }

    var place = Place.outside
    let piece = text.prefix { byte in
      let isSeparator = place == .outside && Unicode.Scalar(byte) == separator
      place = place.after(Unicode.Scalar(byte))
      return !isSeparator
    }
    text = text.dropFirst(piece.count + 1)
    return piece
  }

  private static func matches(_ word: Text, _ name: String) -> Bool {
    HTTPHeaders.isSameName(String(decoding: word, as: UTF8.self), name)
  }

  private static func isSpace(_ byte: UInt8) -> Bool { byte == UInt8(ascii: " ") || byte == UInt8(ascii: "\t") }
}
