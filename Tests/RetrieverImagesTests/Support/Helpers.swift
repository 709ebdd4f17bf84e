import Foundation
import RetrieverRuntime
import RetrieverTesting

@testable import RetrieverImages

/// The URL that `ImageHost` answers with an image of this width.
func imageURL(_ width: Int, host: String = "images.test") -> URL {
  URL(string: "https://\(host)/\(width).png")!
}

func imageRequest(_ width: Int) -> ImageRequest { ImageRequest(url: imageURL(width)) }

func width(of image: PlatformImage?) -> Int? { image.map { Int($0.size.width) } }

/// Polls for a state that nothing announces. The suite's time limit ends a wait that is in vain.
func until(isolation: isolated (any Actor)? = #isolation, _ isReached: () -> Bool) async throws {
  while !isReached() {
    try Task.checkCancellation()
    await Task.yield()
  }
}

extension ImageResponse {
  var width: Int { Int(image.size.width) }
}

extension ImageClient {
  /// A client with no disk cache unless the settings name one, no retries and no response queue.
  static func testing(
    _ transport: any HTTPTransport, _ settings: ImageSettings = ImageSettings(directory: nil), account: String? = nil,
    clock: TestClock = TestClock()
  ) -> ImageClient {
    ImageClient(
      account: account, settings: settings, transport: transport, responseQueue: nil, retry: .never, clock: clock)
  }

  func load(_ width: Int) async throws -> ImageResponse { try await downloadImage(from: imageURL(width)) }

  /// The error that loading the URL ends in, or nil if it succeeds.
  func failure(_ url: URL = imageURL(1)) async -> RetrieverError? {
    do {
      _ = try await downloadImage(from: url)
      return nil
    } catch {
      return error
    }
  }
}

/// Collects what callbacks are given.
final class Outcomes: Sendable {
  private let all = Monitor<[ImageService.Outcome]>([])

  var record: @Sendable (ImageService.Outcome) -> Void {
    { outcome in self.all.update { $0.append(outcome) } }
  }

  /// The width of each image and the kind of each error.
  var summaries: [String] {
    all.current.map { outcome in
      switch outcome {
      case .success(let response): "\(response.width)"
      case .failure(let error): "\(error.kind)"
      }
    }
  }

  func wait(for count: Int) async throws { try await all.wait { $0.count >= count } }
}

/// A cache folder that is removed with the suite's instance.
final class TemporaryFolder: Sendable {
  let url = FileManager.default.temporaryDirectory.appendingPathComponent("images-\(UUID())")

  deinit { try? FileManager.default.removeItem(at: url) }

  var settings: ImageSettings { ImageSettings(directory: url) }

  var files: [URL] { (try? FileManager.default.contentsOfDirectory(at: url, includingPropertiesForKeys: nil)) ?? [] }

  var entries: [URL] { files.filter { $0.pathExtension == "rimg" } }

  func byteCount() throws -> Int { try files.reduce(0) { try $0 + Data(contentsOf: $1).count } }
}
