import Foundation

/// When and how often a failed attempt is repeated.
///
/// A lost connection or one of `statuses` is retried, provided that the method is idempotent or the request has an
/// `Idempotency-Key`, and that its body can be sent again.
public struct RetryPolicy: Sendable {
  /// How many attempts may follow the first. The default is 2.
  public var maximumRetries: Int
  /// The wait before the first retry, which doubles for each one after. The default is half a second.
  public var initialDelay: Duration
  /// Where the doubling stops. The default is 8 seconds.
  public var maximumDelay: Duration
  /// The longest `Retry-After` to wait out. Past it the call fails at once. The default is 60 seconds.
  public var maximumRetryAfter: Duration
  /// The default is 408, 429, 500, 502, 503 and 504.
  public var statuses: Set<Int>
  /// Gives the share of each wait to use, from 0 to 1, which spreads clients out. The default is random from 0.5 to 1.
  public var jitter: @Sendable () -> Double

  /// With no arguments, the policy that a client has by default.
  public init(
    maximumRetries: Int = 2,
    initialDelay: Duration = .milliseconds(500),
    maximumDelay: Duration = .seconds(8),
    maximumRetryAfter: Duration = .seconds(60),
    statuses: Set<Int> = [408, 429, 500, 502, 503, 504],
    jitter: @escaping @Sendable () -> Double = { Double.random(in: 0.5...1) }
  ) {
    self.maximumRetries = maximumRetries
    self.initialDelay = initialDelay
    self.maximumDelay = maximumDelay
    self.maximumRetryAfter = maximumRetryAfter
    self.statuses = statuses
    self.jitter = jitter
  }

  /// Every call is attempted once.
  public static let never: RetryPolicy = .init(maximumRetries: 0)

  /// The most times that a wait is doubled. Any wait reaches `maximumDelay` long before, and the result stays finite.
  private static let maximumDoublings: Int = 62
  /// The longest wait in seconds, about 30 years, so that every wait fits an integer of milliseconds.
  private static let longestWait: TimeInterval = 1e9
  private static let millisecondsPerSecond: Double = 1000

  /// How long to wait before the next attempt, or nil to give up.
  func delay(after result: Result<TransportResponse, any Error>, retries: Int, clock: any RetrieverClock) -> Duration? {
    guard retries < maximumRetries, isTransient(result) else { return nil }

    var requested: TimeInterval = 0
    if case .success(let response) = result {
      requested = Self.retryAfter(in: response.headers, clock: clock) ?? 0
      guard requested <= maximumRetryAfter.timeInterval else { return nil }
    }
    return Self.duration(seconds: Double.maximum(requested, backoff(afterRetries: retries)))
  }

  /// Whether another attempt could end differently.
  private func isTransient(_ result: Result<TransportResponse, any Error>) -> Bool {
    switch result {
    case .success(let response):
      return statuses.contains(response.status)
    case .failure(let error):
      let failure = RetrieverError(wrapping: error)
      return failure.kind == .noConnection && !failure.forbidsRetry
    }
  }

  /// The policy's own wait in seconds, which doubles with each retry and is then scaled by the jitter.
  private func backoff(afterRetries retries: Int) -> TimeInterval {
    let doublings = min(retries, Self.maximumDoublings)
    let doubled = initialDelay.timeInterval * pow(2, Double(doublings))
    let share = Double.minimum(jitter(), 1)
    return min(doubled, maximumDelay.timeInterval) * share
  }

  /// Rounds a wait to milliseconds. The bounds keep any setting, even one that is not a number, from trapping.
  private static func duration(seconds: TimeInterval) -> Duration {
    let bounded = Double.minimum(Double.maximum(seconds, 0), longestWait)
    return .milliseconds(Int64((bounded * millisecondsPerSecond).rounded()))
  }

  /// The seconds that a reply's `Retry-After` asks for, as a number or as a date.
  private static func retryAfter(in headers: HTTPHeaders, clock: any RetrieverClock) -> TimeInterval? {
    guard let text = headers["Retry-After"]?.trimmingCharacters(in: .whitespaces) else { return nil }

    // `Double` alone would also take "nan", "1e9" and hexadecimal.
    let isPlainNumber = text.utf8.allSatisfy { "0123456789.".utf8.contains($0) }
    if isPlainNumber {
      return Double(text)
    }

    // A date is measured against the server's clock if the reply gives it, since the device's may be wrong.
    guard let date = HTTPDate.parse(text) else { return nil }
    let now = headers["Date"].flatMap(HTTPDate.parse) ?? clock.now
    return date.timeIntervalSince(now)
  }
}
