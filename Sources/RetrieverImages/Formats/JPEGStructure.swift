import RetrieverRuntime

/// Marker segments, with compressed data after each start of scan, up to an end-of-image marker.
enum JPEGStructure {
  /// Nil if the file holds no scan. Segments are skipped by length, so an embedded thumbnail is never mistaken for
  /// the image or its end.
  static func walk(_ reader: inout ByteReader) throws(RetrieverError) -> PixelSize? {
    try reader.skip(2)
    var size: PixelSize?
    var hasScan: Bool = false
    while true {
      try reader.skip(past: 0xFF)
      var marker: UInt8 = try reader.byte()
      while marker == 0xFF { marker = try reader.byte() }
      switch marker {
      case 0xD9:
        return hasScan ? size : nil
      case 0x00, 0x01, 0xD0...0xD8:
        // An escaped 0xFF inside a scan, or a marker that has no length.
        continue
      case 0xC0...0xC3, 0xC5...0xC7, 0xC9...0xCB, 0xCD...0xCF:
        let length: Int = try reader.bigEndian(2)
        try reader.skip(1)
        let height: Int = try reader.bigEndian(2)
        size = PixelSize(width: try reader.bigEndian(2), height: height).union(size)
        try reader.skip(length - 7)
      default:
        if marker == 0xDA { hasScan = true }
        let length: Int = try reader.bigEndian(2)
        try reader.skip(length - 2)
      }
    }
  }
}
