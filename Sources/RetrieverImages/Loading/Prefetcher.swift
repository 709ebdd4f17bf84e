import RetrieverRuntime

/// Works through a list of images a few at a time, which leaves the disk and most connections to visible loads.
final class Prefetcher: Sendable {
  private static let width: Int = 2

  private struct State {
    var waiting: ArraySlice<ImageRequest> = []
    var running: [Int: (request: ImageRequest, task: Task<Void, Never>)] = [:]
    var lastID: Int = 0
  }

  private let loads: SharedLoads
  private let state: Locked<State> = Locked(State())

  init(loads: SharedLoads) {
    self.loads = loads
  }

  var isIdle: Bool { state.withLock { $0.running.isEmpty } }

  func start(_ requests: [ImageRequest]) {
    state.withLock { state in
      state.waiting += requests
      advance(&state)
    }
  }

  func stop(where isUnwanted: (ImageRequest) -> Bool) {
    let tasks: [Task<Void, Never>] = state.withLock { state in
      state.waiting.removeAll(where: isUnwanted)
      return state.running.values.filter { isUnwanted($0.request) }.map(\.task)
    }
    for task in tasks { task.cancel() }
  }

  private func advance(_ state: inout State) {
    while state.running.count < Self.width, let request = state.waiting.popFirst() {
      state.lastID += 1
      let id: Int = state.lastID
      let task: Task<Void, Never> = Task.detached {
        _ = await self.loads.load(request, isPrefetch: true)
        self.state.withLock { state in
          state.running[id] = nil
          self.advance(&state)
        }
      }
      state.running[id] = (request, task)
    }
    // A slice keeps what was popped from it.
    if state.waiting.isEmpty { state.waiting = [] }
  }
}
