import Foundation
import RetrieverRuntime
import RetrieverTesting
import SeededRandom
import Testing

@testable import RetrieverImages

@Suite(.timeLimit(.minutes(3))) struct MemoryCacheTests {
  let response = ImageResponse(image: TestImage.image(), source: .network)
  let url = imageURL(1)

  private func key(_ number: Int) -> ImageKey { ImageKey(ImageRequest(url: url, cacheKey: "\(number)")) }

  @Test func theCacheAgreesWithAPlainLeastRecentlyUsedList() {
    let limit = 100
    let cache = MemoryCache(limit: limit)
    var random = SplitMix64(seed: 1)
    var oldestFirst: [(number: Int, cost: Int)] = []
    var total: Int { oldestFirst.reduce(0) { $0 + $1.cost } }

    for _ in 0..<3000 {
      // Each step takes an entry out of the list, and those that keep it put it back as the newest.
      let number = Int.random(in: 0..<20, using: &random)
      let index = oldestFirst.firstIndex { $0.number == number }
      let existing = index.map { oldestFirst.remove(at: $0) }

      switch Int.random(in: 0..<10, using: &random) {
      case 0:
        cache.remove(key(number).identity)
      case 1:
        // An image that is too large only removes the one that it replaces.
        cache.insert(response, for: key(number), cost: .max, expiry: .distantFuture)
      case 2...5:
        let cost = Int.random(in: 1...30, using: &random)
        cache.insert(response, for: key(number), cost: cost, expiry: .distantFuture)
        oldestFirst.append((number, cost))
        while total > limit {
          oldestFirst.removeFirst()
        }
      default:
        let isHit = cache.response(for: key(number), at: .distantPast) != nil
        #expect(isHit == (existing != nil))

        if let existing {
          oldestFirst.append(existing)
        }
      }
      #expect(cache.totalCost == total)
    }
  }

  @Test func releasingAHundredThousandEntriesDoesNotOverflowTheStack() {
    var cache: MemoryCache? = MemoryCache(limit: .max)

    for number in 0..<100_000 {
      cache?.insert(response, for: key(number), cost: 1, expiry: .distantFuture)
    }
    #expect(cache?.totalCost == 100_000)

    cache = nil
  }

  @Test func anImageCostsItsDecodedSize() throws {
    let decoded = try SystemImageDecoder().decode(
      TestImage.png(width: 64, height: 32), context: ImageDecodingContext())
    let bytesPerPixel = 4
    #expect(decoded.cost == 64 * 32 * bytesPerPixel)
  }

  @Test func memoryPressureEmptiesTheCache() async throws {
    var settings = ImageSettings(directory: nil)
    settings.notificationCenter = NotificationCenter()
    let client = ImageClient.testing(ImageHost(), settings)
    _ = try await client.load(7)
    #expect(try await client.load(7).source == .memory)

    settings.notificationCenter.post(name: MemoryPressureMonitor.warning, object: nil)
    #expect(try await client.load(7).source == .network)
  }

  @Test(arguments: [("max-age=0", 60), ("max-age=300", 300)])
  func memoryServesAnImageWhileFreshAndForAtLeastAMinute(control: String, seconds: Int) async throws {
    let clock = TestClock()
    let client = ImageClient.testing(ImageHost(headers: ["Cache-Control": control]), clock: clock)
    _ = try await client.load(7)
    clock.advance(by: .seconds(seconds - 1))
    #expect(try await client.load(7).source == .memory)

    clock.advance(by: .seconds(1))
    #expect(try await client.load(7).source == .network)
  }
}
