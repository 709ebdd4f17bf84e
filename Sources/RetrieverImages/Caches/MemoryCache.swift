import Foundation

/// Keeps decoded images within a limit, and evicts the least recently used first.
///
/// It has a lock of its own because the generic `Locked` is not specialised across modules, which would slow each hit.
final class MemoryCache: @unchecked Sendable {
  private struct Entry {
    let image: PlatformImage
    let isStale: Bool
    let expiry: Date
    let cost: Int
    /// The entry's place in the recency list.
    let slot: Int
  }

  private struct Contents {
    var entries: [ImageKey: Entry] = [:]
    var recency: RecencyList = .init()
    var cost: Int = 0

    mutating func use(_ key: ImageKey, at now: Date) -> ImageResponse? {
      guard let entry = entries[key], now < entry.expiry else { return nil }
      recency.markUsed(entry.slot)
      return ImageResponse(image: entry.image, source: .memory, isStale: entry.isStale)
    }

    mutating func add(_ response: ImageResponse, for key: ImageKey, cost: Int, expiry: Date) {
      let slot = recency.add(key)
      entries[key] = Entry(image: response.image, isStale: response.isStale, expiry: expiry, cost: cost, slot: slot)
      self.cost += cost
    }

    mutating func remove(_ key: ImageKey) {
      guard let entry = entries.removeValue(forKey: key) else { return }
      recency.remove(entry.slot)
      cost -= entry.cost
    }

    mutating func evict(downTo target: Int) {
      while cost > target, let oldest = recency.oldest {
        remove(oldest)
      }
    }
  }

  private let limit: Int
  private let lock: NSLock = .init()
  private var contents: Contents = .init()

  init(limit: Int) {
    self.limit = limit
  }

  var totalCost: Int { lock.withLock { contents.cost } }

  /// The image, unless it is missing or has expired.
  func response(for key: ImageKey, at now: Date) -> ImageResponse? {
    lock.lock()
    defer { lock.unlock() }
    return contents.use(key, at: now)
  }

  /// Keeps an image in place of any other for that key. One that costs more than the whole limit is not kept, and
  /// evicts nothing.
  func insert(_ response: ImageResponse, for key: ImageKey, cost: Int, expiry: Date) {
    // Images that cost nothing would never fill the cache, and so never be evicted.
    let cost = max(cost, 1)

    lock.withLock {
      contents.remove(key)
      guard cost <= limit else { return }
      contents.evict(downTo: limit - cost)
      contents.add(response, for: key, cost: cost, expiry: expiry)
    }
  }

  /// Removes an image in every size.
  func remove(_ identity: ImageIdentity) {
    lock.withLock {
      let keys = contents.entries.keys.filter { $0.identity == identity }
      for key in keys {
        contents.remove(key)
      }
    }
  }

  func removeAll() {
    lock.withLock { contents = Contents() }
  }
}
