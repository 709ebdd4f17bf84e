import RetrieverRuntime

/// Lets a limited number of downloads run: visible ones first, and otherwise in order of arrival.
///
/// A download is known by its load's `Urgency`, since a load makes one download at a time.
final class DownloadGate: Sendable {
  private struct Waiter {
    let download: Urgency
    /// Resolved when the download is given a place.
    let turn: SharedResult<Void> = .init()
  }

  private struct State {
    let limit: Int
    var running: Set<ObjectIdentifier> = []
    var waiting: [Waiter] = []

    mutating func remove(_ download: Urgency) {
      if running.remove(ObjectIdentifier(download)) == nil {
        waiting.removeAll { $0.download === download }
      }
    }

    /// Gives a free place to the waiter whose turn it is, and returns that one.
    mutating func admitNext() -> Waiter? {
      guard running.count < limit, !waiting.isEmpty else { return nil }

      let index = waiting.firstIndex(where: \.download.isVisible) ?? waiting.startIndex
      let next = waiting.remove(at: index)
      running.insert(ObjectIdentifier(next.download))
      return next
    }
  }

  private let state: Locked<State>

  init(limit: Int) {
    state = Locked(State(limit: max(limit, 1)))
  }

  var waitingCount: Int { state.withLock { $0.waiting.count } }

  /// Waits for the download's turn. Unless this throws, `leave` must follow.
  func enter(_ download: Urgency) async throws(RetrieverError) {
    let waiter = Waiter(download: download)
    update { $0.waiting.append(waiter) }
    do {
      try await waiter.turn.value
      try Task.checkCancellation()
    } catch {
      leave(download)
      throw .cancelled
    }
  }

  /// Gives the download's place to the next one.
  func leave(_ download: Urgency) {
    update { $0.remove(download) }
  }

  /// Makes a change, and wakes the one download that it may have made room for.
  private func update(_ change: (inout State) -> Void) {
    let admitted = state.withLock { state in
      change(&state)
      return state.admitNext()
    }
    admitted?.turn.resolve(.success(()))
  }
}
