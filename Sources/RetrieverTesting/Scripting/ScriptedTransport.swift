import Foundation
import RetrieverRuntime

/// A transport for testing behaviors: a queue of handlers, each of which sees one request and answers it.
///
/// A request that finds the queue empty fails as `noConnection`.
public final class ScriptedTransport: HTTPTransport {
  /// Answers one request. It may wait, to hold the reply back.
  public typealias Handler = @Sendable (TransportRequest) async throws -> TransportResponse

  private struct State {
    var handlers: ArraySlice<Handler>
    var requests: [TransportRequest] = []
  }

  private let state: Monitor<State>

  /// A transport that starts with the given handlers, or with none.
  public init(_ handlers: [Handler] = []) {
    state = Monitor(State(handlers: handlers[...]))
  }

  /// Every request so far, in order, including those that found the queue empty.
  public var requests: [TransportRequest] { state.current.requests }

  /// How many handlers are still unused.
  public var remainingCount: Int { state.current.handlers.count }

  /// Queues a handler for the next request, or for the next several.
  @discardableResult
  public func enqueue(times: Int = 1, _ handler: @escaping Handler) -> ScriptedTransport {
    state.update { $0.handlers += repeatElement(handler, count: max(times, 0)) }
    return self
  }

  /// Queues a reply, by default an empty one with status 200.
  @discardableResult
  public func respond(
    status: Int = 200, headers: HTTPHeaders = [:], body: String = "", times: Int = 1
  ) -> ScriptedTransport {
    enqueue(times: times) { _ in
      TransportResponse(status: status, headers: headers, body: ResponseBody(Data(body.utf8)))
    }
  }

  /// Queues an error of the given kind.
  @discardableResult
  public func fail(_ kind: RetrieverError.Kind, times: Int = 1) -> ScriptedTransport {
    enqueue(times: times) { _ in throw RetrieverError(kind, "the script made this request fail") }
  }

  /// Queues a silence that lasts until the request is cancelled.
  @discardableResult
  public func hang(times: Int = 1) -> ScriptedTransport {
    enqueue(times: times) { _ in
      try await Monitor<Void>(()).wait { _ in false }
      throw CancellationError()
    }
  }

  /// Returns once `count` requests have arrived in all, or the task is cancelled.
  public func waitForRequests(_ count: Int = 1) async {
    _ = try? await state.wait { $0.requests.count >= count }
  }

  public func send(_ request: TransportRequest) async throws -> TransportResponse {
    let handler: Handler? = state.update { state in
      state.requests.append(request)
      return state.handlers.popFirst()
    }
    guard let handler else {
      throw RetrieverError(.noConnection, "the script has no handler left for \(request.method) \(request.url.path)")
    }
    return try await handler(request)
  }
}
