import Foundation

/// One call from start to end: it makes the request, sends it through the stages and decodes the reply.
///
/// It is a class so that handing it on copies nothing.
final class Call<Value: Sendable>: Sendable {
  typealias Outcome = Result<APIResponse<Value>, RetrieverError>

  let context: CallContext
  let plan: CallPlan<Value>
  private let settings: CallSettings
  private let environmentHeaders: HTTPHeaders
  private let stages: [any CallStage]
  /// The client's behaviors, then the call's own.
  private let behaviors: [any RequestBehavior]

  init(_ plan: CallPlan<Value>, settings: CallSettings, environment: APIEnvironment, stages: [any CallStage]) {
    self.plan = plan
    self.settings = settings
    self.stages = stages
    environmentHeaders = environment.headers

    let hasOwnBehaviors = !plan.options.behaviors.isEmpty
    behaviors = hasOwnBehaviors ? settings.behaviors + plan.options.behaviors : settings.behaviors
    context = CallContext(
      id: CallContext.ID(),
      operation: plan.operation,
      baseURL: plan.baseURL ?? environment.baseURL,
      clock: settings.clock,
      isStreaming: plan.delivery.isStreaming,
      transport: settings.transport,
      environmentURL: environment.baseURL,
      timeout: plan.options.timeout ?? settings.timeout,
      hasOwnBehaviors: hasOwnBehaviors
    )
  }

  /// The same call with an adjusted plan, as a cache needs before it has the call run.
  init(_ call: Call, adjustedTo plan: CallPlan<Value>) {
    self.plan = plan
    context = call.context
    settings = call.settings
    environmentHeaders = call.environmentHeaders
    stages = call.stages
    behaviors = call.behaviors
  }

  /// The headers of the configuration, and over them those of the environment.
  var clientHeaders: HTTPHeaders {
    var headers = settings.headers
    headers.merge(environmentHeaders)
    return headers
  }

  /// Runs the call to its end.
  ///
  /// - Parameters:
  ///   - inFlight: Where this call is recorded, and so the way for its deadline to cancel it.
  ///   - streams: Takes over a reply that is still arriving when the call ends.
  func run(inFlight: CallsInFlight, streams: OpenStreams) async -> Outcome {
    let deadline = startDeadline(cancellingIn: inFlight)
    var behaviorsAwaitOutcome = false
    let outcome: Outcome
    do {
      let request = try await makeRequest()
      for behavior in behaviors {
        await behavior.beforeSend(request, call: context)
        behaviorsAwaitOutcome = true
      }

      var response = try await send(request, until: deadline?.date)
      if let replaceStream = plan.replaceStream {
        response.body = replaceStream(response)
      }
      if response.body.data == nil {
        response.body = streams.track(response.body, id: context.id)
      }
      let url = response.finalURL(for: request)
      outcome = .success(try decode(response, from: url, reportingTo: settings.decodingOptions.onDeviation))
    } catch {
      outcome = .failure(failure(for: error, deadline: deadline))
    }

    await deadline?.stop()
    if behaviorsAwaitOutcome {
      await report(outcome)
    }
    return outcome
  }

  private func startDeadline(cancellingIn inFlight: CallsInFlight) -> Deadline? {
    guard let limit = plan.options.deadline ?? settings.deadline else { return nil }
    let id = context.id
    return Deadline(limit, clock: context.clock) { inFlight.cancel(id) }
  }

