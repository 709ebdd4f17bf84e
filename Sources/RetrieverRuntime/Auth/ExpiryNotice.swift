/// Tells the app that a session has expired, once for each session.
final class ExpiryNotice: Sendable {
  private struct State {
    var handler: (@Sendable () -> Void)?
    var lastSession: Int?
  }

  private let state: Locked<State> = .init(State())

  func setHandler(_ handler: @escaping @Sendable () -> Void) {
    state.withLock { $0.handler = handler }
  }

  /// Runs the handler, unless it has already run for the session with this number.
  func post(forSession session: Int) {
    let handler: (@Sendable () -> Void)? = state.withLock { state in
      guard state.lastSession != session else { return nil }
      state.lastSession = session
      return state.handler
    }
    handler?()
  }
}
