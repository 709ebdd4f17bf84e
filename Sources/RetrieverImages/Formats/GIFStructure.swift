import RetrieverRuntime

/// A screen descriptor, then frames and extensions up to a trailer.
enum GIFStructure {
  /// Nil if the file holds no frame. A frame that overhangs the screen counts, since decoders make room for it.
  static func walk(_ reader: inout ByteReader) throws(RetrieverError) -> PixelSize? {
    try reader.skip(6)
    let screen: PixelSize = try readPair(&reader)
    let screenFlags: UInt8 = try reader.byte()
    try reader.skip(2 + paletteLength(screenFlags))
    var frames: PixelSize?
    while true {
      switch try reader.byte() {
      case 0x3B:
        return frames?.union(screen)
      case 0x21:
        try reader.skip(1)
      case 0x2C:
        let origin: PixelSize = try readPair(&reader)
        let frame: PixelSize = try readPair(&reader)
        frames = PixelSize(width: origin.width + frame.width, height: origin.height + frame.height).union(frames)
        let frameFlags: UInt8 = try reader.byte()
        try reader.skip(paletteLength(frameFlags) + 1)
      default:
        throw reader.damaged("a block has an unknown type")
      }
      while case let length = try reader.byte(), length > 0 { try reader.skip(Int(length)) }
    }
  }

  private static func readPair(_ reader: inout ByteReader) throws(RetrieverError) -> PixelSize {
    PixelSize(width: try reader.littleEndian(2), height: try reader.littleEndian(2))
  }

  private static func paletteLength(_ flags: UInt8) -> Int {
    flags & 0x80 == 0 ? 0 : 6 << Int(flags & 7)
  }
}
