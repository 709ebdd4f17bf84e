/// The load of one image, and everyone who waits for it. It is changed only under the lock of `SharedLoads`.
final class SharedLoad: @unchecked Sendable {
  struct Waiter {
    /// A number that grows with each waiter, and so gives their order of arrival.
    let id: Int
    let request: ImageRequest
    let isPrefetch: Bool
    let finish: @Sendable (ImageOutcome) -> Void
  }

  let urgency: Urgency = .init()
  var task: Task<Void, Never>?
  private(set) var waiters: [Int: Waiter] = [:]

  func add(_ waiter: Waiter) {
    waiters[waiter.id] = waiter
    if !waiter.isPrefetch {
      urgency.addVisibleWaiter()
    }
  }

  func removeWaiter(id: Int) -> Waiter? {
    guard let waiter = waiters.removeValue(forKey: id) else { return nil }
    if !waiter.isPrefetch {
      urgency.removeVisibleWaiter()
    }
    return waiter
  }

  /// Removes those who wait for one size, and returns them in order of arrival.
  func removeWaiters(for targetSize: PixelSize?) -> [Waiter] {
    let ids = waiters.values.filter { $0.request.targetSize == targetSize }.map(\.id)
    return ids.sorted().compactMap(removeWaiter)
  }
}
