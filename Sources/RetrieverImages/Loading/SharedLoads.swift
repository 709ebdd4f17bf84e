import Foundation
import RetrieverRuntime

/// Runs one load per image, however many wait for it, and fills the memory cache.
///
/// Memory is filled and emptied under the same lock that guards the loads and the session. So no request falls between
/// a load and its cached result, and no load from before a sign-out can put an image in memory after it.
final class SharedLoads: Sendable {
  typealias Outcome = ImageService.Outcome

  private struct Waiter {
    let request: ImageRequest
    let isPrefetch: Bool
    let finish: @Sendable (Outcome) -> Void
  }

  /// Its variables are touched only under the lock.
  private final class Load: @unchecked Sendable {
    let urgency: Urgency = Urgency()
    var waiters: [Int: Waiter] = [:]
    var task: Task<Void, Never>?

    func remove(_ id: Int) -> Waiter? {
      let waiter: Waiter? = waiters.removeValue(forKey: id)
      if waiter?.isPrefetch == false { urgency.visibleWaiters.withLock { $0 -= 1 } }
      return waiter
    }
  }

  private struct State {
    var session: ImageSession
    var loads: [ImageIdentity: Load] = [:]
    var lastWaiterID: Int = 0
  }

  let memory: MemoryCache
  let fetcher: ImageFetcher
  private let state: Locked<State>

  init(fetcher: ImageFetcher, memory: MemoryCache, session: ImageSession) {
    self.fetcher = fetcher
    self.memory = memory
    state = Locked(State(session: session))
  }

  var session: ImageSession { state.withLock { $0.session } }

  func cachedImage(for request: ImageRequest) -> ImageResponse? {
    memory.response(for: ImageKey(request), at: fetcher.clock.now)
  }

  /// Runs `completion` exactly once.
  func start(
    _ request: ImageRequest, isPrefetch: Bool, queue: DispatchQueue?, completion: @escaping @Sendable (Outcome) -> Void
  ) -> CallTask {
    let identity: ImageIdentity = ImageKey(request).identity
    let (id, waiter, cached): (Int, Waiter, ImageResponse?) = state.withLock { state in
      let session: ImageSession = state.session
      let waiter: Waiter = Waiter(request: request, isPrefetch: isPrefetch) { outcome in
        // The account can change while the result waits on the queue.
        let deliver: @Sendable () -> Void = { completion(session.hasEnded ? Self.cancellation : outcome) }
        if let queue { queue.async(execute: deliver) } else { deliver() }
      }
      state.lastWaiterID += 1
      if let cached = cachedImage(for: request) { return (state.lastWaiterID, waiter, cached) }
      let load: Load = state.loads[identity] ?? Load()
      state.loads[identity] = load
      load.waiters[state.lastWaiterID] = waiter
      if !isPrefetch { load.urgency.visibleWaiters.withLock { $0 += 1 } }
      if load.task == nil { load.task = Task.detached { await self.run(load, for: request, in: session) } }
      return (state.lastWaiterID, waiter, nil)
    }
    if let cached { waiter.finish(.success(cached)) }
    return CallTask { self.leave(id, identity) }
  }

  /// Cancels every load and empties memory. Returns the session that ended.
  func switchSession(to account: String?) -> ImageSession {
    let old: State = state.withLock { state in
      let old: State = state
      state.session = old.session.end(switchingTo: account)
      state.loads = [:]
      memory.removeAll()
      return old
    }
    // Nothing else touches a load that is out of the table.
    for load in old.loads.values {
      load.task?.cancel()
      for waiter in load.waiters.values { waiter.finish(Self.cancellation) }
    }
    return old.session
  }

  static var cancellation: Outcome { failure(RetrieverError.cancelled) }

  private static func failure(_ error: any Error) -> Outcome {
    var failure: RetrieverError = RetrieverError(wrapping: error)
    failure.operation = Downloader.operationID
    return .failure(failure)
  }

  private func leave(_ id: Int, _ identity: ImageIdentity) {
    let (waiter, abandoned): (Waiter?, Task<Void, Never>?) = state.withLock { state in
      guard let load = state.loads[identity], let waiter = load.remove(id) else { return (nil, nil) }
      return (waiter, load.waiters.isEmpty ? state.loads.removeValue(forKey: identity)?.task : nil)
    }
    abandoned?.cancel()
    waiter?.finish(Self.cancellation)
  }

  /// Fetches once, then decodes once for each size that someone waits for.
  private func run(_ load: Load, for first: ImageRequest, in session: ImageSession) async {
    let fetched: Result<FetchedImage, any Error>
    do {
      fetched = .success(try await fetcher.fetch(first, in: session, urgency: load.urgency))
    } catch {
      fetched = .failure(error)
    }
    var next: ImageRequest? = finish(load, for: first, with: fetched)
    while let request = next {
      next = finish(load, for: request, with: Result { try fetcher.resize(fetched.get(), to: request.targetSize) })
    }
  }

  /// Answers those who wait for the size of `request`, and returns a request that still waits.
  private func finish(
    _ load: Load, for request: ImageRequest, with result: Result<FetchedImage, any Error>
  ) -> ImageRequest? {
    let key: ImageKey = ImageKey(request)
    let (answered, next): ([Waiter], ImageRequest?) = state.withLock { state in
      guard state.loads[key.identity] === load else { return ([], nil) }
      if case .success(let image) = result, let expiry = image.memoryExpiry {
        memory.insert(image.response, for: key, cost: image.cost, expiry: expiry)
      }
      let ids: [Int] = load.waiters.filter { $0.value.request.targetSize == key.targetSize }.keys.sorted()
      let answered: [Waiter] = ids.compactMap(load.remove)
      if load.waiters.isEmpty { state.loads[key.identity] = nil }
      return (answered, load.waiters.first?.value.request)
    }
    let outcome: Outcome = result.map(\.response).flatMapError(Self.failure)
    for waiter in answered { waiter.finish(outcome) }
    return next
  }
}
