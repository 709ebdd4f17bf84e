/// When and how often a failed attempt is repeated.
public struct RetryPolicy: Sendable {
  /// How many attempts may follow the first.
  public var maximumRetries: Int

  public init(maximumRetries: Int = 2) {
    self.maximumRetries = maximumRetries
  }

  /// Every call is attempted once.
  public static let never: RetryPolicy = RetryPolicy(maximumRetries: 0)
}
