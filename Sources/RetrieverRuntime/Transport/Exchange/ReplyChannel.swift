import Foundation

/// Carries one reply from a sender to a reader that may be slow, and holds what the reader has yet to take.
///
/// The sender is libcurl or `URLSession`, and the reader is the task that made the call.
final class ReplyChannel: Sendable {
  typealias Ending = Result<Void, RetrieverError>
  private typealias Waiter = CheckedContinuation<Void, Never>

  private struct Head {
    let status: Int
    let headers: HTTPHeaders
  }

  /// What a reader finds when it asks for more of the body.
  private enum Read {
    case chunk(Data)
    case end
    case nothingYet
  }

  private struct State {
    var head: Head?
    var unread: UnreadBytes = .init()
    /// Nil while the reply is open.
    var ending: Ending?
    /// Whether the reply ended while the sender was still at work.
    var endedEarly: Bool = false
    var stopSender: (@Sendable () -> Void)?
    /// Set while the sender is paused.
    var resumeSender: (@Sendable () -> Void)?
    var waiters: [Waiter] = []
    var lastActivity: DispatchTime = .now()

    var isOpen: Bool { ending == nil }

    func hasHead(andBytes count: Int) -> Bool {
      head != nil && unread.count >= count
    }

    mutating func endEarly(_ ending: Ending) {
      guard isOpen else { return }
      self.ending = ending
      endedEarly = true
    }

    /// A failure is thrown only once the bytes before it have been read.
    mutating func read() throws -> Read {
      if let chunk = try unread.take() {
        return .chunk(chunk)
      }
      guard let ending else { return .nothingYet }
      try ending.get()
      return .end
    }
  }

  private static let largestBatch: Int = 64 * ByteSize.kibibyte
  private static let largestBacklog: Int = ByteSize.mebibyte

  private let state: Locked<State> = .init(State())
  private let unreadLimit: Int
  /// How many bytes gather before the reader is woken, unless the reply ends. A small reply then costs one wake-up.
  private let batchSize: Int
  /// With more unread bytes than this, a sender that can pause should. It is never less than a batch.
  private let backlogSize: Int

  init(for request: TransportRequest) {
    unreadLimit = request.unreadBytesLimit ?? .max
    // A batch stays well under the limit, so that the reader is woken before the limit is passed.
    batchSize = request.readsWholeReply ? min(Self.largestBatch, unreadLimit / 2) : 0
    backlogSize = min(Self.largestBacklog, unreadLimit / 2)
  }

  // MARK: The sender's side

  /// Whether the status and the headers have arrived.
  var hasResponse: Bool { state.withLock { $0.head != nil } }

  /// Whether the reply has yet to end.
  var isOpen: Bool { state.withLock { $0.isOpen } }

  /// Returns whether the sender should pause. If so, `resume` runs once the reader has caught up.
  func ifReaderIsBehind(onCatchingUp resume: @escaping @Sendable () -> Void) -> Bool {
    state.withLock { state in
      guard state.isOpen, state.unread.count > backlogSize else { return false }
      state.resumeSender = resume
      return true
    }
  }

  /// Runs `stop` if the reply ends, or has ended, in any way but `finish`.
  func onEarlyEnd(_ stop: @escaping @Sendable () -> Void) {
    update { state in
      guard state.isOpen || state.endedEarly else { return }
      state.stopSender = stop
    }
  }

  func receive(status: Int, headers: HTTPHeaders) {
    update { state in
      guard state.isOpen, state.head == nil else { return }
      state.head = Head(status: status, headers: headers)
    }
  }

  func receive(_ data: Data) {
    update { state in
      guard state.isOpen else { return }
      do {
        try state.unread.append(data)
      } catch {
        state.endEarly(.failure(RetrieverError(wrapping: error)))
      }

      if state.unread.count > unreadLimit {
        let reason = "the reader fell behind the reply by more than the limit of \(unreadLimit) bytes"
        state.endEarly(.failure(RetrieverError(.decoding, reason)))
      }
    }
  }

