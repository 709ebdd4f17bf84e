import Foundation
import RetrieverRuntime

/// The bytes of a whole PNG, JPEG, GIF or WebP file, with the format and size that they declare.
public struct EncodedImage: Hashable, Sendable {
  public let data: Data
  public let format: ImageFormat
  /// The size as stored, before any EXIF rotation.
  public let size: PixelSize

  /// Walks the file's structure to its end, without decompressing any pixels.
  ///
  /// - Throws: A `decoding` error if the file is truncated, is malformed or has another format.
  public init(validating data: Data) throws(RetrieverError) {
    guard let format = ImageFormat.of(data) else { throw .notAnImage(data) }
    var reader: ByteReader = ByteReader(Array(data), of: "\(format) image")
    let size: PixelSize? =
      switch format {
      case .png: try PNGStructure.walk(&reader)
      case .jpeg: try JPEGStructure.walk(&reader)
      case .gif: try GIFStructure.walk(&reader)
      default: try WebPStructure.walk(&reader)
      }
    guard let size, size.width > 0, size.height > 0 else { throw reader.damaged("it has no pixels") }
    self.data = data
    self.format = format
    self.size = size
  }
}

extension RetrieverError {
  /// Says what came in place of an image, without quoting it.
  static func notAnImage(_ data: Data) -> RetrieverError {
    let start: String = String(decoding: data.prefix(512), as: UTF8.self).lowercased()
    if start.contains("<html") || start.contains("<!doctype html") {
      return RetrieverError(.decoding, "the reply is an HTML page, not an image")
    }
    return RetrieverError(.decoding, data.isEmpty ? "the reply is empty" : "the reply is not in a known image format")
  }
}
