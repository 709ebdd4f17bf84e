import RetrieverRuntime

/// Reads bytes in order, and throws where it would run past the end.
struct ByteReader {
  private let bytes: [UInt8]
  private let subject: String
  private(set) var offset: Int = 0

  /// - Parameter subject: What errors call the bytes, such as "PNG image".
  init(_ bytes: [UInt8], of subject: String) {
    self.bytes = bytes
    self.subject = subject
  }

  var remaining: Int { bytes.count - offset }

  mutating func skip(_ count: Int) throws(RetrieverError) {
    guard count >= 0 else { throw damaged("a length is too small") }
    guard count <= remaining else { throw truncated }
    offset += count
  }

  mutating func take(_ count: Int) throws(RetrieverError) -> ArraySlice<UInt8> {
    try skip(count)
    return bytes[offset - count..<offset]
  }

  mutating func byte() throws(RetrieverError) -> UInt8 {
    try skip(1)
    return bytes[offset - 1]
  }

  mutating func text(_ count: Int) throws(RetrieverError) -> String {
    String(decoding: try take(count), as: UTF8.self)
  }

  mutating func bigEndian(_ count: Int) throws(RetrieverError) -> Int {
    Int(clamping: try take(count).reduce(UInt64(0)) { $0 << 8 | UInt64($1) })
  }

  mutating func littleEndian(_ count: Int) throws(RetrieverError) -> Int {
    Int(clamping: try take(count).reversed().reduce(UInt64(0)) { $0 << 8 | UInt64($1) })
  }

  /// Moves to just after the next `marker`.
  mutating func skip(past marker: UInt8) throws(RetrieverError) {
    while offset < bytes.count {
      offset += 1
      if bytes[offset - 1] == marker { return }
    }
    throw truncated
  }

  func damaged(_ cause: String) -> RetrieverError {
    RetrieverError(.decoding, "the \(subject) is damaged near byte \(offset): \(cause)")
  }

  private var truncated: RetrieverError {
    RetrieverError(.decoding, "the \(subject) is truncated: it ends after \(bytes.count) bytes")
  }
}
