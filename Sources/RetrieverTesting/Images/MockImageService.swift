import Foundation
import RetrieverImages
import RetrieverRuntime

/// An image service that records its calls and answers them at once, with no network and no cache.
///
/// A URL that has no stub fails as `notFound`.
public final class MockImageService: ImageService {
  /// One call of `setImage`.
  public struct SetImageCall {
    /// Held weakly, as by the real client.
    public private(set) weak var view: (any ImageDisplaying)?
    public let request: ImageRequest?
    public let placeholder: PlatformImage?

    public var url: URL? { request?.url }
  }

  private struct State {
    /// The answer for each URL. The one under nil is for all other URLs.
    var stubs: [URL?: Outcome] = [:]
    var setImageCalls: [SetImageCall] = []
    var downloads: [ImageRequest] = []
    var prefetching: [ImageRequest] = []
  }

  private let state: Locked<State> = .init(State())

  /// A service with no stubs.
  public init() {}

  /// The calls of `setImage`, oldest first.
  public var setImageCalls: [SetImageCall] { state.current.setImageCalls }
  /// What `downloadImage` was asked for, oldest first.
  public var downloads: [ImageRequest] { state.current.downloads }
  /// What has been prefetched and not stopped, oldest first.
  public var prefetching: [ImageRequest] { state.current.prefetching }

  /// Answers with an image: for one URL, or by default for all that have no stub of their own.
  public func returns(_ image: PlatformImage, for url: URL? = nil) {
    state.withLock { $0.stubs[url] = .success(ImageResponse(image: image, source: .network)) }
  }

  /// Answers with an error: for one URL, or by default for all that have no stub of their own.
  public func fails(_ kind: RetrieverError.Kind, for url: URL? = nil) {
    state.withLock { $0.stubs[url] = .failure(RetrieverError(kind, "the mock was told to fail")) }
  }

  /// Always nil, so that every load is recorded.
  public func cachedImage(for request: ImageRequest) -> ImageResponse? { nil }

  public func downloadImage(for request: ImageRequest) async throws(RetrieverError) -> ImageResponse {
    try download(request).get()
  }

  @discardableResult
  public func downloadImage(for request: ImageRequest, completion: @escaping @Sendable (Outcome) -> Void) -> CallTask? {
    completion(download(request))
    return nil
  }

  @MainActor
  public func setImage(
    on view: any ImageDisplaying, for request: ImageRequest?, placeholder: PlatformImage?,
    completion: (@MainActor (Outcome) -> Void)?
  ) {
    state.withLock { $0.setImageCalls.append(SetImageCall(view: view, request: request, placeholder: placeholder)) }
    view.displayImage(placeholder)
    guard let request else { return }

    let outcome = stub(for: request)
    if case .success(let response) = outcome {
      view.displayImage(response.image)
    }
    completion?(outcome)
  }

  public func prefetch(_ requests: [ImageRequest]) {
    state.withLock { $0.prefetching += requests }
  }

  public func stopPrefetching(_ requests: [ImageRequest]) {
    state.withLock { $0.prefetching.removeAll(where: requests.contains) }
  }

  private func download(_ request: ImageRequest) -> Outcome {
    state.withLock { $0.downloads.append(request) }
    return stub(for: request)
  }

  private func stub(for request: ImageRequest) -> Outcome {
    let stubs = state.current.stubs
    return stubs[request.url] ?? stubs[nil]
      ?? .failure(RetrieverError(.notFound, "the mock has no stub for \(request)"))
  }
}
