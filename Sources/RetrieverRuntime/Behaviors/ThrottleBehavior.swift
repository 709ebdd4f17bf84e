/// Limits how many requests are out at once. The others wait in the order that their calls started.
///
/// A call holds no place between retries, and a stream holds one only until its headers arrive. Clients that are given
/// the same throttle share its limit.
public final class ThrottleBehavior: RequestBehavior {
  /// A call that waits for a place.
  struct Waiter {
    let id: CallContext.ID
    /// Resolved when the call is given a place.
    let turn: SharedResult<Void> = .init()
  }

  struct State {
    var running: [CallContext.ID] = []
    /// A slice, so that the first leaves without moving the rest.
    var waiting: ArraySlice<Waiter> = []
  }

  /// The calls that the current task works for, each of which has passed a throttle.
  private static let enclosingCalls: TaskLocal<[CallContext.ID]> = .init(wrappedValue: [])

  let state: Monitor<State> = .init(State())
  private let limit: Int

  /// A limit below 1 counts as 1.
  public init(maximumConcurrentCalls: Int) {
    limit = max(maximumConcurrentCalls, 1)
  }

  public func intercept(_ request: TransportRequest, call: CallContext, next: @escaping Next) async throws
    -> TransportResponse
  {
    let enclosing = Self.enclosingCalls.get()
    guard !couldDeadlock(inside: enclosing) else { return try await next(request) }

    let turn = enter(call.id)
    defer { leave(call.id, turn: turn) }
    try await turn?.value
    return try await Self.enclosingCalls.withValue(enclosing + [call.id]) { try await next(request) }
  }

  /// Whether a call that holds a place may be waiting for the current task, which then must not wait for a place.
  private func couldDeadlock(inside enclosing: [CallContext.ID]) -> Bool {
    TokenRefresh.isUnderWay || enclosing.contains { id in state.read { $0.running.contains(id) } }
  }

  /// Takes a free place and returns nil, or joins the queue and returns the turn to wait for.
  private func enter(_ id: CallContext.ID) -> SharedResult<Void>? {
    state.update { state in
      if state.running.count < limit {
        state.running.append(id)
        return nil
      }

      let waiter = Waiter(id: id)
      let lastEarlierCall = state.waiting.lastIndex { $0.id.number <= id.number }
      let position = lastEarlierCall.map { $0 + 1 } ?? state.waiting.startIndex
      state.waiting.insert(waiter, at: position)
      return waiter.turn
    }
  }

  /// Takes a call out of the queue, or passes its place to the first waiter.
  ///
  /// A waiter that is cancelled may have been given a place at that moment, so the queue decides which applies.
  private func leave(_ id: CallContext.ID, turn: SharedResult<Void>?) {
    let successor: Waiter? = state.update { state in
      if let turn, !turn.isResolved, let position = state.waiting.firstIndex(where: { $0.turn === turn }) {
        state.waiting.remove(at: position)
        return nil
      }

      if let place = state.running.firstIndex(of: id) {
        state.running.remove(at: place)
      }
      guard let first = state.waiting.popFirst() else { return nil }

      state.running.append(first.id)
      return first
    }
    successor?.turn.resolve(.success(()))
  }
}
