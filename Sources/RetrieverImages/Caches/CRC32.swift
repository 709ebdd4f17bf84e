/// The checksum of zlib and PNG, which finds accidental damage cheaply.
package enum CRC32 {
  private static let table: [UInt32] = (0..<256).map { (index: UInt32) -> UInt32 in
    var value: UInt32 = index
    for _ in 0..<8 { value = value & 1 == 0 ? value >> 1 : 0xEDB8_8320 ^ (value >> 1) }
    return value
  }

  package static func checksum(_ bytes: ArraySlice<UInt8>) -> UInt32 {
    let table: [UInt32] = table
    return bytes.withUnsafeBufferPointer { buffer in
      var value: UInt32 = .max
      var index: Int = 0
      // A `for` loop is several times slower in a debug build.
      while index < buffer.count {
        value = table[(Int(value & 0xFF) ^ Int(buffer[index]))] ^ (value &>> 8)
        index += 1
      }
      return ~value
    }
  }
}

extension [UInt8] {
  package mutating func append(bigEndian value: some FixedWidthInteger) {
    Swift.withUnsafeBytes(of: value.bigEndian) { append(contentsOf: $0) }
  }
}
