import Foundation

/// Decoded images, of which the least recently used go first.
///
/// The order of use is a ring of array indices: a hit allocates nothing, and releasing the cache does not recurse.
/// It has a lock of its own because the generic `Locked` is not specialised across modules.
final class MemoryCache: @unchecked Sendable {
  private struct Entry {
    let image: PlatformImage
    let isStale: Bool
    let expiry: Date
    let cost: Int
    let slot: Int
  }

  private struct Link {
    var newer: Int32 = 0
    var older: Int32 = 0
  }

  private struct Contents {
    var entries: [ImageKey: Entry] = [:]
    /// Slot 0 closes the ring: its `older` is the newest entry, and its `newer` the oldest.
    var links: [Link] = [Link()]
    var keys: [ImageKey?] = [nil]
    var freeSlots: [Int] = []
    var cost: Int = 0

    mutating func unlink(_ slot: Int) {
      let link: Link = links[slot]
      links[Int(link.newer)].older = link.older
      links[Int(link.older)].newer = link.newer
    }

    mutating func linkAsNewest(_ slot: Int) {
      let newest: Int32 = links[0].older
      links[slot] = Link(newer: 0, older: newest)
      links[Int(newest)].newer = Int32(slot)
      links[0].older = Int32(slot)
    }

    mutating func use(_ key: ImageKey, at now: Date) -> ImageResponse? {
      guard let entry = entries[key], now < entry.expiry else { return nil }
      unlink(entry.slot)
      linkAsNewest(entry.slot)
      return ImageResponse(image: entry.image, source: .memory, isStale: entry.isStale)
    }

    mutating func claimSlot(for key: ImageKey) -> Int {
      let slot: Int = freeSlots.popLast() ?? links.count
      if slot == links.count {
        links.append(Link())
        keys.append(nil)
      }
      keys[slot] = key
      linkAsNewest(slot)
      return slot
    }

    mutating func remove(_ key: ImageKey) {
      guard let entry = entries.removeValue(forKey: key) else { return }
      unlink(entry.slot)
      keys[entry.slot] = nil
      freeSlots.append(entry.slot)
      cost -= entry.cost
    }
  }

  private let limit: Int
  private let lock: NSLock = NSLock()
  private var contents: Contents = Contents()

  init(limit: Int) {
    self.limit = limit
  }

  var totalCost: Int { lock.withLock { contents.cost } }

  func response(for key: ImageKey, at now: Date) -> ImageResponse? {
    lock.lock()
    defer { lock.unlock() }
    return contents.use(key, at: now)
  }

  /// An image that costs more than the whole limit is not kept, and evicts nothing.
  func insert(_ response: ImageResponse, for key: ImageKey, cost: Int, expiry: Date) {
    let cost: Int = max(cost, 1)
    lock.withLock {
      contents.remove(key)
      guard cost <= limit else { return }
      while contents.cost > limit - cost, let oldest = contents.keys[Int(contents.links[0].newer)] {
        contents.remove(oldest)
      }
      let slot: Int = contents.claimSlot(for: key)
      contents.entries[key] = Entry(
        image: response.image, isStale: response.isStale, expiry: expiry, cost: cost, slot: slot)
      contents.cost += cost
    }
  }

  /// Removes an image in every size.
  func remove(_ identity: ImageIdentity) {
    lock.withLock {
      for key in contents.entries.keys.filter({ $0.identity == identity }) { contents.remove(key) }
    }
  }

  func removeAll() {
    lock.withLock { contents = Contents() }
  }
}
