import DogPatchMocks
import RetrieverQueries
import RetrieverRuntime
import SeededRandom

/// An app with a query and a list, whose user and network act at random. A seed decides every step.
@MainActor
final class Simulation {
  struct Violation: Error, CustomStringConvertible {
    let description: String
  }

  private enum Step: CaseIterable {
    case load, refresh, loadList, loadMore, add, delete, advance, answer, drop, refuse, reset
  }

  private static let stepCount = 8
  /// Hashing the keys of a cache is slow in a debug build, so only some runs have one.
  private static let seedsPerCachedRun = 10

  private let seed: Int
  private let server = SlowServer()
  private let store: QueryStore
  private let query: LiveQuery<[Dog]>
  private let list: LiveList<Dog>
  private var random: SplitMix64
  private var history: [Step] = []
  private var starting = 0
  private var running: [SlowServer.Activity: Int] = [:]

  init(seed: Int) {
    var configuration = ClientConfiguration(transport: server, retry: .never, clock: TestClock())
    configuration.cache =
      seed.isMultiple(of: Self.seedsPerCachedRun) ? RetrieverCache(account: "any", directory: nil) : nil

    self.seed = seed
    random = SplitMix64(seed: UInt64(seed))
    store = QueryStore(DogPatchClient(configuration: configuration))
    query = store.query(Requests.GetDogs())
    list = store.list(Requests.GetSellerDogs(sellerID: "me"))
  }

  private var account: String { server.state.withLock { $0.account } }
  private var waiting: [SlowServer.Waiting] { server.state.withLock { $0.waiting } }

  func run() async throws {
    for step in [Step.load, .loadList] {
      try await take(step)
    }
    for _ in 1...Self.stepCount {
      try await take(Step.allCases.randomElement(using: &random) ?? .advance)
    }
    try await drain()

    // Only a reset or a visible failure excuses a value from being current already.
    if query.value == nil || query.error != nil {
      try await take(.load)
    }
    if list.error != nil || list.isStale || (list.items.isEmpty && !list.hasMore) {
      try await take(.loadList)
    }
    try await drain()

    try require(query.value == server.dogs, "the query differs from the server")
    try require(server.dogs.starts(with: list.items), "the list differs from the server")
    try require(list.hasMore == (list.items.count < server.dogs.count), "the list is wrong about its end")
  }

  private func drain() async throws {
    while !waiting.isEmpty {
      try await take(.answer)
    }
  }

  private func take(_ step: Step) async throws {
    history.append(step)
    await perform(step)
    while !isAtRest, !Task.isCancelled {
      await Task.yield()
    }

    let shown = query.value ?? []
    try require((shown + list.items).allSatisfy { $0.sellerID == account }, "another account's dog is shown")
    try require(Set(shown.map(\.id)).count == shown.count, "a dog is shown twice")
  }

  private func perform(_ step: Step) async {
    switch step {
    case .load: begin(.query, query.load)
    case .refresh: begin(.query, query.refresh)
    case .loadList: begin(.list, list.load)
    case .loadMore: begin(.list, list.loadMore)
    case .add: add(SlowServer.dog("new\(history.count)", of: account))
    case .delete: delete(server.dogs.randomElement(using: &random)?.id ?? "nobody")
    case .advance: waiting.randomElement(using: &random).map(server.advance)
    case .answer: waiting.randomElement(using: &random).map(answer)
    case .drop: waiting.randomElement(using: &random).map(server.drop)
    case .refuse: waiting.randomElement(using: &random).map(server.refuse)
    case .reset:
      await store.reset()
      server.state.withLock { [step = history.count] in $0.account = String(step) }
    }
  }

  /// Carries a request out if need be, and delivers its reply.
  private func answer(_ request: SlowServer.Waiting) {
    server.advance(request)
    waiting.first { $0.id == request.id }.map(server.advance)
  }

  private func add(_ dog: Dog) {
    let change = query.change { $0.append(dog) }
    begin(.write) { [store] in
      _ = try? await store.send(Requests.UpdateDog(id: dog.id, body: DogChange()), showing: [change])
    }
  }

  private func delete(_ id: String) {
    let change = list.change { dogs in dogs.removeAll { $0.id == id } }
    begin(.write) { [store] in try? await store.send(Requests.DeleteDog(id: id), showing: [change]) }
  }

  private func begin(_ activity: SlowServer.Activity, _ work: @escaping @MainActor () async -> Void) {
    starting += 1
    Task {
      starting -= 1
      running[activity, default: 0] += 1
      await work()
      running[activity, default: 0] -= 1
    }
  }

  /// Whether all that is under way waits for the server, so that nothing more can happen before the next step.
  private var isAtRest: Bool {
    guard starting == 0 else { return false }

    let waitingCounts = server.state.withLock { $0.waitingCounts }
    return waitingCounts[.write, default: 0] == running[.write, default: 0]
      && (query.isLoading ? waitingCounts[.query] == 1 : running[.query, default: 0] == 0)
      && (list.isLoading ? waitingCounts[.list] == 1 : running[.list, default: 0] == 0)
  }

  private func require(_ holds: Bool, _ problem: String) throws {
    guard !holds else { return }
    throw Violation(description: "with seed \(seed), \(problem) after \(history.map { "\($0)" })")
  }
}
