import Foundation

/// Counts the calls in flight, and reports when the first starts and when the last ends.
public final class ActivityBehavior: RequestBehavior {
  private let calls: Locked<Int> = .init(0)
  private let onChange: @MainActor @Sendable (Bool) -> Void

  /// `onChange` receives true for busy and false for idle, strictly in turn.
  public init(onChange: @escaping @MainActor @Sendable (_ isBusy: Bool) -> Void) {
    self.onChange = onChange
  }

  /// How many calls are in flight, including those that wait for a retry or a throttle.
  public var count: Int { calls.current }

  public func beforeSend(_ request: TransportRequest, call: CallContext) { add(1) }

  public func afterSuccess(_ response: APIResponse<any Sendable>, call: CallContext) { add(-1) }

  public func afterFailure(_ error: RetrieverError, call: CallContext) { add(-1) }

  private func add(_ change: Int) {
    calls.withLock { calls in
      let wasBusy = calls > 0
      calls += change
      let isBusy = calls > 0

      // The report is queued under the lock, so that reports cannot overtake each other.
      if isBusy != wasBusy {
        DispatchQueue.main.async { self.onChange(isBusy) }
      }
    }
  }
}
