/// Where an app keeps a token, such as the keychain.
public protocol TokenStore: Sendable {
  /// The token, or nil when nobody is signed in. It is read for every attempt.
  func token() async throws -> String?

  /// Replaces the token, or with nil removes it. `reset()` cannot fail, so it ignores an error from here.
  func setToken(_ token: String?) async throws
}

/// Keeps a token until the process ends.
public final class MemoryTokenStore: TokenStore {
  private let stored: Redacted<Locked<String?>>
  private let onChange: @Sendable (String?) -> Void

  /// A store that starts with the given token, or empty.
  public convenience init(_ token: String? = nil) {
    self.init(token) { _ in }
  }

  init(_ token: String?, onChange: @escaping @Sendable (String?) -> Void) {
    stored = Redacted(Locked(token))
    self.onChange = onChange
  }

  public func token() -> String? { stored.value.current }

  public func setToken(_ token: String?) {
    stored.value.withLock { $0 = token }
    onChange(token)
  }
}
