import Foundation

/// Holds a token that can change. Calls that need a new one at the same time share one refresh.
final class TokenKeeper: Sendable {
  typealias Fetch = @Sendable (CallContext) async throws -> TokenGrant

  /// What a call that asks for a token is told.
  private enum Answer {
    case ready(IssuedToken?)
    case waitFor(PendingToken)
  }

  let expiryNotice: ExpiryNotice = .init()
  /// What the credential refreshes with, if that is OAuth 2's refresh-token grant.
  let refreshGrant: RefreshTokenGrant?
  private let state: Locked<TokenState>
  /// Holds the token itself, which the app may change there at any time.
  private let store: (any TokenStore)?
  /// Obtains a new token. It is nil if only the app supplies them.
  private let fetch: Fetch?

  init(initial: String? = nil, store: (any TokenStore)? = nil, refreshGrant: RefreshTokenGrant? = nil, fetch: Fetch?) {
    state = Locked(TokenState(token: initial.map { HeldToken(value: $0) }))
    self.store = store
    self.refreshGrant = refreshGrant
    self.fetch = fetch
  }

  /// A number that changes with each sign-in and sign-out.
  var user: Int { state.current.firstGeneration }

  /// The token to send, or the one to try after a 401 for `rejected`. Nil means that there is none.
  func token(for call: CallContext, replacing rejected: IssuedToken? = nil) async throws -> IssuedToken? {
    if let store {
      try await adoptToken(from: store)
    }

    let answer = try state.withLock { try self.answer(call, rejected: rejected, state: &$0) }
    switch answer {
    case .ready(let token):
      return token
    case .waitFor(let pending):
      do {
        return try await pending.token
      } catch let failed as FailedRefresh {
        guard !failed.isShared(by: call) else { throw failed.error }
        return try await token(for: call, replacing: rejected)
      }
    }
  }

  /// Tells the app that the session is over, unless the rejected token has been replaced since.
  func expire(_ rejected: IssuedToken) {
    let now = state.current
    let isPresentToken = rejected.generation == now.generation && !rejected.isStale
    if isPresentToken, !now.isRefreshing {
      expiryNotice.post(forSession: now.session)
    }
  }

  /// Starts a session with these tokens. If they cannot be stored, nobody is signed in.
  ///
  /// With `expectedUser`, it is cancelled if someone has signed in or out since that was read from `user`.
  func signIn(_ token: HeldToken, refreshToken: String?, expectedUser: Int? = nil) async throws(RetrieverError) {
    guard refreshToken == nil || refreshGrant != nil else {
      throw RetrieverError(.invalidRequest, "only a refreshToken credential can keep a refresh token")
    }
    guard let change = changeUser(from: expectedUser, to: token, refreshToken: refreshToken) else { throw .cancelled }

    do {
      try await change.write.value
    } catch {
      // The store may still hold the last user's token, which a refresh would use.
      _ = await changeUser(from: change.user, to: nil, refreshToken: nil)?.write.result
      throw RetrieverError(.other, "the token could not be stored", underlying: error)
    }
  }

  /// Forgets the token, abandons any refresh and empties the stores.
  func reset() async {
    _ = await changeUser(from: nil, to: nil, refreshToken: nil)?.write.result
  }

  /// Abandons any refresh, and starts afresh with these tokens. It returns nil if the user is not the expected one.
  private func changeUser(
    from expectedUser: Int?, to token: HeldToken?, refreshToken: String?
  ) -> (user: Int, write: Task<Void, any Error>)? {
    var abandoned: RunningRefresh?
    let change: (user: Int, write: Task<Void, any Error>)? = state.withLock { state in
      guard expectedUser == nil || expectedUser == state.firstGeneration else { return nil }

      abandoned = state.running.take()
      let write = writeStores(token: token?.value, refreshToken: refreshToken, after: state.lastWrite)
      state.replaceToken(with: token)
      state.firstGeneration = state.generation
      state.lastWrite = write
      return (state.firstGeneration, write)
    }

    abandoned?.pending.finish(.failure(CancellationError()))
    abandoned?.task.cancel()
    return change
  }

  private func writeStores(
    token: String?, refreshToken: String?, after lastWrite: Task<Void, any Error>?
  ) -> Task<Void, any Error> {
    Task {
      _ = await lastWrite?.result
      try await store?.setToken(token)
      try await refreshGrant?.store.setToken(refreshToken)
    }
  }

  /// Takes up a token that the app has put in the store.
  private func adoptToken(from store: any TokenStore) async throws {
    var isUpToDate = false
    while !isUpToDate {
      let before = state.current
      if !before.isRefreshing {
        // The store holds the old user's token until a sign-out has emptied it.
        _ = await before.lastWrite?.result
      }

      let stored: String?
      do {
        stored = try await store.token()
      } catch {
        throw RetrieverError(obtainingCredential: error)
      }

      isUpToDate = state.withLock { state in
        guard stored != state.token?.value, !state.isRefreshing else { return true }
        // If the token changed during the read, what was read may be out of date, so it is read again.
        guard state.generation == before.generation else { return false }
        state.replaceToken(with: stored.map { HeldToken(value: $0) })
        return true
      }
    }
  }

