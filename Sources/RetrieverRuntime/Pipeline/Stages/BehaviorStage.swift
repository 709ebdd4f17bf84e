/// Passes each attempt through the `intercept` of the call's behaviors, with the first behavior outermost.
struct BehaviorStage: CallStage {
  func applies(to call: StageContext) -> Bool { !call.behaviors.isEmpty }

  func send(_ request: TransportRequest, call: StageContext, next: StageChain) async throws -> TransportResponse {
    try await intercept(request, fromBehavior: 0, call: call, next: next)
  }

  private func intercept(
    _ request: TransportRequest, fromBehavior index: Int, call: StageContext, next: StageChain
  ) async throws -> TransportResponse {
    guard index < call.behaviors.count else { return try await next.send(request) }

    var response = try await keepingRedirects(through: call.behaviors[index], request, call: call.context) { request in
      try await intercept(request, fromBehavior: index + 1, call: call, next: next)
    }

    // A behavior may have answered with a body of its own, which has yet to go where the call wants it.
    if !call.receiver.hasReceived(response) {
      response.body = try await call.receiver.receive(response)
    }
    return response
  }

  /// Runs one behavior. If it makes a reply or an error of its own, that inherits the redirects of the one it was given.
  ///
  /// The stages outside need them to tell whether the server has already acted on the request.
  private func keepingRedirects(
    through behavior: any RequestBehavior, _ request: TransportRequest, call: CallContext,
    next: @escaping RequestBehavior.Next
  ) async throws -> TransportResponse {
    let latest = Locked(RedirectTrail())
    do {
      var response = try await behavior.intercept(request, call: call) { request in
        let attempt = await Attempt(of: { try await next(request) })
        latest.withLock { $0 = attempt.redirects }
        return try attempt.get()
      }
      if response.redirects.isEmpty {
        response.redirects = latest.current
      }
      return response
    } catch {
      throw latest.current.attached(to: error)
    }
  }
}
