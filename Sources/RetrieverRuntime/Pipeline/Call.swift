import Foundation

/// One call from start to end: it makes the request, sends it through the stages and decodes the reply.
///
/// It is a class so that handing it on copies nothing.
final class Call: Sendable {
  typealias Response = APIResponse<any Sendable>
  typealias Outcome = Result<Response, RetrieverError>

  let context: CallContext
  let plan: UntypedCallPlan
  let settings: CallSettings
  /// The client's behaviors, then the call's own.
  let behaviors: [any RequestBehavior]
  private let environmentHeaders: HTTPHeaders
  private let stages: [any CallStage]

  init(_ plan: UntypedCallPlan, settings: CallSettings, environment: APIEnvironment, stages: [any CallStage]) {
    self.settings = settings
    self.stages = stages
    environmentHeaders = environment.headers

    let hasOwnBehaviors = !plan.options.behaviors.isEmpty
    behaviors = hasOwnBehaviors ? settings.behaviors + plan.options.behaviors : settings.behaviors
    context = CallContext(
      id: CallContext.ID(),
      operation: plan.operation,
      baseURL: plan.baseURL ?? environment.baseURL,
      isStreaming: plan.delivery.isStreaming,
      services: settings.services,
      environmentURL: environment.baseURL,
      timeout: plan.options.timeout ?? settings.timeout,
      hasOwnBehaviors: hasOwnBehaviors
    )
    self.plan = plan
  }

  /// The same call with an adjusted plan, as a cache needs before it has the call run.
  init(_ call: Call, adjustedTo plan: UntypedCallPlan) {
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

  /// Runs the call to its end, without consulting the cache.
  ///
  /// Each source of headers replaces those of the same name from the sources before it: the client, the request's own
  /// arguments, the behaviors, the options.
  ///
  /// - Parameters:
  ///   - inFlight: Where this call is recorded, and so the way for its deadline to cancel it.
  ///   - streams: Takes over a reply that is still arriving when the call ends.
  func run(inFlight: CallsInFlight, streams: OpenStreams) async -> Outcome {
    guard plan.options.cache != .cachedOnly else { return .failure(.notCached(plan.operation)) }

    let deadline = startDeadline(cancellingIn: inFlight)
    var behaviorsAwaitOutcome = false
    let outcome: Outcome
    do {
      var request = try encodeRequest()
      for behavior in behaviors {
        request.addStandingHeaders(try await behavior.headers(for: context))
      }
      applyOptions(to: &request)

      for behavior in behaviors {
        await behavior.beforeSend(request, call: context)
        behaviorsAwaitOutcome = true
      }

      let call = StageContext(self, method: request.method, deadline: deadline?.date)
      var response = try await StageChain(stages, for: call).send(request)
      guard call.accepts(response) else { throw RetrieverError(response, to: request) }

      handOverStream(in: &response, to: streams)
      let url = response.finalURL(for: request)
      outcome = .success(try decode(&response, from: url, isReported: true))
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

  /// The request as its arguments give it, with the client's headers.
  private func encodeRequest() throws -> TransportRequest {
    var request = try plan.encode(context.baseURL)
    try plan.options.writeKey?.claim(for: request)
    addClientHeaders(to: &request)
    return request
  }

  /// Adds the options' headers, which are the last, then settles what is secret and how the request travels.
  private func applyOptions(to request: inout TransportRequest) {
    request.headers.merge(plan.options.headers)
    if let key = plan.options.idempotencyKey {
      request.headers[IdempotencyKeys.header] = key
    }

    markSecrets(in: &request)
    if !context.isOwnOrigin(request.url) {
      request.stripForAnotherOrigin()
    }

    request.timeout = context.timeout
    request.followsRedirects = plan.options.followsRedirects ?? true
    request.allowsCellularAccess = plan.options.allowsCellularAccess ?? true
    request.allowsConstrainedNetworkAccess = plan.options.allowsConstrainedNetworkAccess ?? true
    request.isStream = context.isStreaming
    request.uploadProgress = plan.options.uploadProgress
    request.readsWholeReply = !context.isStreaming && plan.options.downloadProgress == nil
    request.unreadBytesLimit = plan.delivery.isFile ? nil : settings.maximumResponseSize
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

  /// Has a body that is still arriving reopen itself if the plan says so, and be closed by a reset.
  private func handOverStream(in response: inout TransportResponse, to streams: OpenStreams) {
    if let replaceStream = plan.replaceStream {
      response.body = replaceStream(response)
    }
    if response.body.data == nil {
      response.body = streams.track(response.body, id: context.id)
    }
  }

  /// Decodes a stored reply that may never be used. The client's hook hears nothing until `reportDeviations(of:)`.
  func decode(_ stored: consuming TransportResponse, from url: URL) throws -> Response {
    try decode(&stored, from: url, isReported: false)
  }

  func reportDeviations(of response: Response) {
    for deviation in response.deviations {
      settings.decodingOptions.onDeviation?(deviation)
    }
  }

  private func decode(
    _ response: inout TransportResponse, from url: URL, isReported: Bool
  ) throws -> Response {
    // A reply that arrives after a cancellation is dropped, unless it has already replaced a file.
    if !plan.delivery.isFile {
      try Task.checkCancellation()
    }

    let log = settings.deviationLog(operation: plan.operation.id, isReported: isReported)
    response.deviationLog = log

    do {
      let value = try plan.decode(response)
      var decoded = Response(
        value: value, status: response.status, headers: response.headers, url: url, deviations: log.repairs)
      decoded.redirects = response.redirects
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
      for behavior in behaviors.reversed() {
        await behavior.afterSuccess(response, call: context)
      }
    case .failure(let error):
      for behavior in behaviors.reversed() {
        await behavior.afterFailure(error, call: context)
      }
    }
  }
}
