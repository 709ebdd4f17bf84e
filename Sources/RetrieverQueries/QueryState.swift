import RetrieverRuntime

/// All that a query or a list shows at one moment.
public struct QueryState<Value: Sendable>: Sendable {
  /// A query's value, or a list's items. Nil until something has loaded.
  public internal(set) var value: Value?
  /// Why the latest load failed, until one succeeds.
  public internal(set) var error: RetrieverError?
  /// Whether a load is under way.
  public internal(set) var isLoading: Bool = false
  /// Whether the server has yet to confirm the value.
  public internal(set) var isStale: Bool = false
  /// Whether a list has another page. Always false for a query.
  public internal(set) var hasMore: Bool = false
}
