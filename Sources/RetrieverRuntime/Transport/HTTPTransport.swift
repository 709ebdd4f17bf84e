/// Carries one request to a server and brings back its reply.
public protocol HTTPTransport: Sendable {
  /// Returns once the status and headers have arrived, whatever the status. The body may still be on its way.
  ///
  /// Throw a `RetrieverError` to choose the kind that the caller sees, and stop promptly when the task is cancelled.
  func send(_ request: TransportRequest) async throws -> TransportResponse
}
