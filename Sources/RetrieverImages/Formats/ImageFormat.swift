import Foundation

/// A file format that Retriever can validate. More may be added, so a `switch` needs a `default`.
public struct ImageFormat: Hashable, Sendable, CustomStringConvertible {
  public let description: String

  public static let png: ImageFormat = ImageFormat(description: "PNG")
  public static let jpeg: ImageFormat = ImageFormat(description: "JPEG")
  public static let gif: ImageFormat = ImageFormat(description: "GIF")
  public static let webP: ImageFormat = ImageFormat(description: "WebP")

  /// Goes by the first bytes, since servers often send a wrong `Content-Type`.
  static func of(_ data: Data) -> ImageFormat? {
    if data.starts(with: PNGStructure.signature) { return .png }
    if data.starts(with: [0xFF, 0xD8, 0xFF]) { return .jpeg }
    if data.starts(with: "GIF87a".utf8) || data.starts(with: "GIF89a".utf8) { return .gif }
    if data.starts(with: "RIFF".utf8), data.dropFirst(8).starts(with: "WEBP".utf8) { return .webP }
    return nil
  }
}
