import Foundation

/// Starts calls, hands back their results, and knows which are in flight.
package final class CallPipeline: Sendable {
  package let configuration: ClientConfiguration
  package let environment: Locked<APIEnvironment>
  private let authenticator: (any RequestBehavior)?
  private let inFlight: Locked<[CallContext.ID: @Sendable () -> Void]> = Locked([:])

  package init(baseURL: URL, configuration: ClientConfiguration, authenticator: (any RequestBehavior)? = nil) {
    self.configuration = configuration
    self.authenticator = authenticator
    environment = Locked(APIEnvironment(baseURL: baseURL))
  }

  package func perform<Value>(_ plan: CallPlan<Value>) async throws(RetrieverError) -> APIResponse<Value> {
    guard !Task.isCancelled else {
      var error: RetrieverError = .cancelled
      error.operation = plan.operation.id
      throw error
    }
    let task: Task<Result<APIResponse<Value>, RetrieverError>, Never> = launch(plan) { _ in }
    return try await withTaskCancellationHandler {
      await task.value
    } onCancel: {
      task.cancel()
    }.get()
  }

  /// Starts at once, and runs `completion` exactly once on the response queue.
  package func start<Value>(
    _ plan: CallPlan<Value>, completion: @escaping @Sendable (Result<APIResponse<Value>, RetrieverError>) -> Void
  ) -> CallTask {
    let queue: DispatchQueue? = plan.options.responseQueue.map(\.dispatchQueue) ?? configuration.responseQueue
    let task: Task<Result<APIResponse<Value>, RetrieverError>, Never> = launch(plan) { result in
      if let queue { queue.async { completion(result) } } else { completion(result) }
    }
    return CallTask { task.cancel() }
  }

  /// Cancels what is in flight, then clears what the behaviors hold.
  package func reset() async {
    for cancel in inFlight.current.values { cancel() }
    await authenticator?.reset()
    for behavior in configuration.behaviors { await behavior.reset() }
  }

  /// Each call has a task of its own, so that `reset` can cancel it without cancelling its caller.
  private func launch<Value>(
    _ plan: CallPlan<Value>, finish: @escaping @Sendable (Result<APIResponse<Value>, RetrieverError>) -> Void
  ) -> Task<Result<APIResponse<Value>, RetrieverError>, Never> {
    let call: Call<Value> = Call(plan, configuration, environment.current, authenticator)
    // The lock is held while the task starts, so that it cannot deregister before it is registered.
    return inFlight.withLock { cancellers in
      let task: Task<Result<APIResponse<Value>, RetrieverError>, Never> = Task {
        let result: Result<APIResponse<Value>, RetrieverError> = await call.run()
        inFlight.withLock { $0[call.context.id] = nil }
        finish(result)
        return result
      }
      cancellers[call.context.id] = { task.cancel() }
      return task
    }
  }
}
