import Foundation

/// What one call does differently from its client. Nil leaves the client's setting in force.
public struct CallOptions: Sendable {
  /// Where a callback runs.
  public struct Queue: Sendable {
    let dispatchQueue: DispatchQueue?

    /// The main queue.
    public static let main: Queue = .init(dispatchQueue: .main)
    /// Wherever the result arose.
    public static let immediate: Queue = .init(dispatchQueue: nil)
    /// The given queue.
    public static func on(_ queue: DispatchQueue) -> Queue { Queue(dispatchQueue: queue) }
  }

  /// Replace any other header of the same name.
  public var headers: HTTPHeaders
  /// Run after the client's.
  public var behaviors: [any RequestBehavior]
  /// Where the callback runs.
  public var responseQueue: Queue?
  /// Takes the place of the client's policy.
  public var retry: RetryPolicy?
  /// How long the server may stay silent during one attempt.
  public var timeout: Duration?
  /// How long the whole call may take, with its retries and waits.
  public var deadline: Duration?
  /// Sent as `Idempotency-Key` on every attempt, which lets a POST or a PATCH be retried.
  ///
  /// A key stands for one write. Once these options or a copy have sent it, a different write fails as `invalidRequest`.
  public var idempotencyKey: String? {
    get { writeKey?.text }
    set { writeKey = newValue.map(WriteKey.init) }
  }
  /// With false, the call sends one request and stops at a redirect. By default redirects are followed.
  public var followsRedirects: Bool?
  /// With false, the call fails as `noConnection` where only a cellular network is at hand. Linux ignores it.
  public var allowsCellularAccess: Bool?
  /// With false, the call fails as `noConnection` in Low Data Mode. Linux ignores it.
  public var allowsConstrainedNetworkAccess: Bool?
  /// Reopens a stream of server-sent events when it breaks or ends. By default a stream is not reopened.
  ///
  /// `maximumRetries` counts the attempts in a row that bring nothing.
  public var reconnection: RetryPolicy?
  /// How the call uses the client's cache.
  public var cache: RetrieverCachePolicy?
  /// Told how much of the body has been sent. Each attempt starts from zero.
  public var uploadProgress: (@Sendable (TransferProgress) -> Void)?
  /// Told how much of the reply has arrived. Each attempt starts from zero.
  public var downloadProgress: (@Sendable (TransferProgress) -> Void)?

  /// The idempotency key, with the write that it stands for.
  private(set) var writeKey: WriteKey?

  /// With no arguments, options that change nothing.
  public init(
    headers: HTTPHeaders = [:],
    behaviors: [any RequestBehavior] = [],
    responseQueue: Queue? = nil,
    retry: RetryPolicy? = nil,
    timeout: Duration? = nil,
    deadline: Duration? = nil,
    idempotencyKey: String? = nil,
    uploadProgress: (@Sendable (TransferProgress) -> Void)? = nil,
    downloadProgress: (@Sendable (TransferProgress) -> Void)? = nil
  ) {
    self.headers = headers
    self.behaviors = behaviors
    self.responseQueue = responseQueue
    self.retry = retry
    self.timeout = timeout
    self.deadline = deadline
    self.idempotencyKey = idempotencyKey
    self.uploadProgress = uploadProgress
    self.downloadProgress = downloadProgress
  }

  /// Options with any of the settings, those for redirects, networks, reconnection and the cache among them.
  @_disfavoredOverload
  public init(
    headers: HTTPHeaders = [:],
    behaviors: [any RequestBehavior] = [],
    responseQueue: Queue? = nil,
    retry: RetryPolicy? = nil,
    timeout: Duration? = nil,
    deadline: Duration? = nil,
    idempotencyKey: String? = nil,
    followsRedirects: Bool? = nil,
    allowsCellularAccess: Bool? = nil,
    allowsConstrainedNetworkAccess: Bool? = nil,
    reconnection: RetryPolicy? = nil,
    cache: RetrieverCachePolicy? = nil,
    uploadProgress: (@Sendable (TransferProgress) -> Void)? = nil,
    downloadProgress: (@Sendable (TransferProgress) -> Void)? = nil
  ) {
    self.init(
      headers: headers, behaviors: behaviors, responseQueue: responseQueue, retry: retry, timeout: timeout,
      deadline: deadline, idempotencyKey: idempotencyKey, uploadProgress: uploadProgress,
      downloadProgress: downloadProgress)
    self.followsRedirects = followsRedirects
    self.allowsCellularAccess = allowsCellularAccess
    self.allowsConstrainedNetworkAccess = allowsConstrainedNetworkAccess
    self.reconnection = reconnection
    self.cache = cache
  }

  /// These options combined with `other`, whose settings win.
  package func merging(_ other: CallOptions) -> CallOptions {
    var merged = self
    merged.headers.merge(other.headers)
    merged.behaviors += other.behaviors
    merged.responseQueue = other.responseQueue ?? responseQueue
    merged.retry = other.retry ?? retry
    merged.timeout = other.timeout ?? timeout
    merged.deadline = other.deadline ?? deadline
    merged.writeKey = other.writeKey ?? writeKey
    merged.reconnection = other.reconnection ?? reconnection
    merged.followsRedirects = other.followsRedirects ?? followsRedirects
    merged.allowsCellularAccess = other.allowsCellularAccess ?? allowsCellularAccess
    merged.allowsConstrainedNetworkAccess = other.allowsConstrainedNetworkAccess ?? allowsConstrainedNetworkAccess
    merged.cache = other.cache ?? cache
    merged.uploadProgress = other.uploadProgress ?? uploadProgress
    merged.downloadProgress = other.downloadProgress ?? downloadProgress
    return merged
  }
}
