/// The replies in memory, within a size. The least recently used go first.
struct RecentReplies {
  private struct Slot {
    let reply: StoredReply
    var lastUse: Int
  }

  private let limit: Int
  private var slots: [ReplyKey: Slot] = [:]
  private var size: Int = 0
  private var useCount: Int = 0

  init(limit: Int) {
    self.limit = limit
  }

  /// What an eviction leaves. Freeing a tenth at once keeps sorting rare.
  private var sizeAfterEviction: Int { limit - limit / 10 }

  mutating func use(_ key: ReplyKey) -> StoredReply? {
    guard let index = slots.index(forKey: key) else { return nil }

    useCount += 1
    slots.values[index].lastUse = useCount
    return slots.values[index].reply
  }

  /// Replaces a reply, or with nil removes it.
  mutating func set(_ reply: StoredReply?, for key: ReplyKey) {
    remove(key)
    guard let reply, reply.size <= sizeAfterEviction else { return }

    useCount += 1
    slots[key] = Slot(reply: reply, lastUse: useCount)
    size += reply.size
    guard size > limit else { return }

    let oldestFirst = slots.sorted { $0.value.lastUse < $1.value.lastUse }
    for slot in oldestFirst where size > sizeAfterEviction {
      remove(slot.key)
    }
  }

  mutating func removeAll() {
    slots = [:]
    size = 0
  }

  private mutating func remove(_ key: ReplyKey) {
    size -= slots.removeValue(forKey: key)?.reply.size ?? 0
  }
}
