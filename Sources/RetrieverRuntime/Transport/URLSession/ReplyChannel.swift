import Foundation

/// Carries one reply from a sender that cannot be paused to a reader that may be slow.
final class ReplyChannel: Sendable {
  typealias Ending = Result<Void, RetrieverError>

  private struct State {
    var response: TransportResponse?
    var unread: UnreadBytes = UnreadBytes()
    var ending: Ending?
    var endedEarly: Bool = false
    var stopSender: (@Sendable () -> Void)?
    var waiters: [CheckedContinuation<Void, Never>] = []
    var lastActivity: DispatchTime = .now()
  }

  private let state: Locked<State> = Locked(State())
  private let limit: Int

  init(unreadBytesLimit: Int?) {
    limit = unreadBytesLimit ?? .max
  }

  // MARK: The sender's side

  var hasResponse: Bool { state.withLock { $0.response != nil } }

  /// Runs `stop` if the reply ends, or has ended, in any way but `finish`.
  func onEarlyEnd(_ stop: @escaping @Sendable () -> Void) {
    update { if $0.ending == nil || $0.endedEarly { $0.stopSender = stop } }
  }

  func receive(status: Int, headers: HTTPHeaders) {
    update { state in
      guard state.ending == nil, state.response == nil else { return }
      state.response = TransportResponse(status: status, headers: headers)
    }
  }

  func receive(_ data: Data) {
    update { state in
      guard state.ending == nil else { return }
      do {
        try state.unread.append(data)
        guard state.unread.count > limit else { return }
        throw RetrieverError(.decoding, "the reader fell behind the reply by more than the limit of \(limit) bytes")
      } catch {
        state.ending = .failure(RetrieverError(wrapping: error))
        state.endedEarly = true
      }
    }
  }

  /// The sender has stopped by itself.
  func finish(_ ending: Ending) {
    update { $0.ending = $0.ending ?? ending }
  }

  /// Ends the reply after the bytes so far, and stops the sender.
  func interrupt(_ ending: Ending) {
    update { state in
      guard state.ending == nil else { return }
      state.ending = ending
      state.endedEarly = true
    }
  }

  /// Postpones `failWhenSilent`, and returns whether the reply is still open.
  func noteActivity() -> Bool {
    state.withLock { state in
      state.lastActivity = .now()
      return state.ending == nil
    }
  }

  func failWhenSilent(for seconds: TimeInterval) {
    guard let deadline = state.withLock({ $0.ending == nil ? $0.lastActivity + seconds : nil }) else { return }
    guard deadline > .now() else { return interrupt(.failure(.silentServer)) }
    DispatchQueue.global().asyncAfter(deadline: deadline) { [weak self] in self?.failWhenSilent(for: seconds) }
  }

  // MARK: The reader's side

  /// Waits for the status and headers.
  func response() async throws -> TransportResponse {
    await withTaskCancellationHandler {
      await wait { $0.response != nil }
    } onCancel: {
      close()
    }
    var response: TransportResponse = try state.withLock { state in
      if let response = state.response { return response }
      try state.ending?.get()
      throw RetrieverError(.noConnection, "the reply is not HTTP")
    }
    response.body = ResponseBody(next: { try await self.nextChunk() }, close: { self.close() })
    return response
  }

  private func nextChunk() async throws -> Data? {
    while true {
      let step: Data?? = try state.withLock { state in
        if let chunk = try state.unread.take() { return chunk }
        return try state.ending?.get() == nil ? .none : .some(nil)
      }
      if let step { return step }
      await wait { $0.unread.count > 0 }
    }
  }

  private func close() {
    update { state in
      if state.ending == nil { state.endedEarly = true }
      state.ending = .failure(.cancelled)
      state.unread = UnreadBytes()
    }
  }

  /// Returns at once if `isReady` or the reply has ended, and otherwise at the first change that brings news.
  private func wait(until isReady: (State) -> Bool) async {
    await withCheckedContinuation { (continuation: CheckedContinuation<Void, Never>) in
      let isWaiting: Bool = state.withLock { state in
        guard state.ending == nil, !isReady(state) else { return false }
        state.waiters.append(continuation)
        return true
      }
      if !isWaiting { continuation.resume() }
    }
  }

  /// Makes a change, then acts on it outside the lock.
  private func update(_ change: (inout State) -> Void) {
    var waiters: [CheckedContinuation<Void, Never>] = []
    let stop: (@Sendable () -> Void)? = state.withLock { state in
      change(&state)
      state.lastActivity = .now()
      if state.response != nil || state.ending != nil { swap(&waiters, &state.waiters) }
      guard state.ending != nil, let stop = state.stopSender.take() else { return nil }
      return state.endedEarly ? stop : nil
    }
    stop?()
    for waiter in waiters { waiter.resume() }
  }
}
