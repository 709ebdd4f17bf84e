/// One step on a request's way to the server, and on the reply's way back.
///
/// A client has one ordered list of stages, which all of its calls share. A stage may pass a request on once, several
/// times or not at all. The last stage in the list always answers by itself.
protocol CallStage: Sendable {
  /// Names the parts of a request that hold credentials. It runs once per call, before a behavior can log the request.
  func markSecrets(in request: inout TransportRequest)

  /// Whether the stage could do anything for a call. If not, the call's requests go straight to the next one.
  func applies(to call: StageContext) -> Bool

  /// Answers a request, usually by way of `next`. A failing status is a response here, not an error.
  func send(_ request: TransportRequest, call: StageContext, next: StageChain) async throws -> TransportResponse

  /// Forgets whatever belongs to the signed-in user.
  func reset() async
}

extension CallStage {
  func markSecrets(in request: inout TransportRequest) {}

  func applies(to call: StageContext) -> Bool { true }

  func reset() async {}
}

/// The stages that a request has yet to pass.
struct StageChain: Sendable {
  private let stages: [any CallStage]
  private let call: StageContext
  private var position: Int = 0

  init(_ stages: [any CallStage], for call: StageContext) {
    self.stages = stages
    self.call = call
  }

  /// Hands the request to the first of these stages that applies.
  func send(_ request: TransportRequest) async throws -> TransportResponse {
    var index = position
    while !stages[index].applies(to: call) {
      index += 1
    }

    var rest = self
    rest.position = index + 1
    return try await stages[index].send(request, call: call, next: rest)
  }
}
