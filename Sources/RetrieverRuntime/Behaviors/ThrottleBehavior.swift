/// Limits how many requests are out at once. The others wait in the order that their calls started.
///
/// A call holds no place between retries, and a stream holds one only until its headers arrive. Clients that are given
/// the same throttle share its limit.
public final class ThrottleBehavior: RequestBehavior {
  struct State {
    var running: [CallContext.ID] = []
    var waiting: [(id: CallContext.ID, turn: SharedResult<Void>)] = []
  }

  /// The calls that the current task works for, each of which passed a throttle.
  private static let enclosingCalls: TaskLocal<[CallContext.ID]> = TaskLocal(wrappedValue: [])

  let state: Monitor<State> = Monitor(State())
  private let limit: Int

  /// A limit below 1 counts as 1.
  public init(maximumConcurrentCalls: Int) {
    limit = max(maximumConcurrentCalls, 1)
  }

  public func intercept(_ request: TransportRequest, call: CallContext, next: @escaping Next) async throws
    -> TransportResponse
  {
    // The calls that hold the places may be waiting for this one, so it cannot wait for them.
    let enclosing: [CallContext.ID] = Self.enclosingCalls.get()
    if Refresh.isUnderWay || enclosing.contains(where: { state.current.running.contains($0) }) {
      return try await next(request)
    }
    let turn: SharedResult<Void>? = enter(call.id)
    defer { leave(call.id, turn: turn) }
    try await turn?.value
    return try await Self.enclosingCalls.withValue(enclosing + [call.id]) { try await next(request) }
  }

  /// Nil when a place is free.
  private func enter(_ id: CallContext.ID) -> SharedResult<Void>? {
    state.update { state in
      if state.running.count < limit {
        state.running.append(id)
        return nil
      }
      let turn: SharedResult<Void> = SharedResult()
      let earlier: Int? = state.waiting.lastIndex { $0.id.number <= id.number }
      state.waiting.insert((id, turn), at: earlier.map { $0 + 1 } ?? 0)
      return turn
    }
  }

  /// A waiter that is cancelled may have been given a place at that moment, which it then passes on.
  private func leave(_ id: CallContext.ID, turn: SharedResult<Void>?) {
    let successor: SharedResult<Void>? = state.update { state in
      if let turn, !turn.isResolved, let index = state.waiting.firstIndex(where: { $0.turn === turn }) {
        state.waiting.remove(at: index)
        return nil
      }
      if let index = state.running.firstIndex(of: id) { state.running.remove(at: index) }
      guard let first = state.waiting.first else { return nil }
      state.waiting.removeFirst()
      state.running.append(first.id)
      return first.turn
    }
    successor?.resolve(.success(()))
  }
}
