/// A result that arrives once and that any number of tasks wait for.
package final class SharedResult<Value: Sendable>: Sendable {
  private let outcome: Monitor<Result<Value, any Error>?> = .init(nil)

  package init() {}

  var isResolved: Bool { outcome.current != nil }

  /// Waits for the result. Throws `CancellationError` as soon as the waiting task is cancelled.
  package var value: Value {
    get async throws {
      guard let result = try await outcome.wait(until: { $0 != nil }) else { throw CancellationError() }
      return try result.get()
    }
  }

  /// Hands the result to all who wait. Only the first result counts.
  package func resolve(_ result: Result<Value, any Error>) {
    outcome.update { $0 = $0 ?? result }
  }
}
