import Foundation

/// A decoded value with the status and headers that it came with.
public struct APIResponse<Value: Sendable>: Sendable {
  /// What the operation's own method returns.
  public let value: Value
  /// The status of the last reply, after any redirects and retries.
  public internal(set) var status: Int
  /// A request's `Headers` type reads the documented ones from these.
  public internal(set) var headers: HTTPHeaders
  /// The URL that was requested, or the one that the last redirect led to.
  ///
  /// It lacks the query parameters of the spec's security schemes, and any change made by a behavior's `intercept`.
  public let url: URL
  /// Whether the value came from the server or from the client's cache.
  public internal(set) var source: RetrieverReplySource
  /// Whether the cache gave a value that has expired, or that a write may have changed.
  public internal(set) var isStale: Bool
  /// What tolerant decoding left out of the value. The repairs of a stream's events go only to `onDeviation`.
  public internal(set) var deviations: [RetrieverDeviation]
  /// The redirects that led to the reply.
  package var redirects: RedirectTrail = .init()

  /// Creates a response for a test or a preview. By default it is a 200 from the network.
  public init(
    value: Value, status: Int = 200, headers: HTTPHeaders = [:], url: URL, source: RetrieverReplySource = .network,
    isStale: Bool = false, deviations: [RetrieverDeviation] = []
  ) {
    self.value = value
    self.status = status
    self.headers = headers
    self.url = url
    self.source = source
    self.isStale = isStale
    self.deviations = deviations
  }

  /// The same reply with another value.
  package func map<Other>(_ transform: (Value) -> Other) -> APIResponse<Other> {
    var other = APIResponse<Other>(
      value: transform(value), status: status, headers: headers, url: url, source: source, isStale: isStale,
      deviations: deviations)
    other.redirects = redirects
    return other
  }
}

extension APIResponse: CustomReflectable {
  /// Shows no URL, since the target of a redirect may be signed.
  public var customMirror: Mirror {
    let children: KeyValuePairs<String, Any> = [
      "value": value, "status": status, "headers": headers, "source": source, "isStale": isStale,
      "deviations": deviations,
    ]
    return Mirror(self, children: children, displayStyle: .struct)
  }
}
