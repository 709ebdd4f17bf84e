import RetrieverRuntime

/// A RIFF container of a stated length, whose chunks hold a lossy, a lossless or an animated image.
enum WebPStructure {
  /// Nil if the file holds no pixel data.
  static func walk(_ reader: inout ByteReader) throws(RetrieverError) -> PixelSize? {
    try reader.skip(4)
    let declaredLength: Int = try reader.littleEndian(4)
    try reader.skip(4)
    var size: PixelSize?
    var hasPixels: Bool = false
    while reader.offset - 8 < declaredLength {
      let type: String = try reader.text(4)
      let length: Int = try reader.littleEndian(4)
      let start: Int = reader.offset
      size = try readSize(ofChunk: type, &reader)?.union(size) ?? size
      if type == "VP8 " || type == "VP8L" || type == "ANMF" { hasPixels = true }
      try reader.skip(length - (reader.offset - start))
      // Some encoders leave out the padding after the last chunk.
      if reader.offset - 8 < declaredLength { try reader.skip(length & 1) }
    }
    return hasPixels ? size : nil
  }

  private static func readSize(ofChunk type: String, _ reader: inout ByteReader) throws(RetrieverError) -> PixelSize? {
    switch type {
    case "VP8 ":
      try reader.skip(3)
      guard try reader.bigEndian(3) == 0x9D012A else { throw reader.damaged("the lossy frame has no start code") }
      return PixelSize(width: try reader.littleEndian(2) & 0x3FFF, height: try reader.littleEndian(2) & 0x3FFF)
    case "VP8L":
      guard try reader.byte() == 0x2F else { throw reader.damaged("the lossless frame has no signature") }
      let bits: Int = try reader.littleEndian(4)
      return PixelSize(width: (bits & 0x3FFF) + 1, height: (bits >> 14 & 0x3FFF) + 1)
    case "VP8X":
      try reader.skip(4)
      return PixelSize(width: try reader.littleEndian(3) + 1, height: try reader.littleEndian(3) + 1)
    default:
      return nil
    }
  }
}
