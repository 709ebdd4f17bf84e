/// Escapes text for a path, a query or a form.
///
/// `URLComponents` would leave `+` alone, which servers read as a space. `addingPercentEncoding` is too slow for work
/// that every parameter of every call needs, and cannot leave existing escapes alone.
package enum PercentEncoding {
  private static let percentSign: UInt8 = UInt8(ascii: "%")
  private static let hexDigits: [UInt8] = Array("0123456789ABCDEF".utf8)
  /// An escape is a percent sign and two digits.
  private static let escapeLength: Int = 3

  /// Escapes every byte but the unreserved characters of RFC 3986.
  package static func encode(_ text: String) -> String {
    guard !text.utf8.allSatisfy(isUnreserved) else { return text }

    var encoded: [UInt8] = []
    encoded.reserveCapacity(text.utf8.count * escapeLength)
    for byte in text.utf8 {
      if isUnreserved(byte) {
        encoded.append(byte)
      } else {
        appendEscape(of: byte, to: &encoded)
      }
    }
    return String(decoding: encoded, as: UTF8.self)
  }

  /// Like `encode(_:)`, but leaves existing escapes and the ASCII characters in `spared` alone.
  static func encode(_ text: String, sparing spared: StaticString) -> String {
    guard !isPlain(text, sparing: spared) else { return text }

    var encoded: [UInt8] = []
    Array(text.utf8).withUnsafeBufferPointer { append($0, sparing: spared, to: &encoded) }
    return String(decoding: encoded, as: UTF8.self)
  }

  /// Like `encode(_:sparing:)`, for text that is being put together as UTF-8.
  static func append(_ bytes: UnsafeBufferPointer<UInt8>, sparing spared: StaticString, to encoded: inout [UInt8]) {
    for (index, byte) in bytes.enumerated() {
      if isKept(byte, sparing: spared) || startsWithEscape(bytes[index...]) {
        encoded.append(byte)
      } else {
        appendEscape(of: byte, to: &encoded)
      }
    }
  }

  /// Whether the text has only unreserved characters and those in `spared`.
  static func isPlain(_ text: String, sparing spared: StaticString) -> Bool {
    text.utf8.allSatisfy { isKept($0, sparing: spared) }
  }

  private static func isKept(_ byte: UInt8, sparing spared: StaticString) -> Bool {
    isUnreserved(byte) || UnsafeBufferPointer(start: spared.utf8Start, count: spared.utf8CodeUnitCount).contains(byte)
  }

  private static func isUnreserved(_ byte: UInt8) -> Bool {
    switch byte {
    case UInt8(ascii: "a")...UInt8(ascii: "z"), UInt8(ascii: "A")...UInt8(ascii: "Z"): true
    case UInt8(ascii: "0")...UInt8(ascii: "9"): true
    case UInt8(ascii: "-"), UInt8(ascii: "."), UInt8(ascii: "_"), UInt8(ascii: "~"): true
    default: false
    }
  }

  private static func startsWithEscape(_ bytes: Slice<UnsafeBufferPointer<UInt8>>) -> Bool {
    guard bytes.first == percentSign, bytes.count >= escapeLength else { return false }
    return bytes.prefix(escapeLength).dropFirst().allSatisfy { Unicode.Scalar($0).properties.isASCIIHexDigit }
  }

  private static func appendEscape(of byte: UInt8, to encoded: inout [UInt8]) {
    let digits = Int(byte).quotientAndRemainder(dividingBy: 16)
    encoded.append(percentSign)
    encoded.append(hexDigits[digits.quotient])
    encoded.append(hexDigits[digits.remainder])
  }
}
