import Foundation

/// Repeats a failed attempt, for as long as that is safe and the call's retry policy allows.
struct RetryStage: CallStage {
  func send(_ request: TransportRequest, call: StageContext, next: StageChain) async throws -> TransportResponse {
    var retries = 0
    while true {
      let failed: Attempt
      do {
        let response = try await next.send(request)
        guard !call.accepts(response) else { return response }
        failed = .success(response)
      } catch {
        failed = .failure(error)
      }

      guard let delay = delay(after: failed, of: request, retries: retries, call: call) else {
        return try failed.get()
      }
      try await call.context.clock.sleep(for: delay)
      retries += 1
    }
  }

  /// How long to wait before the next attempt, or nil to give up.
  ///
  /// Inlined, its variables would take heap memory while a call waits.
  @inline(never)
  private func delay(
    after failed: Attempt, of request: TransportRequest, retries: Int, call: StageContext
  ) -> Duration? {
    guard !Task.isCancelled, !failed.redirects.followsWrite else { return nil }
    guard let delay = call.retryPolicy.delay(after: failed, retries: retries, clock: call.context.clock) else {
      return nil
    }
    guard isSafeToRepeat(request, call: call), request.canBeSentAgain else { return nil }
    return endsBeforeDeadline(delay, call: call) ? delay : nil
  }

  /// Whether a server that receives the request twice acts on it only once.
  private func isSafeToRepeat(_ request: TransportRequest, call: StageContext) -> Bool {
    request.method.isIdempotent || hasIdempotencyKey(request, call: call)
  }

  /// Whether the request went out with a key. A behavior may have added or removed one after this stage.
  private func hasIdempotencyKey(_ request: TransportRequest, call: StageContext) -> Bool {
    if let wasSentWithKey = call.idempotencyKeys?.lastRequestHadKey {
      return wasSentWithKey
    }
    return IdempotencyKeys.key(of: request) != nil
  }

  /// Whether a wait leaves time for another attempt. If not, the server's answer tells more than a time-out would.
  private func endsBeforeDeadline(_ delay: Duration, call: StageContext) -> Bool {
    guard let deadline = call.deadline else { return true }
    return call.context.clock.now + delay.timeInterval < deadline
  }
}

extension TransportRequest {
  /// Whether the body, if there is one, can be read a second time.
  var canBeSentAgain: Bool { body?.isReplayable ?? true }
}
