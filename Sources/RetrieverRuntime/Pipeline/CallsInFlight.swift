/// The calls that have started and not yet ended, with the task of each.
final class CallsInFlight: Sendable {
  private let tasks: Locked<[CallContext.ID: Task<Call.Outcome, Never>]> = .init([:])

  /// Starts a call's task and records it. Both happen under one lock, so the task cannot end before it is recorded.
  func start(_ id: CallContext.ID, _ run: @escaping @Sendable () async -> Call.Outcome) -> Task<Call.Outcome, Never> {
    tasks.withLock { tasks in
      let task = Task { await run() }
      tasks[id] = task
      return task
    }
  }

  func remove(_ id: CallContext.ID) {
    tasks.withLock { $0[id] = nil }
  }

  func cancel(_ id: CallContext.ID) {
    let task = tasks.withLock { $0[id] }
    task?.cancel()
  }

  func cancelAll() {
    for task in tasks.current.values {
      task.cancel()
    }
  }
}
