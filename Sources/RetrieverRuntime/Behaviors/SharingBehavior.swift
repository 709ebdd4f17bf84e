import Foundation

/// Lets GETs with the same URL, headers and timeout share one request while it is in flight. Nothing is cached.
///
/// Each call decodes the reply for itself. If the call that sent the request is cancelled, another sends it again.
/// Streams, downloads and calls with behaviors of their own are never shared, and no GET joins one that began before a
/// write ended. List it after any behavior that adds credentials.
public final class SharingBehavior: RequestBehavior {
  /// What two GETs must have in common to share a request.
  struct Key: Hashable {
    let url: URL
    let headers: [String]
    let timeout: Duration
    let followsRedirects: Bool
    let allowsCellularAccess: Bool
    let allowsConstrainedNetworkAccess: Bool

    init(_ request: TransportRequest) {
      url = request.url
      headers = request.headers.map { $0.name.lowercased() + ":" + $0.value }
      timeout = request.timeout
      followsRedirects = request.followsRedirects
      allowsCellularAccess = request.allowsCellularAccess
      allowsConstrainedNetworkAccess = request.allowsConstrainedNetworkAccess
    }
  }

  /// A request that is in flight.
  struct SharedRequest {
    /// The reply, or nil if the call that sent the request was cancelled.
    let reply: SharedResult<TransportResponse?> = .init()
    /// How many calls have joined, counting the one that sends it.
    var callCount: Int = 0
  }

  let inFlight: Monitor<[Key: SharedRequest]> = .init([:])

  /// Give each client its own.
  public init() {}

  public func intercept(_ request: TransportRequest, call: CallContext, next: @escaping Next) async throws
    -> TransportResponse
  {
    let isWrite = request.method != .get && request.method != .head
    if isWrite {
      // A GET that is in flight when the write ends may bring back what the write changed.
      defer { reset() }
      return try await next(request)
    }
    guard canShare(request, call: call) else { return try await next(request) }

    let key = Key(request)
    while true {
      let shared = join(key)
      let isFirst = shared.callCount == 1
      if isFirst {
        return try await send(request, key: key, sharing: shared.reply, next: next)
      }
      if let response = try await shared.reply.value {
        return response
      }
    }
  }

  public func reset() {
    inFlight.update { $0 = [:] }
  }

  private func canShare(_ request: TransportRequest, call: CallContext) -> Bool {
    let isPlainGet = request.method == .get && request.body == nil && !call.isStreaming
    // A call's own behaviors may yet add a credential. A request that a refresh would join may be waiting for it.
    return isPlainGet && !call.hasOwnBehaviors && !TokenRefresh.isUnderWay
  }

  /// Adds a call to the request with this key, which is new if none is in flight.
  private func join(_ key: Key) -> SharedRequest {
    inFlight.update { requests in
      var shared = requests[key] ?? SharedRequest()
      shared.callCount += 1
      requests[key] = shared
      return shared
    }
  }

  /// Sends a request, and passes its outcome to the calls that have joined it.
  private func send(
    _ request: TransportRequest, key: Key, sharing reply: SharedResult<TransportResponse?>, next: Next
  ) async throws -> TransportResponse {
    do {
      let response = try await next(request)
      finish(key, reply: reply, with: .success(response))
      return response
    } catch {
      finish(key, reply: reply, with: Task.isCancelled ? .success(nil) : .failure(error))
      throw error
    }
  }

  private func finish(
    _ key: Key, reply: SharedResult<TransportResponse?>, with outcome: Result<TransportResponse?, any Error>
  ) {
    inFlight.update { requests in
      // After a write, the key may belong to a newer request.
      guard requests[key]?.reply === reply else { return }
      requests[key] = nil
    }
    reply.resolve(outcome)
  }
}
