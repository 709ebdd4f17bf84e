/// A loaded image, and where it came from. Other callers get the same image object, so do not change it.
public struct ImageResponse: @unchecked Sendable {
  /// Where an image's bytes came from. More sources may be added, so a `switch` needs a `default`.
  public struct Source: Hashable, Sendable, CustomStringConvertible {
    private enum Place: String {
      case network
      case disk
      case memory
    }

    private let place: Place

    /// A download.
    public static let network: Source = .init(place: .network)
    /// The disk cache, also when the server was asked and answered 304.
    public static let disk: Source = .init(place: .disk)
    /// The memory cache.
    public static let memory: Source = .init(place: .memory)

    public var description: String { place.rawValue }
  }

  public let image: PlatformImage
  public let source: Source
  /// Whether the image had expired, and was served because the server could not be reached.
  public let isStale: Bool

  public init(image: PlatformImage, source: Source, isStale: Bool = false) {
    self.image = image
    self.source = source
    self.isStale = isStale
  }
}
