import RetrieverImages

/// A view that records what it is told to show.
@MainActor
public final class MockImageView: ImageDisplaying {
  /// Everything that it has shown, oldest first.
  public private(set) var history: [PlatformImage?] = []

  public init() {}

  /// What it shows now.
  public var image: PlatformImage? { history.last ?? nil }

  public func displayImage(_ image: PlatformImage?) { history.append(image) }
}
