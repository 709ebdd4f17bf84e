/// The reads that are under way, and which of them may still use and replace their stored reply.
struct OpenReads {
  /// One read. Its number grows with each read that begins.
  struct Read: Sendable {
    let key: ReplyKey
    fileprivate let number: Int
  }

  /// The reads of one key.
  private struct Group {
    var count: Int = 0
    /// The reads with a lower number have been withdrawn.
    var firstValidNumber: Int = 0
  }

  private var groups: [ReplyKey: Group] = [:]
  private var nextNumber: Int = 0

  /// `end` must follow, once.
  mutating func begin(_ key: ReplyKey) -> Read {
    defer { nextNumber += 1 }
    groups[key, default: Group()].count += 1
    return Read(key: key, number: nextNumber)
  }

  mutating func end(_ read: Read) {
    guard let index = groups.index(forKey: read.key) else { return }

    groups.values[index].count -= 1
    if groups.values[index].count == 0 {
      groups.remove(at: index)
    }
  }

  /// Whether a read that has yet to end has not been withdrawn.
  func isValid(_ read: Read) -> Bool {
    guard let group = groups[read.key] else { return false }
    return read.number >= group.firstValidNumber
  }

  /// Withdraws the reads of the same key that began before a valid one.
  mutating func withdraw(before read: Read) {
    groups[read.key]?.firstValidNumber = read.number
  }

  mutating func withdrawAll() {
    groups = groups.mapValues { [nextNumber] in Group(count: $0.count, firstValidNumber: nextNumber) }
  }
}
