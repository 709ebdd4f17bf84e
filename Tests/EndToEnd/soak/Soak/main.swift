// The server shares the process, so the figures cover both ends of each connection.
import CheckSupport
import RetrieverTesting
import SoakAPI

let (warmUp, calls): (Int, Int) = (10_000, 50_000)
let ledger: Ledger = Ledger(calls: calls)
let server: LoopbackServer = try unreliableServer(ledger: ledger)
let client: SoakClient = SoakClient(
  baseURL: server.url, credentials: .init(bearer: .refreshing { UUID().uuidString }),
  configuration: .init(responseQueue: nil, retry: RetryPolicy(initialDelay: .milliseconds(2)), timeout: .seconds(1)))
let caller: Caller = Caller(client: client, ledger: ledger)

func usage(after count: Int) throws -> (megabytes: Double, descriptors: Int) {
  let descriptors: Int = try FileManager.default.contentsOfDirectory(atPath: "/proc/self/fd").count
  let megabytes: Double = try residentMegabytes()
  print("after \(count) calls: \(megabytes) MB, \(descriptors) file descriptors")
  return (megabytes, descriptors)
}

await caller.run(0..<warmUp)
let early: (megabytes: Double, descriptors: Int) = try usage(after: warmUp)
await caller.run(warmUp..<calls)
let late: (megabytes: Double, descriptors: Int) = try usage(after: calls)
let tally: [String: Int] = ledger.tally
print(tally.sorted { $0.value > $1.value }.map { "\($0.value) \($0.key)" }.joined(separator: ", "))

expect((0..<calls).filter { call in ledger.update(call) { $0.completions != 1 } }, [])
expect(
  Set(tally.keys),
  ["success", "cancelled", "noConnection", "timeout", "invalidCredentials", "rateLimited", "serverError"])
expect(tally["success", default: 0] > calls / 2, true)
// Idle connections come and go, with a descriptor at each end.
expect(late.descriptors - early.descriptors <= 2 * Caller.concurrency, true)
expect(late.megabytes - early.megabytes < 16, true)
