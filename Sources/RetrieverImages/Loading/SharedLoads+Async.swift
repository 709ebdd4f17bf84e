import RetrieverRuntime

extension SharedLoads {
  /// Waits for a load, and leaves it when the task is cancelled.
  func load(_ request: ImageRequest, isPrefetch: Bool) async -> Outcome {
    if Task.isCancelled { return Self.cancellation }
    let startingSession: ImageSession = session
    let started: Locked<CallTask?> = Locked(nil)
    let outcome: Outcome = await withTaskCancellationHandler {
      await withCheckedContinuation { continuation in
        let task: CallTask = start(request, isPrefetch: isPrefetch, queue: nil) { continuation.resume(returning: $0) }
        started.withLock { $0 = task }
        // The handler may have run before there was a task to cancel.
        if Task.isCancelled { task.cancel() }
      }
    } onCancel: {
      started.current?.cancel()
    }
    return startingSession.hasEnded ? Self.cancellation : outcome
  }
}
