import Foundation

/// Puts a request's URL together from text that is already percent-encoded.
struct RequestTarget {
  /// Room for most URLs, so that the text is allocated once.
  private static let usualLength: Int = 256

  var pathValues: [(name: String, text: String)] = []
  var queryPairs: [String] = []

  /// The base URL, the path with its values, then the base URL's own query and the request's.
  func url(base: URL, template: String) throws -> URL {
    let baseText = base.absoluteString
    // The prefixes settle the common case without the cost of asking for the host.
    guard baseText.hasPrefix("https://") || baseText.hasPrefix("http://") || base.host != nil else {
      throw RetrieverError(.invalidRequest, "the base URL needs a scheme and a host, as in https://api.example.com")
    }

    var text: [UInt8] = []
    text.reserveCapacity(Self.usualLength)
    text += baseText.utf8
    let baseQuery = Self.removeQueryAndFragment(from: &text)
    while text.last == UInt8(ascii: "/") {
      text.removeLast()
    }

    var path = template
    path.withUTF8 { appendPath($0, to: &text) }

    let pairs = baseQuery.isEmpty ? queryPairs : [baseQuery] + queryPairs
    for (index, pair) in pairs.enumerated() {
      text.append(index == 0 ? UInt8(ascii: "?") : UInt8(ascii: "&"))
      text += pair.utf8
    }

    guard let url = URL(string: String(decoding: text, as: UTF8.self)) else {
      throw RetrieverError(.invalidRequest, "the base URL and the path \(template) do not make a valid URL")
    }
    return url
  }

  /// Returns the query, which is empty if there was none.
  private static func removeQueryAndFragment(from text: inout [UInt8]) -> String {
    if let fragmentStart = text.firstIndex(of: UInt8(ascii: "#")) {
      text.removeSubrange(fragmentStart...)
    }
    guard let questionMark = text.firstIndex(of: UInt8(ascii: "?")) else { return "" }

    defer { text.removeSubrange(questionMark...) }
    return String(decoding: text[questionMark...].dropFirst(), as: UTF8.self)
  }

  /// Fills in the placeholders of a path. It takes one pass, so that a value which looks like a placeholder stays data.
  private func appendPath(_ template: UnsafeBufferPointer<UInt8>, to text: inout [UInt8]) {
    var rest = template[...]
    while !rest.isEmpty {
      let literal = rest.prefix { $0 != UInt8(ascii: "{") }
      PercentEncoding.append(UnsafeBufferPointer(rebasing: literal), sparing: "/:@!$&'()*+,;=", to: &text)
      rest = rest[literal.endIndex...]
      guard !rest.isEmpty else { return }

      let name = rest.dropFirst().prefix { $0 != UInt8(ascii: "}") }
      if let value = pathValues.first(where: { $0.name.utf8.elementsEqual(name) }) {
        text += value.text.utf8
        rest = rest[name.endIndex...].dropFirst()
      } else {
        // A brace that opens no placeholder is part of the path.
        text += PercentEncoding.encode("{").utf8
        rest = rest.dropFirst()
      }
    }
  }

  /// How a path value is escaped. With `allowReserved`, what would end the path is still encoded.
  static func pathEscape(allowsReserved: Bool, keepsSlashes: Bool) -> (String) -> String {
    if allowsReserved {
      return { PercentEncoding.encode($0, sparing: "/:@!$&'()*+,;=") }
    }
    guard keepsSlashes else { return PercentEncoding.encode }
    return { PercentEncoding.encode($0).replacingOccurrences(of: "%2F", with: "/") }
  }

  /// Whether an escaped value holds a segment that a server resolves, `.` or `..`.
  static func hasDotSegment(_ text: String) -> Bool {
    let mayHaveDot = text.utf8.contains { $0 == UInt8(ascii: ".") || $0 == UInt8(ascii: "%") }
    guard mayHaveDot else { return false }

    let segments = (text.removingPercentEncoding ?? text).unicodeScalars.split(separator: "/")
    return segments.contains { $0.elementsEqual(".".unicodeScalars) || $0.elementsEqual("..".unicodeScalars) }
  }

  /// How a query value is escaped. Even with `allowReserved`, what would end it or change its meaning is encoded.
  static func queryEscape(allowsReserved: Bool) -> (String) -> String {
    { allowsReserved ? PercentEncoding.encode($0, sparing: ":/?@!$'()*,;=") : PercentEncoding.encode($0) }
  }
}
