import Foundation

/// What every generated client can do, besides its method for each operation.
///
/// Copies of a client share its environment, its credentials and its calls in flight.
public protocol APIClient: Sendable {
  /// Private to generated code.
  var _core: _ClientCore { get set }
}

extension APIClient {
  /// The server that calls go to. A change applies to calls that start afterwards.
  public var environment: APIEnvironment {
    get { _core.pipeline.environment.current }
    nonmutating set { _core.pipeline.environment.withLock { $0 = newValue } }
  }

  /// A copy of the client whose calls use these options, as in `client.with(options).getDogs()`.
  public func with(_ options: CallOptions) -> Self {
    var copy = self
    copy._core.options = _core.options.merging(options)
    return copy
  }

  /// A copy of the client whose calls, and credentials, go to this server whatever the spec or the environment says.
  public func with(baseURL: URL) -> Self {
    var copy = self
    copy._core.fixedBaseURL = baseURL
    return copy
  }

  /// For signing out: cancels what is in flight, and clears what the cache, credentials and behaviors hold.
  public func reset() async { await _core.pipeline.reset() }

  /// Sends a request and returns its decoded result.
  public func send<Request: APIRequest>(
    _ request: Request, options: CallOptions? = nil
  ) async throws(RetrieverError) -> Request.Output {
    let core = _core
    return try await core.pipeline.value(of: core.plan(request, options: options))
  }

  /// Sends a request and returns its decoded result with the status and headers.
  public func response<Request: APIRequest>(
    for request: Request, options: CallOptions? = nil
  ) async throws(RetrieverError) -> APIResponse<Request.Output> {
    var plan = _core.plan(request, options: options)
    // The body of a redirect is no value of any other type.
    plan.untyped.returnsRedirects = Request.Output.self == Data.self
    return try await _core.pipeline.perform(plan)
  }

  /// Starts a request at once. `completion` runs exactly once, on the response queue.
  @discardableResult
  public func send<Request: APIRequest>(
    _ request: Request, options: CallOptions? = nil, completion: @escaping CallCompletion<Request.Output>
  ) -> CallTask {
    _core.pipeline.start(_core.plan(request, options: options)) { completion($0.map(\.value)) }
  }

  /// Starts a request at once. `onMain` runs exactly once, on the main actor, whatever the response queue is.
  @discardableResult
  public func send<Request: APIRequest>(
    _ request: Request, options: CallOptions? = nil,
    onMain: @escaping @MainActor @Sendable (Result<Request.Output, RetrieverError>) -> Void
  ) -> CallTask {
    var onMainQueue = options ?? CallOptions()
    onMainQueue.responseQueue = .main
    return send(request, options: onMainQueue) { result in MainActor.assumeIsolated { onMain(result) } }
  }

  /// Sends a request and returns the body of a successful reply undecoded, as for a media type with no method.
  public func data(
    for request: some APIRequest, options: CallOptions? = nil
  ) async throws(RetrieverError) -> APIResponse<Data> {
    var plan = _core.plan(request, options: options) { $0.body.data ?? Data() }
    plan.delivery = .collect
    plan.untyped.returnsRedirects = true
    return try await _core.pipeline.perform(plan)
  }

  /// Writes the body of a successful reply to a file, which is created or replaced only once the body is whole.
  ///
  /// A file that is replaced keeps its permissions. An empty 202, 204 or 205 leaves the destination as it is.
  @discardableResult
  public func download(
    _ request: some APIRequest, to destination: URL, options: CallOptions? = nil
  ) async throws(RetrieverError) -> APIResponse<URL> {
    var plan = _core.plan(request, options: options) { _ in destination }
    plan.delivery = .file(destination)
    return try await _core.pipeline.perform(plan)
  }
}

/// The callback of a call.
public typealias CallCompletion<Value> = @Sendable (Result<Value, RetrieverError>) -> Void
