import Foundation

/// Holds a signed-in user's data outside a pipeline, and is reset with it.
package protocol ResetObserver: AnyObject, Sendable {
  func reset() async
}

/// Starts a client's calls, hands back their results, and ends them all when the user signs out.
package final class CallPipeline: Sendable {
  private struct WeakObserver {
    weak var observer: (any ResetObserver)?
  }

  package let environment: Locked<APIEnvironment>
  let settings: CallSettings
  /// What each request passes through, from the outermost stage to the transport.
  let stages: [any CallStage]
  private let cache: (any CallCache)?
  private let inFlight: CallsInFlight = .init()
  private let streams: OpenStreams = .init()
  private let observers: Locked<[WeakObserver]> = .init([])

  init(baseURL: URL, settings: CallSettings, stages: [any CallStage], cache: (any CallCache)? = nil) {
    environment = Locked(APIEnvironment(baseURL: baseURL))
    self.settings = settings
    self.stages = stages
    self.cache = cache
  }

  /// Runs a call and waits for its result. Cancelling the waiting task cancels the call.
  package func perform<Value>(_ plan: CallPlan<Value>) async throws(RetrieverError) -> APIResponse<Value> {
    try await outcome(of: plan.untyped).get().map(CallPlan<Value>.typed)
  }

  /// Like `perform`, for a caller that needs only the value.
  func value<Value>(of plan: CallPlan<Value>) async throws(RetrieverError) -> Value {
    let response = try await outcome(of: plan.untyped).get()
    return CallPlan<Value>.typed(response.value)
  }

  /// Starts a call at once, and runs `completion` exactly once on the response queue.
  package func start<Value>(
    _ plan: CallPlan<Value>, completion: @escaping @Sendable (Result<APIResponse<Value>, RetrieverError>) -> Void
  ) -> CallTask {
    start(untyped: plan.untyped) { outcome in
      completion(outcome.map { $0.map(CallPlan<Value>.typed) })
    }
  }

  func start(untyped plan: UntypedCallPlan, completion: @escaping @Sendable (Call.Outcome) -> Void) -> CallTask {
    let queue = responseQueue(for: plan.options)
    let task = launch(plan) { outcome in
      if let queue {
        queue.async { completion(outcome) }
      } else {
        completion(outcome)
      }
    }
    return CallTask { task.cancel() }
  }

  /// Runs a call that has been started, without consulting the cache.
  func run(_ call: Call) async -> Call.Outcome {
    await call.run(inFlight: inFlight, streams: streams)
  }

  /// Has an observer reset whenever the pipeline is. The observer is held weakly.
  package func add(_ observer: any ResetObserver) {
    observers.withLock { observers in
      observers.removeAll { $0.observer == nil }
      observers.append(WeakObserver(observer: observer))
    }
  }

  /// Cancels what is in flight, closes open streams, then clears what the cache, stages, behaviors and observers hold.
  package func reset() async {
    cancelAll()
    // The clearing has a task of its own, since the caller may be a hook of a call that was just cancelled.
    await Task { await forgetUser() }.value
  }

  private func forgetUser() async {
    await cache?.reset()
    for stage in stages {
      await stage.reset()
    }
    for behavior in settings.behaviors {
      await behavior.reset()
    }

    // A call that started meanwhile may have been given a credential that was not yet cleared.
    cancelAll()
    await cache?.reset()
    (settings.transport as? URLSessionTransport)?.forgetUser(of: environment.current.baseURL)

    for observer in observers.current.compactMap(\.observer) {
      await observer.reset()
    }
  }

  /// Cancels the calls and then closes the streams. In that order, a stream that is just opening cannot escape both.
  private func cancelAll() {
    inFlight.cancelAll()
    streams.closeAll()
  }

  /// Where a call's callback runs. Nil means wherever the result arose.
  private func responseQueue(for options: CallOptions) -> DispatchQueue? {
    guard let chosen = options.responseQueue else { return settings.responseQueue }
    return chosen.dispatchQueue
  }

  private func outcome(of plan: UntypedCallPlan) async -> Call.Outcome {
    guard !Task.isCancelled else {
      var error = RetrieverError.cancelled
      error.operation = plan.operation.id
      return .failure(error)
    }

    let task = launch(plan)
    return await withTaskCancellationHandler {
      await task.value
    } onCancel: {
      task.cancel()
    }
  }

  /// Starts a call in a task of its own, so that `reset` can cancel it without cancelling its caller.
  private func launch(
    _ plan: UntypedCallPlan, finish: (@Sendable (Call.Outcome) -> Void)? = nil
  ) -> Task<Call.Outcome, Never> {
    var plan = plan
    plan.reconnect(through: self)
    let call = Call(plan, settings: settings, environment: environment.current, stages: stages)
    return inFlight.start(call.context.id) {
      let outcome =
        if let cache = self.cache {
          await cache.answer(call, in: self)
        } else {
          await self.run(call)
        }
      self.inFlight.remove(call.context.id)
      finish?(outcome)
      return outcome
    }
  }
}
