import Foundation

/// Records the idempotency keys that reach the transport during one call.
///
/// A behavior runs inside the retries, so it may add a key that the retry stage never sees, or a new one each time.
final class IdempotencyKeys: Sendable {
  static let header: String = "Idempotency-Key"

  /// What makes two requests of one call the same request.
  private struct Identity: Equatable {
    let path: String
    let body: [TransportBody.Segment]?
  }

  private struct State {
    var firstKeys: [(request: Identity, key: String)] = []
    var lastRequestHadKey: Bool?
  }

  private let state: Locked<State> = .init(State())

  /// A request's key. An empty one counts as none.
  static func key(of request: TransportRequest) -> String? {
    guard let key = request.headers[header], !key.isEmpty else { return nil }
    return key
  }

  /// Whether the latest request to reach the transport had a key, or nil if none has reached it.
  var lastRequestHadKey: Bool? { state.withLock { $0.lastRequestHadKey } }

  /// Gives a repeated request the key that it had the first time. With a new one, the server would act twice.
  func keepingFirstKey(in request: TransportRequest) -> TransportRequest {
    state.withLock { state in
      var outgoing = request
      if let first = state.firstKeys.first(where: { $0.request == Self.identity(of: request) }) {
        outgoing.headers[Self.header] = first.key
      } else if let key = Self.key(of: request) {
        state.firstKeys.append((Self.identity(of: request), key))
      }
      state.lastRequestHadKey = Self.key(of: outgoing) != nil
      return outgoing
    }
  }

  private static func identity(of request: TransportRequest) -> Identity {
    Identity(path: request.url.path, body: request.body?.segments)
  }
}
