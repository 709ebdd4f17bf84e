import RetrieverRuntime

/// Whether anyone but the prefetcher waits for a load, which changes as waiters come and go.
final class Urgency: Sendable {
  let visibleWaiters: Locked<Int> = Locked(0)

  var isVisible: Bool { visibleWaiters.current > 0 }
}

/// Lets a limited number of downloads run: visible ones first, and otherwise in order of arrival.
final class DownloadGate: Sendable {
  private struct Waiter {
    let urgency: Urgency
    let continuation: CheckedContinuation<Bool, Never>
  }

  private struct State {
    var free: Int
    var waiting: [Waiter] = []
  }

  private let state: Locked<State>

  init(limit: Int) {
    state = Locked(State(free: max(limit, 1)))
  }

  var waitingCount: Int { state.withLock { $0.waiting.count } }

  /// Unless this throws, `leave` must follow.
  func enter(_ urgency: Urgency) async throws(RetrieverError) {
    let isAdmitted: Bool = await withTaskCancellationHandler {
      await withCheckedContinuation { continuation in
        let answer: Bool? = state.withLock { state in
          if Task.isCancelled { return false }
          guard state.free > 0 else {
            state.waiting.append(Waiter(urgency: urgency, continuation: continuation))
            return nil
          }
          state.free -= 1
          return true
        }
        if let answer { continuation.resume(returning: answer) }
      }
    } onCancel: {
      let waiter: Waiter? = state.withLock { state in
        state.waiting.firstIndex { $0.urgency === urgency }.map { state.waiting.remove(at: $0) }
      }
      waiter?.continuation.resume(returning: false)
    }
    if !isAdmitted { throw .cancelled }
  }

  func leave() {
    let next: Waiter? = state.withLock { state in
      guard !state.waiting.isEmpty else {
        state.free += 1
        return nil
      }
      return state.waiting.remove(at: state.waiting.firstIndex { $0.urgency.isVisible } ?? 0)
    }
    next?.continuation.resume(returning: true)
  }
}
