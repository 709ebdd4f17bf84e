import Foundation

/// Edits the query of a URL and leaves all other bytes as they were encoded.
struct URLQuery {
  private let start: Substring
  private let fragment: Substring
  private var fields: [Substring]

  init(_ url: URL) {
    let text: String = url.absoluteString
    let end: String.Index = text.firstIndex(of: "#") ?? text.endIndex
    let mark: String.Index = text[..<end].firstIndex(of: "?") ?? end
    start = text[..<mark]
    fields = text[mark..<end].dropFirst().split(separator: "&")
    fragment = text[end...]
  }

  var urlText: String { String(start) + (fields.isEmpty ? "" : "?") + fields.joined(separator: "&") + fragment }

  func contains(_ name: String) -> Bool { fields.contains { Self.name(of: $0) == name } }

  mutating func append(_ name: String, _ value: String) {
    fields.append("\(PercentEncoding.encode(name))=\(PercentEncoding.encode(value))")
  }

  mutating func redact(where isSecret: (String) -> Bool) {
    fields = fields.map { isSecret(Self.name(of: $0)) ? "\($0.prefix { $0 != "=" })=\(redactionMark)" : $0 }
  }

  private static func name(of field: Substring) -> String {
    let encoded: String = String(field.prefix { $0 != "=" })
    return encoded.removingPercentEncoding ?? encoded
  }
}