  /// Ends the reply, because the sender has stopped by itself.
  func finish(_ ending: Ending) {
    update { state in
      guard state.isOpen else { return }
      state.ending = ending
    }
  }

  /// Ends the reply after the bytes so far, and stops the sender.
  func interrupt(_ ending: Ending) {
    update { $0.endEarly(ending) }
  }

  /// Postpones `failWhenSilent`, and returns whether the reply is still open.
  func noteActivity() -> Bool {
    state.withLock { state in
      state.lastActivity = .now()
      return state.isOpen
    }
  }

  /// Ends the reply with a timeout once nothing has happened for that long.
  func failWhenSilent(for seconds: TimeInterval) {
    let deadline: DispatchTime? = state.withLock { $0.isOpen ? $0.lastActivity + seconds : nil }
    guard let deadline else { return }

    if deadline > .now() {
      DispatchQueue.global().asyncAfter(deadline: deadline) { [weak self] in
        self?.failWhenSilent(for: seconds)
      }
    } else {
      interrupt(.failure(.silentServer))
    }
  }

  // MARK: The reader's side

  /// Waits for the status and headers.
  func response() async throws -> TransportResponse {
    await withTaskCancellationHandler {
      await wait { $0.hasHead(andBytes: batchSize) }
    } onCancel: {
      close()
    }

    return try state.withLock { state in
      guard let head = state.head else {
        try state.ending?.get()
        throw RetrieverError.notHTTP
      }
      return TransportResponse(status: head.status, headers: head.headers, body: try makeBody(&state))
    }
  }

  /// The body is whole if all of it arrived within the first batch. Otherwise it is read in chunks.
  private func makeBody(_ state: inout State) throws -> ResponseBody {
    if case .success? = state.ending, state.unread.count < batchSize {
      return ResponseBody(try state.unread.take() ?? Data())
    }
    return ResponseBody(next: { try await self.nextChunk() }, close: { self.close() })
  }

  private func nextChunk() async throws -> Data? {
    while true {
      switch try state.withLock({ try $0.read() }) {
      case .chunk(let chunk):
        resumeSenderIfCaughtUp()
        return chunk
      case .end:
        return nil
      case .nothingYet:
        await wait { $0.unread.count > 0 }
      }
    }
  }

  private func resumeSenderIfCaughtUp() {
    let resume = state.withLock { $0.unread.count <= backlogSize ? $0.resumeSender.take() : nil }
    resume?()
  }

  /// Drops the unread bytes. Any later read fails, even if the whole reply had arrived.
  private func close() {
    update { state in
      if state.isOpen {
        state.endedEarly = true
      }
      state.ending = .failure(.cancelled)
      state.unread = UnreadBytes()
    }
  }

  /// Returns at once if `isReady` holds or the reply has ended, and otherwise when `update` wakes the reader.
  private func wait(until isReady: (State) -> Bool) async {
    await withCheckedContinuation { (waiter: Waiter) in
      let isWaiting = state.withLock { state in
        guard state.isOpen, !isReady(state) else { return false }
        state.waiters.append(waiter)
        return true
      }
      if !isWaiting {
        waiter.resume()
      }
    }
  }

  // MARK: Both sides

  /// Makes a change. Then, outside the lock, it stops the sender and wakes the reader if the change calls for that.
  private func update(_ change: (inout State) -> Void) {
    var waiters: [Waiter] = []
    let stopSender: (@Sendable () -> Void)? = state.withLock { state in
      change(&state)
      state.lastActivity = .now()

      if state.hasHead(andBytes: batchSize) || !state.isOpen {
        swap(&waiters, &state.waiters)
      }
      guard !state.isOpen else { return nil }

      // The closures hold the sender, which holds this channel, so they are released however the reply ended.
      state.resumeSender = nil
      let stop = state.stopSender.take()
      return state.endedEarly ? stop : nil
    }

    stopSender?()
    for waiter in waiters {
      waiter.resume()
    }
  }
}
