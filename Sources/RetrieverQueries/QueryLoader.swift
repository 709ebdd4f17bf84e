import Foundation
import RetrieverRuntime

/// What a store needs of a loader, whatever its value.
@MainActor
protocol AnyQueryLoader: AnyObject, Sendable {
  var isLoading: Bool { get }

  func waitUntilIdle() async
  func reloadIfStale()
  func writeEnded(_ write: EndedWrite)
  func empty()
}

/// Loads the value of one query or list, and publishes its state.
///
/// At most one load is under way. A new one cancels the last, so an older reply never replaces a newer one.
@MainActor
final class QueryLoader<Value: Sendable>: AnyQueryLoader {
  private struct Load {
    /// The loaded pages that stay. A refresh keeps none, and loading more keeps all.
    var kept: [FetchedPage<Value>] = []
    /// How many pages to end up with.
    var pageCount: Int
    /// Whether a fresh reply in the cache makes a request needless.
    var trustsCache: Bool = false
    /// The writes that ended meanwhile and seemed unrelated. The new value may show that they were not.
    var passedWrites: [WriteScope] = []

    var isRefresh: Bool { kept.isEmpty }
  }

  let publisher: StatePublisher<Value> = .init()

  private let source: QuerySource<Value>
  private let staleTime: Duration
  private let clock: any RetrieverClock

  private var content: QueryContent<Value> = .init()
  private var error: RetrieverError?
  /// When the server last vouched for the value. Nil while it is unconfirmed.
  private var confirmation: Date?
  /// Whether anyone has asked for the value. Until then, nothing loads it unasked.
  private var isWanted: Bool = false
  /// Whether a write has made the cache's word worthless until the server is asked.
  private var isOutdated: Bool = false

  private var current: Load?
  private var task: Task<Void, Never>?
  private let isBusy: Monitor<Bool> = .init(false)

  init(source: QuerySource<Value>, staleTime: Duration, clock: any RetrieverClock) {
    self.source = source
    self.staleTime = staleTime
    self.clock = clock
  }

  deinit { task?.cancel() }

  var isLoading: Bool { current != nil }

  private var loadedValue: Value? { source.join(content.pages.map(\.output)) }

  private var isWithinStaleTime: Bool {
    guard let confirmation else { return false }
    let age = clock.now.timeIntervalSince(confirmation)
    return age >= 0 && age < staleTime.timeInterval
  }

  // MARK: What screens ask for

  func load() async {
    isWanted = true
    reloadIfStale()
    await waitUntilIdle()
  }

  func refresh() async {
    reload(trustingCache: false)
    await waitUntilIdle()
  }

  func loadMore() async {
    // A refresh decides where the next page starts. A second request for the next page only joins the first.
    let pageCount = content.pages.count
    if current?.isRefresh == true {
      await waitUntilIdle()
      guard pageCount > 0, content.pages.count == pageCount, !Task.isCancelled else { return }
    }
    guard !content.pages.isEmpty else { return await load() }

    if !isLoading, content.next != nil {
      start(Load(kept: content.pages, pageCount: content.pages.count + 1))
    }
    await waitUntilIdle()
  }

  // MARK: What the store asks for

  /// Returns early if the waiting task is cancelled. The load goes on, since others may want it.
  func waitUntilIdle() async {
    _ = try? await isBusy.wait { !$0 }
  }

  func reloadIfStale() {
    guard isWanted, !isLoading, !isWithinStaleTime else { return }
    reload(trustingCache: !isOutdated)
  }

  func addEdit(for write: UUID, _ edit: @escaping @MainActor (inout Value) -> Void) {
    content.addEdit(for: write, edit)
    publish()
  }

  func writeEnded(_ write: EndedWrite) {
    let wasEdited = content.hasEdit(for: write.id)
    content.endEdits(for: write.id, succeeded: write.succeeded)

    let isAffected = write.reloads(self) { wasEdited || source.isAffected(by: $0, holding: loadedValue) }
    if isAffected {
      markOutdated()
    } else if let scope = write.scope, !write.spares(self) {
      current?.passedWrites.append(scope)
    }

    // A load from before the write would take its edit away, and one that waited for it has to be made up for.
    let owesLoad = wasEdited && (isLoading || isOutdated)
    if isWanted, isAffected || owesLoad {
      reload(trustingCache: false)
    } else {
      publish()
    }
  }

  func empty() {
    content = QueryContent()
    error = nil
    confirmation = nil
    isWanted = false
    isOutdated = false
    stop()
  }

  // MARK: Loading

  private func reload(trustingCache: Bool) {
    isWanted = true
    let pageCount = max(content.pages.count, current?.pageCount ?? 1)
    start(Load(pageCount: pageCount, trustsCache: trustingCache && pageCount == 1 && !content.hasEdits))
  }

  private func start(_ load: Load) {
    task?.cancel()
    current = load
    isBusy.update { $0 = true }
    publish()

    let bookmark = load.kept.last?.next
    let hasGapToFill = content.pages.count == load.kept.count

    // The task does not keep the loader alive, so releasing a query ends its request.
    task = Task { [weak self, source] in
      if hasGapToFill || load.trustsCache, let stored = await source.storedPage(at: bookmark), !Task.isCancelled {
        if load.trustsCache, !stored.isStale {
          self?.finish(with: [stored.value])
          return
        }
        self?.preview(stored.value)
      }

      do {
        let pages = try await source.pages(from: bookmark, count: load.pageCount - load.kept.count)
        guard !Task.isCancelled else { return }
        self?.finish(with: pages)
      } catch {
        guard !Task.isCancelled else { return }
        self?.fail(with: RetrieverError(wrapping: error))
      }
    }
  }

  /// Shows a stored page where there is none yet, until the server's arrives.
  private func preview(_ page: FetchedPage<Value>) {
    guard let current, content.pages.count == current.kept.count else { return }
    content.pages.append(page)
    publish()
  }

  private func finish(with pages: [FetchedPage<Value>]) {
    guard let load = current else { return }

    error = nil
    if !load.isRefresh {
      content.pages = load.kept + pages
    } else if content.awaitsWrite {
      isOutdated = true
    } else {
      content.replacePages(with: pages)
      confirmation = clock.now
      isOutdated = false
    }

    let hasMissedWrite = load.passedWrites.contains { source.isAffected(by: $0, holding: loadedValue) }
    if hasMissedWrite {
      markOutdated()
      reload(trustingCache: false)
    } else {
      stop()
    }
  }

  private func fail(with failure: RetrieverError) {
    error = failure

    // A missing page casts no doubt on the earlier ones, unless a stored page now stands in for it.
    let onlyLacksNextPage = current?.isRefresh == false && current?.kept.count == content.pages.count
    if !onlyLacksNextPage {
      confirmation = nil
    }
    stop()
  }

  private func markOutdated() {
    confirmation = nil
    isOutdated = true
  }

  private func stop() {
    task?.cancel()
    task = nil
    current = nil
    publish()
    isBusy.update { $0 = false }
  }

  private func publish() {
    let value = content.value(joinedBy: source.join)
    let isStale = value != nil && confirmation == nil
    publisher.publish(
      QueryState(value: value, error: error, isLoading: isLoading, isStale: isStale, hasMore: content.next != nil))
  }
}
