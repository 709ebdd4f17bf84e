import Foundation
import RetrieverImages
import RetrieverTesting

private struct ImageHost: HTTPTransport {
  let png: Data = TestImage.png()

  func send(_ request: TransportRequest) -> TransportResponse {
    TransportResponse(status: 200, body: ResponseBody(png))
  }
}

private final class LockedDictionary {
  var images: [URL: PlatformImage] = [:]
  private let lock = NSLock()

  func image(for url: URL) -> PlatformImage? {
    lock.lock()
    defer { lock.unlock() }
    return images[url]
  }
}

func runImageRows() async throws {
  for count in [100, 100_000] {
    let client = ImageClient(settings: ImageSettings(directory: nil), transport: ImageHost())
    let dictionary = LockedDictionary()
    let urls = try (0..<count).map { try url("https://images.test/dogs/\($0).png") }
    for url in urls {
      dictionary.images[url] = try await client.downloadImage(from: url).image
    }

    var random = SeededRandom()
    let order = (0..<100_000).map { _ in urls[Int.random(in: urls.indices, using: &random)] }

    let race = try await Race(units: order.count, rounds: 9) {
      try check(order.allSatisfy { dictionary.image(for: $0) != nil }, "every look-up hits")
    } retriever: {
      try check(order.allSatisfy { client.cachedImage(for: ImageRequest(url: $0)) != nil }, "every image is in memory")
    }
    race.report("an image memory hit among \(count), against a locked dictionary", .time(atMost: 3))
  }
}
