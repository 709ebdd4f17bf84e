import Foundation

/// Runs one call through its behaviors, from encoding to decoding.
final class Call<Value: Sendable>: Sendable {
  let context: CallContext
  private let plan: CallPlan<Value>
  private let configuration: ClientConfiguration
  private let environment: APIEnvironment
  private let behaviors: [any RequestBehavior]
  private let interceptors: [any RequestBehavior]

  init(
    _ plan: CallPlan<Value>, _ configuration: ClientConfiguration, _ environment: APIEnvironment,
    _ authenticator: (any RequestBehavior)?
  ) {
    self.plan = plan
    self.configuration = configuration
    self.environment = environment
    behaviors = configuration.behaviors + plan.options.behaviors
    interceptors = if let authenticator { [authenticator] + behaviors } else { behaviors }
    let isStreaming: Bool = if case .collect = plan.delivery { false } else { true }
    context = CallContext(
      id: CallContext.ID(), operation: plan.operation, baseURL: plan.baseURL ?? environment.baseURL,
      clock: configuration.clock, isStreaming: isStreaming, transport: configuration.transport,
      timeout: plan.options.timeout ?? configuration.timeout)
  }

  func run() async -> Result<APIResponse<Value>, RetrieverError> {
    let request: TransportRequest
    do { request = try await prepare() } catch { return .failure(failure(error)) }
    for behavior in behaviors { await behavior.beforeSend(request, call: context) }
    do {
      let response: APIResponse<Value> = try decode(try await send(request, from: 0))
      for behavior in behaviors.reversed() {
        let erased: APIResponse<any Sendable> = APIResponse(
          value: response.value, status: response.status, headers: response.headers)
        await behavior.afterSuccess(erased, call: context)
      }
      return .success(response)
    } catch {
      let failure: RetrieverError = failure(error)
      for behavior in behaviors.reversed() { await behavior.afterFailure(failure, call: context) }
      return .failure(failure)
    }
  }

  private func prepare() async throws -> TransportRequest {
    var request: TransportRequest = try plan.encode(context.baseURL)
    var headers: HTTPHeaders = HTTPHeaders()
    // Standing headers often hold keys, so they stay with their own server.
    if request.url.hasSameOrigin(as: context.baseURL) {
      headers = configuration.headers
      headers.merge(environment.headers)
    }
    headers.merge(request.headers)
    for behavior in behaviors { headers.merge(try await behavior.headers(for: context)) }
    headers.merge(plan.options.headers)
    if let key = plan.options.idempotencyKey { headers["Idempotency-Key"] = key }
    request.headers = headers
    request.timeout = plan.options.timeout ?? configuration.timeout
    request.uploadProgress = plan.options.uploadProgress
    request.unreadBytesLimit = if case .file = plan.delivery { nil } else { configuration.maximumResponseSize }
    return request
  }

  private func send(_ request: TransportRequest, from index: Int) async throws -> TransportResponse {
    guard index < interceptors.count else { return try await attempt(request) }
    return try await interceptors[index].intercept(request, call: context) { try await self.send($0, from: index + 1) }
  }

  /// Reads the body here, so that a connection lost halfway counts as a failed attempt.
  private func attempt(_ request: TransportRequest) async throws -> TransportResponse {
    try Task.checkCancellation()
    try request.headers.validate()
    var response: TransportResponse = try await configuration.transport.send(request)
    response.body = try await BodyReceiver.receive(
      response, as: plan.delivery, limit: configuration.maximumResponseSize, progress: plan.options.downloadProgress)
    return response
  }

  private func decode(_ response: TransportResponse) throws -> APIResponse<Value> {
    guard response.isSuccess || plan.acceptedStatuses.contains(response.status) else {
      throw RetrieverError(status: response.status, headers: response.headers, body: response.body.data)
    }
    do {
      return APIResponse(value: try plan.decode(response), status: response.status, headers: response.headers)
    } catch {
      var failure: RetrieverError = error as? RetrieverError ?? RetrieverError(.decoding, "\(error)", underlying: error)
      failure.status = response.status
      failure.headers = response.headers
      failure.body = response.body.data
      throw failure
    }
  }

  private func failure(_ error: any Error) -> RetrieverError {
    var failure: RetrieverError = Task.isCancelled ? .cancelled : RetrieverError(wrapping: error)
    failure.operation = plan.operation.id
    return failure
  }
}
