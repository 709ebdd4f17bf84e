/// Where the value of a response came from. More may be added, so a `switch` needs a `default`.
public struct RetrieverReplySource: Hashable, Sendable, CustomStringConvertible {
  /// The name of the constant, such as `network`.
  public let description: String

  /// The server sent it.
  public static let network: Self = .init(description: "network")
  /// It was stored, and the server confirmed it with a 304.
  public static let revalidated: Self = .init(description: "revalidated")
  /// It was stored, and the server did not confirm it for this call.
  public static let cache: Self = .init(description: "cache")
}
