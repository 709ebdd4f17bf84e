import Foundation

/// Lets GETs with the same URL and headers share one request while it is in flight. Nothing is cached.
///
/// Each call decodes the reply for itself. If the call that sent the request is cancelled, another sends it again.
/// Streams, downloads and calls with behaviors of their own are never shared, and no GET joins one that began before a
/// write ended. List it after any behavior that adds credentials.
public final class SharingBehavior: RequestBehavior {
  struct Key: Hashable {
    let url: URL
    let headers: [String]
  }

  /// A reply of nil means that the sender was cancelled.
  typealias Flight = (reply: SharedResult<TransportResponse?>, callCount: Int)

  let flights: Monitor<[Key: Flight]> = Monitor([:])

  /// Give each client its own.
  public init() {}

  public func intercept(_ request: TransportRequest, call: CallContext, next: @escaping Next) async throws
    -> TransportResponse
  {
    guard request.method == .get else {
      defer { if request.method != .head { reset() } }
      return try await next(request)
    }
    // A call's own behaviors may yet add a credential, and a request that a refresh would join may be waiting for it.
    guard request.body == nil, !call.isStreaming, !call.hasOwnBehaviors, !Refresh.isUnderWay else {
      return try await next(request)
    }
    let key: Key = Key(url: request.url, headers: request.headers.map { $0.name.lowercased() + ":" + $0.value })
    while true {
      let flight: Flight = flights.update { flights in
        let joined: Flight = (flights[key]?.reply ?? SharedResult(), (flights[key]?.callCount ?? 0) + 1)
        flights[key] = joined
        return joined
      }
      if flight.callCount == 1 { return try await send(request, key: key, sharing: flight.reply, next: next) }
      if let response = try await flight.reply.value { return response }
    }
  }

  public func reset() {
    flights.update { $0 = [:] }
  }

  private func send(
    _ request: TransportRequest, key: Key, sharing reply: SharedResult<TransportResponse?>, next: Next
  ) async throws -> TransportResponse {
    var outcome: Result<TransportResponse?, any Error> = .success(nil)
    defer {
      flights.update { if $0[key]?.reply === reply { $0[key] = nil } }
      reply.resolve(outcome)
    }
    do {
      let response: TransportResponse = try await next(request)
      outcome = .success(response)
      return response
    } catch {
      if !Task.isCancelled { outcome = .failure(error) }
      throw error
    }
  }
}
