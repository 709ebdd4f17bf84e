import Foundation

/// How a client sends all of its calls.
public struct ClientConfiguration: Sendable {
  public var transport: any HTTPTransport
  /// Run for every call, before the call's own.
  public var behaviors: [any RequestBehavior]
  /// Where callbacks run. With nil they run wherever the result arose.
  public var responseQueue: DispatchQueue?
  /// Sent with every call, unless the call sets a header of the same name.
  public var headers: HTTPHeaders
  public var retry: RetryPolicy
  /// How long the server may stay silent during one attempt.
  public var timeout: Duration
  /// How long a whole call may take, with its retries and waits.
  public var deadline: Duration?
  /// The most bytes of one reply to hold, counted after decompression. Downloads to a file have no limit.
  public var maximumResponseSize: Int
  public var clock: any RetrieverClock

  public init(
    transport: any HTTPTransport = URLSessionTransport.shared,
    behaviors: [any RequestBehavior] = [],
    responseQueue: DispatchQueue? = .main,
    headers: HTTPHeaders = [:],
    retry: RetryPolicy = RetryPolicy(),
    timeout: Duration = .seconds(60),
    deadline: Duration? = nil,
    maximumResponseSize: Int = 256 << 20,
    clock: any RetrieverClock = SystemClock()
  ) {
    self.transport = transport
    self.behaviors = behaviors
    self.responseQueue = responseQueue
    self.headers = headers
    self.retry = retry
    self.timeout = timeout
    self.deadline = deadline
    self.maximumResponseSize = maximumResponseSize
    self.clock = clock
  }
}
