import Foundation

/// Reads media types, such as the value of `Content-Type`.
package enum MediaType {
  /// The type of bytes about which nothing is known.
  static let octetStream: String = "application/octet-stream"

  /// The type and the subtype, in lower case and without parameters. Of a list, it takes the first.
  package static func essence(_ text: String) -> String {
    text.prefix { $0 != ";" && $0 != "," }.trimmingCharacters(in: .whitespaces).lowercased()
  }

  package static func isJSON(_ text: String) -> Bool {
    let essence = essence(text)
    return essence.hasSuffix("/json") || essence.hasSuffix("+json")
  }

  /// The entries of a list such as `image/png, image/*`.
  static func entries(of list: String?) -> [String] {
    (list ?? "").split(separator: ",").map { $0.trimmingCharacters(in: .whitespaces) }
  }

  /// A type that can be sent, given one that may be a wildcard, a list or missing.
  ///
  /// `preferred` is what the content is known to be. It wins if the declared type allows it.
  package static func concrete(_ declared: String?, preferring preferred: String? = nil) -> String {
    let entries = entries(of: declared ?? "*/*")
    if let preferred, let entry = entries.first(where: { covers($0, preferred) }) {
      return entry.contains("*") ? preferred : entry
    }
    return entries.first { !$0.contains("*") } ?? octetStream
  }

  /// The `charset` parameter, in lower case.
  static func charsetName(_ text: String) -> String? {
    guard text.utf8.contains(UInt8(ascii: ";")) else { return nil }

    // It goes by bytes, since most replies have this parameter and going by characters adds half to a call's time.
    let parameters = Array(text.lowercased().utf8).split(separator: UInt8(ascii: ";"))
    let parameter = parameters.first { parameter in
      parameter.indices.contains { parameter[$0...].starts(with: "charset=".utf8) }
    }
    guard let value = parameter?.split(separator: UInt8(ascii: "=")).last else { return nil }

    let name = value.trimming { $0 == UInt8(ascii: "\"") || $0 == UInt8(ascii: " ") }
    return String(decoding: name, as: UTF8.self)
  }

  private static func covers(_ range: String, _ mediaType: String) -> Bool {
    let range = essence(range)
    guard range.contains("*") else { return range == mediaType }
    return mediaType.hasPrefix(range.prefix { $0 != "*" })
  }
}
