import Foundation

/// A file format that Retriever can validate. More may be added, so a `switch` needs a `default`.
public struct ImageFormat: Hashable, Sendable, CustomStringConvertible {
  public let description: String

  public static let png: ImageFormat = .init(description: "PNG")
  public static let jpeg: ImageFormat = .init(description: "JPEG")
  public static let gif: ImageFormat = .init(description: "GIF")
  public static let webP: ImageFormat = .init(description: "WebP")

  /// The format that a file's first bytes show. They are used because servers often send a wrong `Content-Type`.
  static func of(_ data: Data) -> ImageFormat? {
    if data.starts(with: PNGStructure.signature) {
      return .png
    }
    if data.starts(with: JPEGStructure.signature) {
      return .jpeg
    }
    if GIFStructure.signatures.contains(where: { data.starts(with: $0.utf8) }) {
      return .gif
    }
    return WebPStructure.hasSignature(data) ? .webP : nil
  }
}
