/// How one call uses the client's cache.
public struct RetrieverCachePolicy: Hashable, Sendable, CustomStringConvertible {
  public let description: String

  /// Follows the server's headers. This is the default.
  public static let standard: Self = .init(description: "standard")
  /// Also gives an expired reply when the server cannot be reached, unless the server forbade that.
  public static let staleIfOffline: Self = .init(description: "staleIfOffline")
  /// Always asks the server, which may answer that the stored reply still holds.
  public static let revalidate: Self = .init(description: "revalidate")
  /// Ignores the stored reply, and stores the new one.
  public static let reload: Self = .init(description: "reload")
  /// Gives the stored reply however old it is, or fails as `notCached`. It never sends a request.
  public static let cachedOnly: Self = .init(description: "cachedOnly")
  /// Neither uses a stored reply nor stores one.
  public static let bypass: Self = .init(description: "bypass")
}

extension RetrieverError.Kind {
  /// The call was to use the cache only, which has no reply for it.
  public static let notCached: Self = .init(description: "notCached")
}
