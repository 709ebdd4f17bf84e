/// Asks the system for time to finish work after the app leaves the screen.
@MainActor
public protocol BackgroundTaskProvider: Sendable {
  /// Returns an identifier for `endTask`, or nil when no time is granted.
  func beginTask(named name: String, onExpiry: @escaping @MainActor @Sendable () -> Void) -> Int?

  /// Called exactly once for each identifier.
  func endTask(_ identifier: Int)
}

/// Keeps the app running in the background until each call has ended, or its time has expired.
public struct BackgroundTaskBehavior: RequestBehavior {
  private let provider: any BackgroundTaskProvider
  private let identifiers: Locked<[CallContext.ID: Int]> = .init([:])

  /// With UIKit, use `init(application:)`.
  public init(provider: some BackgroundTaskProvider) {
    self.provider = provider
  }

  public func beforeSend(_ request: TransportRequest, call: CallContext) async { await begin(call) }

  public func afterSuccess(_ response: APIResponse<any Sendable>, call: CallContext) async { await end(call.id) }

  public func afterFailure(_ error: RetrieverError, call: CallContext) async { await end(call.id) }

  @MainActor
  private func begin(_ call: CallContext) {
    let id = call.id
    // The task also ends on expiry, since the system kills an app that keeps one longer.
    let identifier = provider.beginTask(named: call.operation.id) { end(id) }
    identifiers.withLock { $0[id] = identifier }
  }

  @MainActor
  private func end(_ id: CallContext.ID) {
    guard let identifier = identifiers.withLock({ $0.removeValue(forKey: id) }) else { return }
    provider.endTask(identifier)
  }
}
