import Foundation

extension URL: JSONConvertible {
  /// Whether each byte is one that most URLs are made of, and that never needs escaping.
  private static let commonBytes: [Bool] = (UInt8.min...UInt8.max).map { byte in
    PercentEncoding.isPlain(String(Unicode.Scalar(byte)), sparing: ":/?&=")
  }

  public init(_json json: _JSONNode) throws {
    let text = try String(_json: json)

    // Looking for stray characters in the `String` is slow, so common URLs skip that.
    let isCommon = Self.commonBytes.withUnsafeBufferPointer { table in json.bytes.allSatisfy { table[Int($0)] } }
    let url = isCommon ? URL(string: text) : URL(received: text)
    guard !text.isEmpty, let url else { throw json.mismatch("the string is not a URL") }
    self = url
  }

  public func _write(to json: _JSONWriter) { json.buffer.appendString(absoluteString) }
}
