import Foundation
import RetrieverGenerator

/// Parses a body as the runtime does, which is more strictly than a spec is parsed.
enum WireJSON {
  /// Stands where a string has half a surrogate pair or bytes that are not UTF-8. Unicode reserves it for such uses.
  static let illFormedMark: Unicode.Scalar = "\u{FFFF}"

  private static let stringLiteral: String = #""[^"\\\x00-\x1F]*+(?:\\.[^"\\\x00-\x1F]*+)*+""#
  /// Outside strings: a string that holds a control character, a comment, or a trailing comma.
  private static let looseSyntax: String = #"["/]|,\s*+[\]}]"#
  /// All that is well formed since the last match, and then the escape of a lone surrogate.
  private static let loneSurrogate: String =
    #"(?i)\G((?:[^\\]++|\\[^u]|\\u(?!d[89a-f])|\\ud[89ab]..\\ud[c-f]..)*+)\\u...."#

  /// A body's text. Other character sets than UTF-8 and UTF-16 agree with Latin-1 on all of JSON's syntax.
  static func text(of bytes: Data, mediaType: String) -> String {
    let label = mediaType.lowercased()
    if label.contains("utf-16"), bytes.contains(0), let text = String(data: bytes, encoding: utf16(of: bytes)) {
      return text
    }

    let text = String(decoding: bytes, as: UTF8.self)
    guard Data(text.utf8) != bytes else { return text }

    let namesOtherSet = label.contains("charset=") && !label.contains("utf-8")
    let latin1 = namesOtherSet ? String(data: bytes, encoding: .isoLatin1) : nil
    return latin1 ?? text.replacingOccurrences(of: "\u{FFFD}", with: String(illFormedMark))
  }

  /// Nil unless the text is JSON. Of two members with one key the first counts, as in the runtime.
  static func parse(_ text: String) -> Node? {
    let skeleton = text.replacingOccurrences(of: stringLiteral, with: "0", options: .regularExpression)
    guard skeleton.range(of: looseSyntax, options: .regularExpression) == nil else { return nil }

    let marked = text.replacingOccurrences(of: loneSurrogate, with: #"$1\\uFFFF"#, options: .regularExpression)
    return try? DocumentParser.parseJSON(Array(marked.utf8))
  }

  /// JSON starts with ASCII, so a zero in second place means that the low byte comes first.
  private static func utf16(of bytes: Data) -> String.Encoding {
    bytes.dropFirst().first == 0 ? .utf16LittleEndian : .utf16
  }
}
