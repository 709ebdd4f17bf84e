/// A shared value that tasks can wait on. A waiter that is cancelled leaves at once and disturbs no other.
///
/// Each update tests every waiter's condition. Where thousands may wait in line, give each a `SharedResult` instead.
package final class Monitor<Value: Sendable>: Sendable {
  private struct Waiter {
    let isReady: @Sendable (Value) -> Bool
    let continuation: CheckedContinuation<Value, any Error>
  }

  private struct State {
    var value: Value
    /// Each waiter has a ticket, by which its cancellation finds it.
    var waiters: [Int: Waiter] = [:]
    var lastTicket: Int = 0
  }

  private let state: Locked<State>

  package init(_ value: Value) {
    state = Locked(State(value: value))
  }

  package var current: Value { state.withLock { $0.value } }

  /// A part of the value. While a copy of all of it lives, an update has to copy each collection that it changes.
  package func read<Part>(_ part: (Value) -> Part) -> Part { state.withLock { part($0.value) } }

  /// Changes the value, then wakes the waiters whose condition now holds.
  @discardableResult
  package func update<Output>(_ change: (inout Value) -> Output) -> Output {
    var ready: [(waiter: Waiter, value: Value)] = []
    let output = state.withLock { state in
      let output = change(&state.value)
      for (ticket, waiter) in state.waiters where waiter.isReady(state.value) {
        state.waiters[ticket] = nil
        ready.append((waiter, state.value))
      }
      return output
    }

    for (waiter, value) in ready {
      waiter.continuation.resume(returning: value)
    }
    return output
  }

  /// Returns the first value for which the condition holds, or throws `CancellationError`.
  @discardableResult
  package func wait(until isReady: @escaping @Sendable (Value) -> Bool) async throws -> Value {
    let ticket = state.withLock { state in
      state.lastTicket += 1
      return state.lastTicket
    }

    return try await withTaskCancellationHandler {
      try await withCheckedThrowingContinuation { continuation in
        add(Waiter(isReady: isReady, continuation: continuation), ticket: ticket)
      }
    } onCancel: {
      let waiter = state.withLock { $0.waiters.removeValue(forKey: ticket) }
      waiter?.continuation.resume(throwing: CancellationError())
    }
  }

  /// Keeps the waiter for later, or resumes it at once if its condition holds or its task is cancelled.
  private func add(_ waiter: Waiter, ticket: Int) {
    let outcome: Result<Value, any Error>? = state.withLock { state in
      if waiter.isReady(state.value) {
        return .success(state.value)
      }
      if Task.isCancelled {
        return .failure(CancellationError())
      }
      state.waiters[ticket] = waiter
      return nil
    }

    if let outcome {
      waiter.continuation.resume(with: outcome)
    }
  }
}
