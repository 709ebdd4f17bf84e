import CheckSupport
import RetrieverQueries
import SoakAPI

/// Shows one counter through a cached query, and raises it again and again.
///
/// Whatever fails on the way, a value that is not marked stale has to include every edit that the server confirmed.
@MainActor
final class Screen {
  private static let editsPerSignIn: Int = 50

  private let counter: Int
  private let server: URL
  private let cacheFolder: URL
  private let ledger: Ledger
  private var confirmedEdits: Int = 0

  init(counter: Int, server: URL, cacheFolder: URL, ledger: Ledger) {
    self.counter = counter
    self.server = server
    self.cacheFolder = cacheFolder
    self.ledger = ledger
  }

  func run(_ edits: Range<Int>) async {
    for first in stride(from: edits.lowerBound, to: edits.upperBound, by: Self.editsPerSignIn) {
      await signInAndMake(edits[first...].prefix(Self.editsPerSignIn))
    }
  }

  private func signInAndMake(_ edits: Range<Int>) async {
    let cache = RetrieverCache(account: "user-\(counter)", directory: cacheFolder)
    let client = SoakClient(server: server, cache: cache)
    let store = QueryStore(client)
    let query = store.query(Requests.ReadCounter(number: counter))

    for edit in edits {
      // The load overlaps the write, so its reply may be out of date when it arrives.
      async let loading: Void = query.refresh()
      await make(edit, in: store)
      await loading
      await store.settled()

      check(query)
      await checkRead(through: client)
    }
    await store.reset()
  }

  private func make(_ edit: Int, in store: QueryStore) async {
    let request = Requests.RaiseCounter(number: counter, body: Receipt(number: edit))
    guard (try? await store.send(request)) != nil else { return }

    confirmedEdits += 1
    expect(ledger.update(edit) { $0.writes }, 1)
  }

  private func check(_ query: LiveQuery<Int>) {
    guard let value = query.value, !query.isStale else { return }
    expectCurrent(value, from: "the query")
    ledger.count("confirmed value")
  }

  private func checkRead(through client: SoakClient) async {
    guard let reply = try? await client.response(for: Requests.ReadCounter(number: counter)) else { return }
    expectCurrent(reply.value, from: "\(reply.source)")
    ledger.count("read from \(reply.source)")
  }

  private func expectCurrent(_ value: Int, from source: String) {
    if value < confirmedEdits {
      fail("counter \(counter) is \(value) from \(source), after \(confirmedEdits) confirmed edits")
    }
  }
}
