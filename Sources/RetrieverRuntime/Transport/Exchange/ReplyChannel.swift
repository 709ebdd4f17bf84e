import Foundation

/// Carries one reply from a sender that cannot be paused to a reader that may be slow.
final class ReplyChannel: Sendable {
  typealias Ending = Result<Void, RetrieverError>

  private typealias Head = (status: Int, headers: HTTPHeaders)

  private struct State {
    var response: Head?
    var unread: UnreadBytes = UnreadBytes()
    var ending: Ending?
    var endedEarly: Bool = false
    var stopSender: (@Sendable () -> Void)?
    var waiters: [CheckedContinuation<Void, Never>] = []
    var lastActivity: DispatchTime = .now()
  }

  private let state: Locked<State> = Locked(State())
  private let limit: Int
  /// How many bytes gather before the reader is woken, unless the reply ends. A small reply then costs one wake-up.
  private let batchSize: Int

  init(for request: TransportRequest) {
    limit = request.unreadBytesLimit ?? .max
    batchSize = request.readsWholeReply ? min(64 << 10, limit / 2) : 0
  }

  // MARK: The sender's side

  var hasResponse: Bool { state.withLock { $0.response != nil } }

  /// Runs `stop` if the reply ends, or has ended, in any way but `finish`.
  func onEarlyEnd(_ stop: @escaping @Sendable () -> Void) {
    update { if $0.ending == nil || $0.endedEarly { $0.stopSender = stop } }
  }

  func receive(status: Int, headers: HTTPHeaders) {
    update { if $0.ending == nil, $0.response == nil { $0.response = (status, headers) } }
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
      await wait { $0.response != nil && $0.unread.count >= batchSize }
    } onCancel: {
      close()
    }
    let (reply, whole): (Head, Data?) = try state.withLock { state in
      guard let reply = state.response else {
        try state.ending?.get()
        throw RetrieverError(.noConnection, "the reply is not HTTP")
      }
      guard case .success? = state.ending, state.unread.count < batchSize else { return (reply, nil) }
      return (reply, try state.unread.take() ?? Data())
    }
    return TransportResponse(
      status: reply.status, headers: reply.headers,
      body: whole.map { ResponseBody($0) }
        ?? ResponseBody(next: { try await self.nextChunk() }, close: { self.close() }))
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
      let hasNews: Bool = state.response != nil && state.unread.count >= batchSize
      if hasNews || state.ending != nil { swap(&waiters, &state.waiters) }
      guard state.ending != nil, let stop = state.stopSender.take() else { return nil }
      return state.endedEarly ? stop : nil
    }
    stop?()
    for waiter in waiters { waiter.resume() }
  }
}
