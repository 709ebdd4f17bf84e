import Foundation

/// Searches by byte, because the plugin runs the generator unoptimised. The times are for 20,000 references.
extension String {
  /// Whether the text holds `byte`. It takes 2 ms, where `utf8.contains` takes 75.
  func containsByte(_ byte: UInt8) -> Bool {
    var text = self
    return text.withUTF8 { buffer in
      guard let bytes = buffer.baseAddress else { return false }
      return memchr(bytes, Int32(byte), buffer.count) != nil
    }
  }

  /// The text split at `separator`. Empty pieces are kept, so there is always at least one. It takes 45 ms, where
  /// `utf8.split` takes 165 and `components(separatedBy:)` 230.
  func pieces(between separator: UInt8) -> [String] {
    var text = self
    return text.withUTF8 { buffer in
      guard let bytes = buffer.baseAddress else { return [""] }
      let count = buffer.count

      var pieces: [String] = []
      var start = 0
      while start <= count {
        var end = start
        while end < count && bytes[end] != separator {
          end += 1
        }
        pieces.append(String(decoding: UnsafeBufferPointer(start: bytes + start, count: end - start), as: UTF8.self))
        start = end + 1
      }
      return pieces
    }
  }
}
