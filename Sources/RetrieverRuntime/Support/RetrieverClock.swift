import Foundation

/// The time that retries, deadlines and caches go by. Tests supply their own, so that they never wait.
public protocol RetrieverClock: Sendable {
  /// The current time.
  var now: Date { get }

  /// Waits, and throws `CancellationError` as soon as the task is cancelled.
  func sleep(for duration: Duration) async throws
}

/// Real time.
public struct SystemClock: RetrieverClock {
  public init() {}

  public var now: Date { Date() }

  public func sleep(for duration: Duration) async throws {
    // `Task.sleep` traps on a duration near the limit of its type.
    try await Task.sleep(for: min(duration, .seconds(Int32.max)))
  }
}

extension Duration {
  package var timeInterval: TimeInterval {
    Double(components.seconds) + Double(components.attoseconds) / 1e18
  }
}
