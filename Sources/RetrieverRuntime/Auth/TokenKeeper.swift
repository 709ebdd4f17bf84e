import Foundation

/// Holds a token that can change, and sees to it that calls which need a new one share one refresh.
final class TokenKeeper: Sendable {
  typealias Fetch = @Sendable (CallContext) async throws -> TokenGrant

  private struct State {
    var token: String?
    var isRejected: Bool = false
    var expiry: Date?
    /// Grows when the token changes and when a refresh fails.
    var generation: Int = 0
    /// Earlier generations belong to a user who has signed out.
    var firstGeneration: Int = 0
    /// Why the latest refresh failed.
    var failure: RetrieverError?
    var running: (refresh: Refresh, task: Task<Void, Never>)?
    /// The latest write to the stores. Each waits for the one before, so that a save cannot land after a sign-out.
    var saving: Task<Void, any Error>?

    mutating func advance(to newToken: String?, expiry newExpiry: Date? = nil) {
      (token, expiry, isRejected, failure) = (newToken, newExpiry, false, nil)
      generation += 1
    }

    var issued: IssuedToken? { token.map { IssuedToken(value: $0, generation: generation) } }
  }

  private enum Answer {
    case token(IssuedToken?)
    case wait(Refresh)
  }

  private let state: Locked<State>
  private let store: (any TokenStore)?
  private let refreshTokenStore: (any TokenStore)?
  private let fetch: Fetch?

  init(
    initial: String? = nil, store: (any TokenStore)? = nil, refreshTokenStore: (any TokenStore)? = nil, fetch: Fetch?
  ) {
    state = Locked(State(token: initial))
    self.store = store
    self.refreshTokenStore = refreshTokenStore
    self.fetch = fetch
  }

  func token(for call: CallContext, replacing rejected: IssuedToken? = nil) async throws -> IssuedToken? {
    if let store { try await follow(store) }
    switch try state.withLock({ try answer(&$0, call: call, rejected: rejected) }) {
    case .token(let token): return token
    case .wait(let refresh): return try await refresh.result.value
    }
  }

  func reset() async {
    let (old, clearing): (State, Task<Void, any Error>) = state.withLock { state in
      let old: State = state
      let clearing: Task<Void, any Error> = Task {
        _ = await old.saving?.result
        try await store?.setToken(nil)
        try await refreshTokenStore?.setToken(nil)
      }
      state = State(generation: old.generation + 1, firstGeneration: old.generation + 1, saving: clearing)
      return (old, clearing)
    }
    old.running?.refresh.finish(.failure(CancellationError()))
    old.running?.task.cancel()
    _ = await clearing.result
  }

  /// Takes up a token that the app put in the store. What was read while the token changed may be out of date.
  private func follow(_ store: any TokenStore) async throws {
    var isSettled: Bool = false
    while !isSettled {
      let (generation, clearing): (Int, Task<Void, any Error>?) = state.withLock {
        ($0.generation, $0.running == nil ? $0.saving : nil)
      }
      // The store holds the old user's token until a sign-out has emptied it.
      _ = await clearing?.result
      let stored: String?
      do { stored = try await store.token() } catch { throw RetrieverError(obtainingCredential: error) }
      isSettled = state.withLock { state in
        if stored == state.token || state.running != nil { return true }
        guard generation == state.generation else { return false }
        state.advance(to: stored)
        return true
      }
    }
  }

  private func answer(_ state: inout State, call: CallContext, rejected: IssuedToken?) throws -> Answer {
    // Checked under the lock, so that a call which `reset` cancelled cannot start a refresh after it.
    try Task.checkCancellation()
    if let rejected {
      if rejected.generation < state.firstGeneration { return .token(nil) }
      if rejected.generation == state.generation {
        if fetch == nil { return .token(nil) }
        state.isRejected = true
      } else if let failure = state.failure, state.running == nil {
        // The request was already out when that refresh failed, so it shares the outcome.
        throw failure
      }
    }
    let isUsable: Bool = state.token != nil && !state.isRejected && state.expiry.map { call.clock.now < $0 } != false
    guard let fetch, state.running != nil || !isUsable else { return .token(state.issued) }
    let running: (refresh: Refresh, task: Task<Void, Never>) = state.running ?? start(fetch, for: call)
    let isNew: Bool = state.running == nil
    state.running = running
    if isNew || running.refresh.admitWaiter() { return .wait(running.refresh) }
    var stale: IssuedToken? = rejected == nil ? state.issued : nil
    stale?.isStale = true
    return .token(stale)
  }

  /// The refresh has a task of its own, so that it outlasts any waiter that is cancelled.
  private func start(_ fetch: @escaping Fetch, for call: CallContext) -> (Refresh, Task<Void, Never>) {
    let refresh: Refresh = Refresh()
    _ = refresh.admitWaiter()
    let task: Task<Void, Never> = Task {
      await Refresh.current.withValue(refresh) { await run(refresh, fetch, for: call) }
    }
    return (refresh, task)
  }

  private func run(_ refresh: Refresh, _ fetch: Fetch, for call: CallContext) async {
    do {
      // A refresh token that a sign-out is still removing must not be used.
      _ = await state.withLock { $0.saving }?.result
      let grant: TokenGrant = try await fetch(call)
      let saving: Task<Void, any Error>? = change(during: refresh) { state in
        state.saving = grant.save.map { save in Task { try await save() } }
        return state.saving
      }
      try await saving?.value
      // Renewing a little early keeps a token from expiring on its way to the server.
      let expiry: Date? = grant.lifetime.map { call.clock.now + ($0 - min($0 / 10, .seconds(30))).timeInterval }
      let token: IssuedToken? = change(during: refresh) { state in
        state.running = nil
        state.advance(to: grant.token, expiry: expiry)
        return state.issued
      }
      refresh.finish(token == nil ? .failure(CancellationError()) : .success(token))
    } catch {
      let failure: RetrieverError = RetrieverError(obtainingCredential: error)
      let _: Void? = change(during: refresh) { state in
        (state.running, state.failure) = (nil, failure)
        state.generation += 1
        return ()
      }
      refresh.finish(.failure(failure))
    }
  }

  /// Does nothing once `reset` has disowned the refresh.
  private func change<Output>(during refresh: Refresh, _ body: (inout State) -> Output?) -> Output? {
    state.withLock { $0.running?.refresh === refresh ? body(&$0) : nil }
  }
}
