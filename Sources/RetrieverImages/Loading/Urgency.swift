import RetrieverRuntime

/// Whether anyone but the prefetcher waits for a load, which changes as waiters come and go. Each load has its own.
final class Urgency: Sendable {
  private let visibleWaiterCount: Locked<Int> = .init(0)

  var isVisible: Bool { visibleWaiterCount.current > 0 }

  func addVisibleWaiter() {
    visibleWaiterCount.withLock { $0 += 1 }
  }

  func removeVisibleWaiter() {
    visibleWaiterCount.withLock { $0 -= 1 }
  }
}