  /// Decides whether a call gets the present token or waits for a refresh. It runs under the lock.
  private func answer(_ call: CallContext, rejected: IssuedToken?, state: inout TokenState) throws -> Answer {
    // This is checked under the lock, so that a call which `reset` cancelled cannot start a refresh after it.
    try Task.checkCancellation()

    if let rejected {
      let wasForEarlierUser = rejected.generation < state.firstGeneration
      guard !wasForEarlierUser else { return .ready(nil) }

      if rejected.generation == state.generation {
        guard fetch != nil else { return .ready(nil) }
        state.isRejected = true
      } else if let failure = state.failure, failure.isShared(by: call), !state.isRefreshing {
        // The request was already out when that refresh failed, so it shares the outcome.
        throw failure.error
      }
    }

    guard let fetch else { return .ready(state.issued) }
    if let running = state.running {
      return join(running.pending, offering: rejected == nil ? state.issued : nil)
    }
    if state.hasUsableToken(by: call.clock) {
      return .ready(state.issued)
    }

    let running = startRefresh(fetch, for: call)
    state.running = running
    return .waitFor(running.pending)
  }

  /// Lets a call wait for a refresh. A call that the refresh is itself waiting for gets the old token instead.
  private func join(_ pending: PendingToken, offering oldToken: IssuedToken?) -> Answer {
    if pending.refresh.addWaiter() {
      return .waitFor(pending)
    }

    var stale = oldToken
    stale?.isStale = true
    return .ready(stale)
  }

  /// Starts a refresh in a task of its own, so that it outlasts any waiter that is cancelled.
  private func startRefresh(_ fetch: @escaping Fetch, for call: CallContext) -> RunningRefresh {
    let pending = PendingToken()
    pending.refresh.addWaiter()
    let task = Task {
      await TokenRefresh.current.withValue(pending.refresh) { await resolve(pending, with: fetch, for: call) }
    }
    return RunningRefresh(pending: pending, task: task)
  }

  /// Obtains a token, saves it, and hands it or the error to the calls that wait for it.
  private func resolve(_ pending: PendingToken, with fetch: Fetch, for call: CallContext) async {
    do {
      // A refresh token that a sign-out is still removing must not be used.
      _ = await state.current.lastWrite?.result

      let grant = try await fetch(call)
      try await write(grant.save, for: pending)

      let held = grant.held(by: call.clock)
      var token: IssuedToken?
      updateState(unlessAbandoned: pending) { state in
        state.running = nil
        state.replaceToken(with: held)
        token = state.issued
      }
      pending.finish(token == nil ? .failure(CancellationError()) : .success(token))
    } catch {
      await fail(pending, with: error, timeout: call.timeout)
    }
  }

  /// Ends a refresh that has failed, and the session too if that is what the failure means.
  private func fail(_ pending: PendingToken, with error: any Error, timeout: Duration) async {
    let isRefusal = error is RefusedGrant
    if isRefusal, let refreshGrant {
      // If the token cannot be removed, the next refresh is refused and tries again.
      try? await write({ try await refreshGrant.store.setToken(nil) }, for: pending)
    }

    let failed = FailedRefresh(error: RetrieverError(obtainingCredential: error), timeout: timeout)
    let serverAnswered = isRefusal || (error as? RetrieverError)?.status != nil
    var expiredSession: Int?
    updateState(unlessAbandoned: pending) { state in
      state.running = nil
      state.recordFailure(failed)

      // With no token to lose and nothing to ask the server with, nobody was signed in.
      let hadSession = state.token != nil || serverAnswered
      if failed.error.needsSignIn, hadSession {
        expiredSession = state.session
      }
    }

    if let expiredSession {
      expiryNotice.post(forSession: expiredSession)
    }
    pending.finish(.failure(failed))
  }

  /// Writes to a store for a refresh. The write is recorded, so that a sign-out empties the store after it.
  private func write(_ save: (@Sendable () async throws -> Void)?, for pending: PendingToken) async throws {
    var write: Task<Void, any Error>?
    updateState(unlessAbandoned: pending) { state in
      if let save {
        write = Task { try await save() }
      }
      state.lastWrite = write
    }
    try await write?.value
  }

  /// Changes the state on behalf of a refresh. It does nothing once `reset` has abandoned that refresh.
  private func updateState(unlessAbandoned pending: PendingToken, _ change: (inout TokenState) -> Void) {
    state.withLock { state in
      guard state.running?.pending.refresh === pending.refresh else { return }
      change(&state)
    }
  }
}
