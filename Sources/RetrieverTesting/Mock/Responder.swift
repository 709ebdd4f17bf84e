import Foundation
import RetrieverRuntime

/// Records each request that reaches a mock, and finds the reply that its stubs give.
struct Responder: Sendable {
  let router: Router
  let state: Monitor<MockState>
  let answersWithSamples: Bool

  /// Answers a request. One that the mock cannot answer throws a `MockRefusal`, which is also kept for `verify()`.
  func answer(_ request: TransportRequest) async throws -> MockOutcome {
    let wire = try Self.loadingBody(of: request)
    state.update { $0.requests.append(wire) }

    do {
      return try await outcome(of: router.receive(wire))
    } catch let refusal as MockRefusal {
      throw recording(refusal)
    } catch let error as MockError {
      throw recording(MockRefusal(status: .faultyStub, reason: error.description))
    }
  }

  private func outcome(of received: ReceivedCall) async throws -> MockOutcome {
    let reply = try takeReply(for: received)
    try await reply.gate?.wait()

    do {
      return try await reply.answer(received)
    } catch let fault as Fault {
      return try fault.outcome(received)
    }
  }

  /// Records the call and takes its reply in one step, so that a test woken by the call cannot change what it gets.
  private func takeReply(for received: ReceivedCall) throws -> QueuedReply {
    // A condition is the user's code and may read the mock, so it runs outside the lock.
    let ruleIndex = state.read(\.rules).indexOfRule(for: received)
    let reply: QueuedReply? = state.update { state in
      state.receivedCalls[received.call.key, default: []].append(received)
      if let injected = state.injectedReply {
        return injected
      }
      guard let ruleIndex else { return state.keptReplies[received.call.key] }
      return state.rules[ruleIndex].takeReply()
    }

    if let reply {
      return reply
    }
    if let replayed = state.read(\.replayedReply) {
      return answersWithSamples ? Self.fallingBackOnSample(replayed) : replayed
    }
    guard answersWithSamples else {
      throw MockRefusal(status: .missingStub, reason: MissingStub(received: received).message)
    }
    return .sample
  }

  private static func fallingBackOnSample(_ reply: QueuedReply) -> QueuedReply {
    QueuedReply(answer: { received in
      do {
        return try await reply.answer(received)
      } catch let refusal as MockRefusal where refusal.status == .missingStub {
        return try await QueuedReply.sample.answer(received)
      }
    })
  }

  private func recording(_ refusal: MockRefusal) -> MockRefusal {
    state.update { $0.refusalReasons.append(refusal.reason) }
    return refusal
  }

  /// The request with its body in memory. A file is read now, as a real transport would, so the record outlives it.
  private static func loadingBody(of request: TransportRequest) throws -> TransportRequest {
    guard let body = request.body else { return request }

    var bytes = Data()
    try body.forEachChunk { bytes += $0 }
    let size = Int64(bytes.count)
    request.uploadProgress?(TransferProgress(completedBytes: size, totalBytes: size))

    var loaded = request
    loaded.body = TransportBody(bytes)
    return loaded
  }
}
