/// A place where a reply departs from the spec. It never holds the value there, which may be a secret.
public struct RetrieverDeviation: Hashable, Sendable, CustomStringConvertible {
  /// What came of a deviation. More may be added, so a `switch` needs a `default`.
  public struct Outcome: Hashable, Sendable, CustomStringConvertible {
    public let description: String

    /// The nearest optional was read as nil.
    public static let readAsNil: Outcome = .init(description: "read as nil")
    /// The nearest list element, map entry or stream event was left out.
    public static let dropped: Outcome = .init(description: "dropped")
    /// The call or the stream failed.
    public static let failed: Outcome = .init(description: "failed")
    /// The reply needed more repairs than are reported, and this report stands for the rest.
    public static let truncated: Outcome = .init(description: "truncated")
  }

  /// How many repairs of one reply are reported each by itself.
  static let reportLimit: Int = 100

  /// The `operationId` of the call.
  public let operation: String
  /// The value that does not fit, or the key that is missing, as in `$.dogs[3].cost`. In a stream, `$` is the event.
  public let path: String
  /// What is wrong there, in words.
  public let reason: String
  /// What the client did about it.
  public let outcome: Outcome

  public var description: String { "\(operation): \(reason), at \(path) (\(outcome))" }
}
