import Foundation
import RetrieverRuntime

/// Gives screens the live results of a client's requests, and keeps them current as the app writes.
@MainActor
public final class QueryStore {
  private let client: any APIClient
  private let staleTime: Duration
  private let registry: LoaderRegistry

  /// Creates a store. Screens see each other's writes only if they share one.
  ///
  /// - Parameters:
  ///   - client: With a cache in its configuration, queries also show what earlier screens and launches loaded.
  ///   - staleTime: For how long after a load `load()` and `refreshStale()` leave a value alone.
  public init(_ client: some APIClient, staleTime: Duration = .zero) {
    self.client = client
    self.staleTime = staleTime
    registry = LoaderRegistry()
    client._core.pipeline.add(registry)
  }

  /// The query for a request. Nothing is sent until it is loaded.
  public func query<Request: APIRequest>(_ request: Request) -> LiveQuery<Request.Output> {
    LiveQuery(loader: loader(for: request, isList: false) { QuerySource(query: request, url: $0, client: client) })
  }

  /// The list for a paged request. Nothing is sent until it is loaded.
  public func list<Request: PagedRequest>(_ request: Request) -> LiveList<Request.Item> {
    LiveList(loader: loader(for: request, isList: true) { QuerySource(list: request, url: $0, client: client) })
  }

  /// Sends a write, and starts reloading the held queries and lists that it affects.
  ///
  /// - Parameters:
  ///   - request: The write.
  ///   - options: What the call does differently from the client.
  ///   - changes: Shown at once, and taken back if the write fails.
  ///   - added: Reloaded although the write does not seem to affect them.
  ///   - spared: Not reloaded although it does.
  @discardableResult
  public func send<Request: APIRequest>(
    _ request: Request,
    options: CallOptions? = nil,
    showing changes: [OptimisticChange] = [],
    alsoReloading added: [any LiveValue] = [],
    notReloading spared: [any LiveValue] = []
  ) async throws(RetrieverError) -> Request.Output {
    let id = UUID()
    for change in changes {
      change.begin(id)
    }

    let outcome = await client._core.write(request, options: options)
    let response = try? outcome.result.get()
    let changed = outcome.mayHaveChangedData ? scope(of: request, replyHeaders: response?.headers) : nil

    let write = EndedWrite(id: id, succeeded: response != nil, scope: changed, added: added, spared: spared)
    for loader in registry.loaders {
      loader.writeEnded(write)
    }
    return try outcome.result.get().value
  }

  /// Starts reloading whatever is held and past its stale time. Call it when the app returns to the foreground.
  public func refreshStale() {
    for loader in registry.loaders {
      loader.reloadIfStale()
    }
  }

  /// For signing out: empties every query and list, and resets the client. Resetting the client does both too.
  public func reset() async {
    registry.reset()
    await client.reset()
  }

  /// For tests: returns once no load is under way.
  public func settled() async {
    while let busy = registry.loaders.first(where: \.isLoading), !Task.isCancelled {
      await busy.waitUntilIdle()
    }
  }

  private func loader<Request: APIRequest, Value>(
    for request: Request, isList: Bool, source: (URL?) -> QuerySource<Value>
  ) -> QueryLoader<Value> {
    let encoded = client._core.encoded(request)
    let key = encoded.map { RequestKey($0, of: Request.self, isList: isList) }
    return registry.loader(for: key) {
      QueryLoader(source: source(encoded?.url), staleTime: staleTime, clock: client._core.pipeline.configuration.clock)
    }
  }

  private func scope<Request: APIRequest>(of request: Request, replyHeaders: HTTPHeaders?) -> WriteScope? {
    guard let encoded = client._core.encoded(request) else { return nil }
    return WriteScope(Request.operation, encoded, output: Request.Output.self, replyHeaders: replyHeaders)
  }
}
