import Foundation
import RetrieverImages

/// Makes small, valid images of one colour.
public enum TestImage {
  private static let bitsPerPixel: UInt8 = 1
  /// The colour type of a PNG whose pixels are indices into a palette.
  private static let indexedColor: UInt8 = 3
  /// The bytes of a PNG header that choose deflate, the standard filters and no interlacing.
  private static let standardMethods: [UInt8] = [0, 0, 0]
  /// The start of a zlib stream that uses deflate with a 32 KB window (RFC 1950).
  private static let zlibHeader: [UInt8] = [0x78, 0x01]
  /// The prime that the sums of an Adler-32 checksum are reduced by.
  private static let adlerModulus: Int = 65_521

  /// A PNG file. It takes about one bit per pixel.
  ///
  /// - Parameters:
  ///   - width: In pixels, at least 1.
  ///   - height: In pixels, at least 1.
  ///   - color: Red, green and blue, written as `0xRRGGBB`.
  public static func png(width: Int = 1, height: Int = 1, color: UInt32 = 0x808080) -> Data {
    precondition(width > 0 && height > 0, "a PNG needs a width and a height of at least 1")

    var header: [UInt8] = []
    header.append(bigEndian: UInt32(width))
    header.append(bigEndian: UInt32(height))
    header += [bitsPerPixel, indexedColor] + standardMethods

    var palette: [UInt8] = []
    palette.append(bigEndian: color)
    palette.removeFirst()

    // A row is a filter byte, then its pixels in whole bytes. The palette has one colour, so all of them are zero.
    let rowLength = 1 + (width + UInt8.bitWidth - 1) / UInt8.bitWidth

    var file = PNGStructure.signature
    file += chunk("IHDR", header)
    file += chunk("PLTE", palette)
    file += chunk("IDAT", zlibStream(ofZeros: rowLength * height))
    file += chunk("IEND", [])
    return Data(file)
  }

  /// The same picture as an image that a view can show.
  public static func image(width: Int = 1, height: Int = 1, color: UInt32 = 0x808080) -> PlatformImage {
    do {
      let data = png(width: width, height: height, color: color)
      return try SystemImageDecoder().decode(data, context: ImageDecodingContext()).image
    } catch {
      preconditionFailure("a test image could not be decoded: \(error)")
    }
  }

  private static func chunk(_ type: String, _ contents: [UInt8]) -> [UInt8] {
    let typeAndContents = Array(type.utf8) + contents
    var chunk: [UInt8] = []
    chunk.append(bigEndian: UInt32(contents.count))
    chunk += typeAndContents
    chunk.append(bigEndian: CRC32.checksum(typeAndContents[...]))
    return chunk
  }

  /// A zlib stream of zero bytes. It uses stored blocks, which need no compressor.
  private static func zlibStream(ofZeros count: Int) -> [UInt8] {
    var stream = zlibHeader
    var remaining = count
    while remaining > 0 {
      let length = UInt16(clamping: remaining)
      remaining -= Int(length)

      // A block says whether it is the last, then gives its length and that length's complement, both little-endian.
      let isLastBlock = remaining == 0
      stream.append(isLastBlock ? 1 : 0)
      stream.append(bigEndian: length.byteSwapped)
      stream.append(bigEndian: ~length.byteSwapped)
      stream += [UInt8](repeating: 0, count: Int(length))
    }

    // The Adler-32 of zeros: its byte sum stays 1, and its sum of sums counts them.
    stream.append(bigEndian: UInt32(count % adlerModulus) << 16 | 1)
    return stream
  }
}
