/// One run of the code that obtains a token.
///
/// That code may make calls itself, while other calls wait for its token. This type tells the two kinds apart, so
/// that neither a credential nor a behavior makes a refresh wait for a call that is waiting for the refresh.
final class TokenRefresh: Sendable {
  /// The refresh that the current task works for.
  static let current: TaskLocal<TokenRefresh?> = .init(wrappedValue: nil)

  /// For each refresh, the other refreshes that it waits for.
  private static let dependencies: Locked<[ObjectIdentifier: [TokenRefresh]]> = .init([:])

  /// Whether the current task works for an unfinished refresh. If so, it must not queue behind other calls.
  static var isUnderWay: Bool {
    guard let refresh = current.get() else { return false }
    return !refresh.isFinished.current
  }

  private let isFinished: Locked<Bool> = .init(false)

  /// Notes that the current task is about to wait for this refresh. Returns false if it would be waiting for itself.
  @discardableResult
  func addWaiter() -> Bool {
    guard let waiter = Self.current.get() else { return true }

    return Self.dependencies.withLock { dependencies in
      // A task that outlives its refresh is an ordinary waiter.
      guard !waiter.isFinished.current else { return true }
      guard !depends(on: waiter, in: dependencies) else { return false }

      dependencies[ObjectIdentifier(waiter), default: []].append(self)
      return true
    }
  }

  func finish() {
    isFinished.withLock { $0 = true }
    Self.dependencies.withLock { $0[ObjectIdentifier(self)] = nil }
  }

  /// Whether this refresh is the other one, or waits for it directly or through further refreshes.
  private func depends(on other: TokenRefresh, in dependencies: [ObjectIdentifier: [TokenRefresh]]) -> Bool {
    let awaited = dependencies[ObjectIdentifier(self)] ?? []
    return self === other || awaited.contains { $0.depends(on: other, in: dependencies) }
  }
}
