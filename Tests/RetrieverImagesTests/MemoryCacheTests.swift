import Foundation
import RetrieverRuntime
import RetrieverTesting
import Testing

@testable import RetrieverImages

@Suite(.timeLimit(.minutes(3))) struct MemoryCacheTests {
  let response: ImageResponse = ImageResponse(image: TestImage.image(), source: .network)
  let url: URL = imageURL(1)

  private func key(_ number: Int) -> ImageKey { ImageKey(ImageRequest(url: url, cacheKey: "\(number)")) }

  @Test func theCacheAgreesWithAPlainLeastRecentlyUsedList() {
    var random: SeededGenerator = SeededGenerator(state: 1)
    let cache: MemoryCache = MemoryCache(limit: 100)
    var model: [(number: Int, cost: Int)] = []
    var total: Int { model.reduce(0) { $0 + $1.cost } }
    for _ in 0..<3000 {
      let number: Int = Int.random(in: 0..<20, using: &random)
      let old: (number: Int, cost: Int)? = model.firstIndex { $0.number == number }.map { model.remove(at: $0) }
      switch Int.random(in: 0..<10, using: &random) {
      case 0:
        cache.remove(key(number).identity)
      case 1:
        cache.insert(response, for: key(number), cost: .max, expiry: .distantFuture)
      case 2...5:
        let cost: Int = Int.random(in: 1...30, using: &random)
        cache.insert(response, for: key(number), cost: cost, expiry: .distantFuture)
        model.append((number, cost))
        while total > 100 { model.removeFirst() }
      default:
        let isHit: Bool = cache.response(for: key(number), at: .distantPast) != nil
        #expect(isHit == (old != nil))
        if let old { model.append(old) }
      }
      #expect(cache.totalCost == total)
    }
  }

  @Test func releasingAHundredThousandEntriesDoesNotOverflowTheStack() {
    var cache: MemoryCache? = MemoryCache(limit: .max)
    for number in 0..<100_000 { cache?.insert(response, for: key(number), cost: 1, expiry: .distantFuture) }
    #expect(cache?.totalCost == 100_000)
    cache = nil
  }

  @Test func anImageCostsItsDecodedSize() throws {
    let decoded: DecodedImage = try SystemImageDecoder().decode(
      TestImage.png(width: 64, height: 32), context: ImageDecodingContext())
    #expect(decoded.cost == 8192)
  }

  @Test func memoryPressureEmptiesTheCache() async throws {
    var settings: ImageSettings = ImageSettings(directory: nil)
    settings.notificationCenter = NotificationCenter()
    let client: ImageClient = .testing(ImageHost(), settings)
    _ = try await client.load(7)
    #expect(try await client.load(7).source == .memory)
    settings.notificationCenter.post(name: MemoryPressureMonitor.warning, object: nil)
    #expect(try await client.load(7).source == .network)
  }

  @Test(arguments: [("max-age=0", 60), ("max-age=300", 300)])
  func memoryServesAnImageWhileFreshAndForAtLeastAMinute(control: String, seconds: Int) async throws {
    let clock: TestClock = TestClock()
    let client: ImageClient = .testing(ImageHost(headers: ["Cache-Control": control]), clock: clock)
    _ = try await client.load(7)
    clock.advance(by: .seconds(seconds - 1))
    #expect(try await client.load(7).source == .memory)
    clock.advance(by: .seconds(1))
    #expect(try await client.load(7).source == .network)
  }
}
