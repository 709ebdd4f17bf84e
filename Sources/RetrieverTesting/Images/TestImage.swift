import Foundation
import RetrieverImages

/// Makes small, valid images of one colour.
public enum TestImage {
  /// A PNG file. It takes about one bit per pixel.
  ///
  /// - Parameters:
  ///   - width: At least 1, as is `height`.
  ///   - color: Red, green and blue, written as `0xRRGGBB`.
  public static func png(width: Int = 1, height: Int = 1, color: UInt32 = 0x808080) -> Data {
    precondition(width > 0 && height > 0, "a PNG needs a width and a height of at least 1")
    var header: [UInt8] = []
    header.append(bigEndian: UInt32(width))
    header.append(bigEndian: UInt32(height))
    // One bit per pixel, indexing a palette of one colour, so every row is all zeros.
    header += [1, 3, 0, 0, 0]
    var palette: [UInt8] = []
    palette.append(bigEndian: color)
    let rowLength: Int = 1 + (width + 7) / 8

    var file: [UInt8] = PNGStructure.signature
    file += chunk("IHDR", header)
    file += chunk("PLTE", Array(palette.dropFirst()))
    file += chunk("IDAT", zlibStream(ofZeros: rowLength * height))
    file += chunk("IEND", [])
    return Data(file)
  }

  /// The same picture as an image that a view can show.
  public static func image(width: Int = 1, height: Int = 1, color: UInt32 = 0x808080) -> PlatformImage {
    do {
      let data: Data = png(width: width, height: height, color: color)
      return try SystemImageDecoder().decode(data, context: ImageDecodingContext()).image
    } catch {
      preconditionFailure("a test image could not be decoded: \(error)")
    }
  }

  private static func chunk(_ type: String, _ contents: [UInt8]) -> [UInt8] {
    var chunk: [UInt8] = []
    chunk.append(bigEndian: UInt32(contents.count))
    chunk += type.utf8
    chunk += contents
    chunk.append(bigEndian: CRC32.checksum(chunk[4...]))
    return chunk
  }

  /// Uses stored blocks, which need no compressor.
  private static func zlibStream(ofZeros count: Int) -> [UInt8] {
    var stream: [UInt8] = [0x78, 0x01]
    var remaining: Int = count
    while remaining > 0 {
      let length: UInt16 = UInt16(clamping: remaining)
      remaining -= Int(length)
      stream.append(remaining == 0 ? 1 : 0)
      stream.append(bigEndian: length.byteSwapped)
      stream.append(bigEndian: ~length.byteSwapped)
      stream += [UInt8](repeating: 0, count: Int(length))
    }
    // The Adler-32 of zeros: its byte sum stays 1, and its sum of sums counts them.
    stream.append(bigEndian: UInt32(count % 65521) << 16 | 1)
    return stream
  }
}
