internal import CoreFoundation
import Foundation

/// The character set that a media type names.
package struct Charset {
  /// Names that are read and written as UTF-8, with no look-up.
  private static let namesOfUTF8: Set<String> = ["utf-8", "utf8"]

  private let name: String
  /// Nil if this platform does not have the set.
  private let encoding: String.Encoding?

  /// Nil for UTF-8, which is also the default.
  package init?(of mediaType: String?) {
    guard let name = mediaType.flatMap(MediaType.charsetName), !Self.namesOfUTF8.contains(name) else { return nil }
    self.name = name

    let key = CFStringCreateWithCString(nil, name, CFStringBuiltInEncodings.UTF8.rawValue)
    let known = CFStringConvertIANACharSetNameToEncoding(key)
    let named = String.Encoding(rawValue: UInt(CFStringConvertEncodingToNSStringEncoding(known)))

    // Linux knows the names of some sets that it cannot convert, such as EUC-JP.
    let isAvailable = known != kCFStringEncodingInvalidId && "a".data(using: named) != nil
    encoding = isAvailable ? named : nil
  }

  /// Reads text. Under ASCII, or a name that means nothing such as `binary`, UTF-8 has only one reading and is taken.
  package func text(from bytes: Data) throws(RetrieverError) -> String {
    let readAs = encoding == .ascii ? .utf8 : encoding ?? .utf8
    guard let text = String(data: bytes, encoding: readAs) else {
      throw RetrieverError(.decoding, encoding == nil ? unsupportedReason : "the text is not valid \(name)")
    }
    return text
  }

  package func bytes(of text: String) throws(RetrieverError) -> Data {
    guard let encoding else {
      guard text.allSatisfy(\.isASCII) else { throw RetrieverError(.invalidRequest, unsupportedReason) }
      return Data(text.utf8)
    }
    guard let bytes = text.data(using: encoding) else {
      throw RetrieverError(.invalidRequest, "it holds a character that \(name) does not have")
    }
    return bytes
  }

  /// A URL-encoded form, with the escapes of its UTF-8 beyond ASCII replaced by those of this set's bytes.
  func reescaping(_ form: String) throws -> String {
    try form.replacing(/(?:%[89A-F][0-9A-F])+/) { escapes in
      let text = escapes.output.removingPercentEncoding ?? ""
      return try bytes(of: text).map { String(format: "%%%02X", $0) }.joined()
    }
  }

  private var unsupportedReason: String { "the character set \(name.debugDescription) is not supported" }
}
