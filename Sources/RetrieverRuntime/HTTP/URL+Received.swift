import Foundation

extension URL {
  /// Reads a URL that a server sent, and keeps its escapes.
  ///
  /// Foundation mends a URL that has a stray character by escaping its percent signs too, which would corrupt a cursor
  /// or a signature. Before iOS 17 and macOS 14 it refuses such a URL. So stray characters are escaped here first.
  package init?(received text: String, relativeTo base: URL? = nil) {
    self.init(string: Self.escapingStrayCharacters(in: text), relativeTo: base)
  }

  static func escapingStrayCharacters(in text: String) -> String {
    let delimiters: StaticString = ":/?@!$&'()*+,;="
    guard !PercentEncoding.isPlain(text, sparing: delimiters) else { return text }

    // The origin is left alone, since brackets and letters outside ASCII have a meaning of their own in a host.
    let origin = text.originPrefix
    // Only the first `#` starts the fragment. Any other is escaped.
    let parts = text.utf8[origin.endIndex...]
      .split(separator: UInt8(ascii: "#"), maxSplits: 1, omittingEmptySubsequences: false)
      .map { PercentEncoding.encode(String(Substring($0)), sparing: delimiters) }
    return origin + parts.joined(separator: "#")
  }
}

extension String {
  /// The scheme and the authority of a URL, or nothing if there is no authority.
  fileprivate var originPrefix: Substring {
    func isDelimiter(_ byte: UInt8) -> Bool { "/?#".utf8.contains(byte) }
    let nothing = self[..<startIndex]
    let slashes = "//".utf8

    guard let delimiter = utf8.firstIndex(where: isDelimiter) else { return nothing }
    let followsSchemeOrNothing = delimiter == startIndex || utf8[..<delimiter].last == UInt8(ascii: ":")
    guard followsSchemeOrNothing, utf8[delimiter...].starts(with: slashes) else { return nothing }

    let afterSlashes = utf8[delimiter...].dropFirst(slashes.count)
    let authorityEnd = afterSlashes.firstIndex(where: isDelimiter) ?? endIndex
    return Substring(utf8[..<authorityEnd])
  }
}