  /// Encodes the request, and adds what the client, the behaviors and the options give it.
  private func makeRequest() async throws -> TransportRequest {
    var request = try plan.encode(context.baseURL)
    try plan.options.writeKey?.claim(for: request)

    // Each source of headers replaces those of the same name from the sources before it.
    addClientHeaders(to: &request)
    for behavior in behaviors {
      request.addStandingHeaders(try await behavior.headers(for: context))
    }
    request.headers.merge(plan.options.headers)
    if let key = plan.options.idempotencyKey {
      request.headers[IdempotencyKeys.header] = key
    }

    markSecrets(in: &request)
    if !context.isOwnOrigin(request.url) {
      request.leaveOrigin()
    }

    request.timeout = context.timeout
    request.followsRedirects = plan.options.followsRedirects ?? true
    request.allowsCellularAccess = plan.options.allowsCellularAccess ?? true
    request.allowsConstrainedNetworkAccess = plan.options.allowsConstrainedNetworkAccess ?? true
    request.isStream = context.isStreaming
    request.uploadProgress = plan.options.uploadProgress
    request.readsWholeReply = !context.isStreaming && plan.options.downloadProgress == nil
    request.unreadBytesLimit = plan.delivery.isFile ? nil : settings.maximumResponseSize
    return request
  }

  func markSecrets(in request: inout TransportRequest) {
    for stage in stages {
      stage.markSecrets(in: &request)
    }
  }

  /// Adds the headers of the client and of its environment. The request's own headers win over both.
  private func addClientHeaders(to request: inout TransportRequest) {
    guard !settings.headers.isEmpty || !environmentHeaders.isEmpty else { return }

    let ownHeaders = request.headers
    request.headers = HTTPHeaders()
    request.addStandingHeaders(clientHeaders)
    request.headers.merge(ownHeaders)
  }

  /// Sends the request through the stages, and turns a failing status into an error.
  private func send(_ request: TransportRequest, until deadline: Date?) async throws -> TransportResponse {
    let call = StageContext(
      plan: plan, settings: settings, context: context, behaviors: behaviors, method: request.method, deadline: deadline
    )
    let response = try await StageChain(stages, for: call).send(request)
    guard call.accepts(response) else {
      throw RetrieverError(response, to: request)
    }
    return response
  }

  /// Decodes a stored reply that may never be used. The client's hook hears nothing until `reportDeviations(of:)`.
  func decode(_ response: TransportResponse, from url: URL) throws -> APIResponse<Value> {
    try decode(response, from: url, reportingTo: nil)
  }

  func reportDeviations(of response: APIResponse<Value>) {
    for deviation in response.deviations {
      settings.decodingOptions.onDeviation?(deviation)
    }
  }

  private func decode(
    _ response: TransportResponse, from url: URL, reportingTo hook: DeviationLog.Hook?
  ) throws -> APIResponse<Value> {
    // A reply that arrives after a cancellation is dropped, unless it has already replaced a file.
    if !plan.delivery.isFile {
      try Task.checkCancellation()
    }

    var options = settings.decodingOptions
    options.onDeviation = hook
    let log = DeviationLog(operation: plan.operation.id, options: options)
    var response = response
    response.deviationLog = log

    do {
      let value = try plan.decode(response)
      var decoded = APIResponse(value: value, status: response.status, headers: response.headers, url: url)
      decoded.redirects = response.redirects
      decoded.deviations = log.repairs
      return decoded
    } catch {
      var failure = error as? RetrieverError ?? RetrieverError(.decoding, "\(error)", underlying: error)
      failure.status = response.status
      failure.headers = response.headers
      failure.body = response.body.data
      response.decoder.report(failure)
      throw failure
    }
  }

  /// The error that the caller sees. A cancelled call reports why it was cancelled, whatever that made it throw.
  func failure(for error: any Error, deadline: Deadline?) -> RetrieverError {
    var failure: RetrieverError
    if Task.isCancelled {
      failure = deadline?.error ?? .cancelled
    } else {
      failure = RetrieverError(wrapping: error)
    }
    failure.operation = plan.operation.id
    failure.decodingOptions = settings.decodingOptions.strict
    return failure
  }

  /// Tells the behaviors how the call ended, the last one first.
  private func report(_ outcome: Outcome) async {
    switch outcome {
    case .success(let response):
      let untyped = response.map { $0 as any Sendable }
      for behavior in behaviors.reversed() {
        await behavior.afterSuccess(untyped, call: context)
      }
    case .failure(let error):
      for behavior in behaviors.reversed() {
        await behavior.afterFailure(error, call: context)
      }
    }
  }
}
