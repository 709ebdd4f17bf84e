import Foundation

/// What a `TokenKeeper` knows about its token at one moment.
struct TokenState {
  var token: HeldToken?
  /// Whether the server has answered this token with a 401.
  var isRejected: Bool = false
  /// Grows when the token changes and when a refresh fails.
  var generation: Int = 0
  /// Earlier generations belong to a user who has signed out.
  var firstGeneration: Int = 0
  /// The generation in which the token last changed. The app is told only once that it has expired.
  var session: Int = 0
  /// Why the latest refresh failed.
  var failure: FailedRefresh?
  /// The refresh that is under way.
  var running: RunningRefresh?
  /// The latest write to the stores. Each waits for the one before, so that a save cannot land after a sign-out.
  var lastWrite: Task<Void, any Error>?

  var isRefreshing: Bool { running != nil }

  /// The token in the form that an attempt is given.
  var issued: IssuedToken? {
    token.map { IssuedToken(value: $0.value, nonBearerType: $0.nonBearerType, generation: generation) }
  }

  /// Whether there is a token that has been neither rejected nor outlived.
  func hasUsableToken(by clock: any RetrieverClock) -> Bool {
    guard let token, !isRejected else { return false }
    guard let expiry = token.expiry else { return true }
    return clock.now < expiry
  }

  /// Starts a new generation with another token.
  mutating func replaceToken(with newToken: HeldToken?) {
    token = newToken
    isRejected = false
    failure = nil
    generation += 1
    session = generation
  }

  /// Starts a new generation with the same token, so that requests which were already out share the failure.
  mutating func recordFailure(_ failed: FailedRefresh) {
    failure = failed
    generation += 1
  }
}

/// A token, with what is known about it.
struct HeldToken: Sendable {
  let value: String
  /// When to stop using it.
  var expiry: Date?
  /// Its type, if that is one that is no bearer token.
  var nonBearerType: String?
}

/// How a refresh failed.
struct FailedRefresh: Error {
  let error: RetrieverError
  /// The timeout of the call that started the refresh.
  let timeout: Duration

  /// Whether another call shares the failure. One that would have waited longer for the server tries for itself.
  func isShared(by call: CallContext) -> Bool {
    error.kind != .timeout || call.timeout <= timeout
  }
}

/// A refresh with the task that runs it.
struct RunningRefresh: Sendable {
  let pending: PendingToken
  let task: Task<Void, Never>
}

/// The token that a refresh will produce, which any number of calls can wait for.
struct PendingToken: Sendable {
  let refresh: TokenRefresh = .init()
  private let result: SharedResult<IssuedToken?> = .init()

  var token: IssuedToken? {
    get async throws { try await result.value }
  }

  /// Ends the refresh and wakes its waiters. Only the first outcome counts.
  func finish(_ outcome: Result<IssuedToken?, any Error>) {
    refresh.finish()
    result.resolve(outcome)
  }
}
