/// The last stage, which hands a request to the transport and receives the reply.
///
/// The body is read here, so that a connection lost halfway counts as a failed attempt.
struct TransportStage: CallStage {
  func send(_ request: TransportRequest, call: StageContext, next _: StageChain) async throws -> TransportResponse {
    guard let keys = call.idempotencyKeys else { return try await exchange(request, call: call) }
    return try await exchange(keys.keepingFirstKey(in: request), call: call)
  }

  private func exchange(_ outgoing: TransportRequest, call: StageContext) async throws -> TransportResponse {
    try Task.checkCancellation()
    try outgoing.headers.validate()

    call.latestExchange?.record(outgoing)
    var response = try await call.context.transport.send(outgoing)
    call.latestExchange?.record(response)

    let isReceived = call.downloadProgress == nil && call.receiver.passesOnUntouched(response.body)
    guard !isReceived else { return response }

    do {
      response.body = try await call.receiver.receive(response, progress: call.downloadProgress)
    } catch {
      throw response.redirects.attached(to: error)
    }
    return response
  }
}
