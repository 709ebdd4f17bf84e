import RetrieverRuntime

/// Works through a list of images a few at a time, which leaves the disk and most connections to visible loads.
final class Prefetcher: Sendable {
  private struct Prefetch {
    let request: ImageRequest
    let task: Task<Void, Never>
  }

  private struct State {
    var waiting: ArraySlice<ImageRequest> = []
    var running: [Int: Prefetch] = [:]
    var lastID: Int = 0
  }

  private static let maximumConcurrentLoads: Int = 2

  private let loads: SharedLoads
  private let state: Locked<State> = .init(State())

  init(loads: SharedLoads) {
    self.loads = loads
  }

  var isIdle: Bool { state.withLock { $0.running.isEmpty } }

  func start(_ requests: [ImageRequest]) {
    state.withLock { state in
      state.waiting += requests
      startWaiting(in: &state)
    }
  }

  func stop(where isUnwanted: (ImageRequest) -> Bool) {
    let unwanted = state.withLock { state in
      state.waiting.removeAll(where: isUnwanted)
      return state.running.values.filter { isUnwanted($0.request) }
    }
    for prefetch in unwanted {
      prefetch.task.cancel()
    }
  }

  /// Starts as many of the waiting requests as there is room for.
  private func startWaiting(in state: inout State) {
    while state.running.count < Self.maximumConcurrentLoads, let request = state.waiting.popFirst() {
      state.lastID += 1
      let id = state.lastID
      let task = Task.detached { await self.run(request, id: id) }
      state.running[id] = Prefetch(request: request, task: task)
    }

    // An emptied slice still holds what was popped from it, so it is replaced.
    if state.waiting.isEmpty {
      state.waiting = []
    }
  }

  private func run(_ request: ImageRequest, id: Int) async {
    _ = await loads.load(request, isPrefetch: true)
    state.withLock { state in
      state.running[id] = nil
      startWaiting(in: &state)
    }
  }
}
