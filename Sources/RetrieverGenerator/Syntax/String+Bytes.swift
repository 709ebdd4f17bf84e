import Foundation

/// Byte-wise searches, which in a debug build are many times as fast as the generic ones.
extension String {
  func has(_ byte: UInt8) -> Bool {
    var text: String = self
    return text.withUTF8 { buffer in
      guard let bytes = buffer.baseAddress else { return false }
      return memchr(bytes, Int32(byte), buffer.count) != nil
    }
  }

  /// Empty pieces are kept, so there is always at least one.
  func pieces(between separator: UInt8) -> [String] {
    var text: String = self
    return text.withUTF8 { buffer in
      guard let bytes = buffer.baseAddress else { return [""] }
      let count: Int = buffer.count
      var pieces: [String] = []
      var start: Int = 0
      while start <= count {
        var end: Int = start
        while end < count && bytes[end] != separator { end += 1 }
        pieces.append(String(decoding: UnsafeBufferPointer(start: bytes + start, count: end - start), as: UTF8.self))
        start = end + 1
      }
      return pieces
    }
  }
}
