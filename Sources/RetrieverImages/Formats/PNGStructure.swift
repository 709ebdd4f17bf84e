import RetrieverRuntime

/// A signature, then chunks of length, type, data and checksum, from `IHDR` to `IEND`.
package enum PNGStructure {
  package static let signature: [UInt8] = [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]

  /// Nil if the file holds no pixel data.
  static func walk(_ reader: inout ByteReader) throws(RetrieverError) -> PixelSize? {
    try reader.skip(signature.count)
    guard try reader.bigEndian(4) == 13, try reader.text(4) == "IHDR" else {
      throw reader.damaged("it does not start with a header chunk")
    }
    let size: PixelSize = PixelSize(width: try reader.bigEndian(4), height: try reader.bigEndian(4))
    try reader.skip(5 + 4)
    var hasPixels: Bool = false
    while true {
      let length: Int = try reader.bigEndian(4)
      let type: String = try reader.text(4)
      try reader.skip(length)
      try reader.skip(4)
      if type == "IDAT", length > 0 { hasPixels = true }
      if type == "IEND" { return hasPixels ? size : nil }
    }
  }
}
