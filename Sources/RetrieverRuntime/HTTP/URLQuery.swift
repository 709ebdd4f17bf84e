import Foundation

/// Edits the query of a URL and leaves all other bytes as they were encoded, so that a signed URL stays valid.
struct URLQuery {
  private let beforeQuery: Substring
  /// With its `#`, or empty.
  private let fragment: Substring
  /// Each is `name=value` or a name alone, still encoded.
  private var fields: [Substring]

  init(_ url: URL) {
    // Searching the bytes is several times faster than searching the characters.
    let text = url.absoluteString.utf8
    let fragmentStart = text.firstIndex(of: UInt8(ascii: "#")) ?? text.endIndex
    let questionMark = text[..<fragmentStart].firstIndex(of: UInt8(ascii: "?")) ?? fragmentStart
    let query = text[questionMark..<fragmentStart].dropFirst()
    let pieces = query.isEmpty ? [] : query.split(separator: UInt8(ascii: "&"), omittingEmptySubsequences: false)

    beforeQuery = Substring(text[..<questionMark])
    fields = pieces.map { Substring($0) }
    fragment = Substring(text[fragmentStart...])
  }

  /// The whole URL, with the edits.
  var urlText: String {
    let query = fields.isEmpty ? "" : "?" + fields.joined(separator: "&")
    return "\(beforeQuery)\(query)\(fragment)"
  }

  func contains(_ name: String) -> Bool {
    fields.contains { Self.name(of: $0) == name }
  }

  /// The decoded value of the first field with that name.
  func value(of name: String) -> String? {
    guard let field = fields.first(where: { Self.name(of: $0) == name }) else { return nil }
    return field.drop { $0 != "=" }.dropFirst().removingPercentEncoding
  }

  mutating func remove(_ names: Set<String>) {
    fields.removeAll { names.contains(Self.name(of: $0)) }
  }

  mutating func append(_ name: String, _ value: String) {
    fields.append(Self.field(name, value))
  }

  /// Gives the first field with that name a new value, or adds the field at the end.
  mutating func set(_ name: String, _ value: String) {
    if let index = fields.firstIndex(where: { Self.name(of: $0) == name }) {
      fields[index] = Self.field(name, value)
    } else {
      append(name, value)
    }
  }

  /// Hides the value of each field whose name `isSecret` accepts.
  mutating func redact(where isSecret: (String) -> Bool) {
    for (index, field) in fields.enumerated() where isSecret(Self.name(of: field)) {
      fields[index] = "\(Self.encodedName(of: field))=\(redactionMark)"
    }
  }

  private static func field(_ name: String, _ value: String) -> Substring {
    "\(PercentEncoding.encode(name))=\(PercentEncoding.encode(value))"
  }

  private static func name(of field: Substring) -> String {
    let encoded = encodedName(of: field)
    return encoded.removingPercentEncoding ?? encoded
  }

  private static func encodedName(of field: Substring) -> String {
    String(field.prefix { $0 != "=" })
  }
}
