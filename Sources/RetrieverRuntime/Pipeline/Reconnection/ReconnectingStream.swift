import Foundation

/// Joins the connections of a stream of server-sent events into one body that holds only whole events.
///
/// A body has one reader, which asks for a chunk at a time. Only `reading` is touched from elsewhere, under its lock.
final class ReconnectingStream: @unchecked Sendable {
  /// Opens the stream again, after the event with this ID.
  typealias Reopen = @Sendable (String?) async throws -> APIResponse<ResponseBody>

  /// What closing the body has to stop.
  private struct Reading {
    var connection: ResponseBody
    var task: Task<Data?, any Error>?
    var isClosed: Bool = false
  }

  /// The status with which a server says that the stream is over.
  static let noContentStatus: Int = 204

  private let policy: RetryPolicy
  private let clock: any RetrieverClock
  private let reopen: Reopen
  private let reading: Locked<Reading>
  private var parser: ServerSentEventParser = .init()
  /// Nil between connections.
  private var chunks: ResponseBody.AsyncIterator?
  /// How many times the stream has been reopened since its last byte.
  private var attempts: Int = 0

  init(_ connection: ResponseBody, policy: RetryPolicy, clock: any RetrieverClock, reopen: @escaping Reopen) {
    self.policy = policy
    self.clock = clock
    self.reopen = reopen
    reading = Locked(Reading(connection: connection))
    chunks = connection.makeAsyncIterator()
  }

  var body: ResponseBody {
    ResponseBody(next: { try await self.nextChunk() }, close: { self.close() })
  }

  /// Reads in a task of its own, so that `close` can end a wait between connections.
  private func nextChunk() async throws -> Data? {
    let task = try reading.withLock { reading in
      guard !reading.isClosed else { throw RetrieverError.cancelled }
      let task = Task { try await self.nextEventText() }
      reading.task = task
      return task
    }
    return try await task.value
  }

  private func close() {
    let last = reading.withLock { reading in
      reading.isClosed = true
      return reading
    }
    last.task?.cancel()
    last.connection.close()
  }

  private func nextEventText() async throws -> Data? {
    while true {
      do {
        if chunks == nil {
          guard try await connect() else { return nil }
        }
        // The empty `id` clears the last event's, since each event here carries the one that is in force.
        return Data(("id\n" + (try await nextEvent()).wireText).utf8)
      } catch {
        chunks = nil
        guard let delay = delay(after: RetrieverError(wrapping: error)) else { throw error }
        try await clock.sleep(for: delay)
        attempts += 1
      }
    }
  }

  /// The next event on the present connection. The end of that is a failure like any other.
  private func nextEvent() async throws -> ServerSentEvent {
    while true {
      if let event = try parser.next() {
        return event
      }
      guard let chunk = try await chunks?.next() else {
        throw RetrieverError(.noConnection, "the server closed the stream")
      }
      parser.append(chunk)
      attempts = 0
    }
  }

  /// Opens a new connection. Returns false if the server says that the stream is over.
  private func connect() async throws -> Bool {
    let reply = try await reopen(parser.resumeID)
    guard reply.status != Self.noContentStatus else { return false }

    try reading.withLock { reading in
      guard !reading.isClosed else { throw RetrieverError.cancelled }
      reading.connection = reply.value
    }
    parser = parser.resumed()
    chunks = reply.value.makeAsyncIterator()
    return true
  }

  /// How long to wait before reconnecting, which is at least the server's `retry`, or nil to give up.
  private func delay(after failure: RetrieverError) -> Duration? {
    guard let backoff = policy.delay(after: Self.attempt(for: failure), retries: attempts, clock: clock) else {
      return nil
    }
    return max(backoff, .milliseconds(parser.reconnectionTime ?? 0))
  }

  /// The failure in the terms of a retry policy. To a stream, silence or an outage at the token endpoint is one more
  /// lost connection.
  private static func attempt(for failure: RetrieverError) -> Attempt {
    if let status = failure.status {
      return .success(TransportResponse(status: status, headers: failure.headers ?? [:]))
    }

    let mayPass = [.noConnection, .timeout, .rateLimited, .serverError].contains(failure.kind)
    return .failure(mayPass ? RetrieverError(.noConnection, failure.reason) : failure)
  }
}
