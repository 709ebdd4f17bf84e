/// Gives each attempt the credentials that its operation asks for.
struct AuthenticationStage: CallStage {
  let authenticator: Authenticator

  func markSecrets(in request: inout TransportRequest) {
    authenticator.markSecrets(in: &request)
  }

  func applies(to call: StageContext) -> Bool { !call.context.operation.security.isEmpty }

  func send(_ request: TransportRequest, call: StageContext, next: StageChain) async throws -> TransportResponse {
    try await authenticator.send(request, satisfying: call.context.operation.security, call: call.context) { signed in
      try await next.send(signed)
    }
  }

  func reset() async {
    await authenticator.reset()
  }
}
