// The server shares the process, so the figures cover both ends of each connection.
import CheckSupport
import RetrieverTesting
import SoakAPI

/// What the process holds at one moment.
struct Usage {
  let megabytes: Double
  let descriptors: Int

  static func measure(afterCalls count: Int) throws -> Usage {
    let descriptors = try FileManager.default.contentsOfDirectory(atPath: "/proc/self/fd").count
    let megabytes = try residentMegabytes()
    print("after \(count) calls: \(megabytes) MB, \(descriptors) file descriptors")
    return Usage(megabytes: megabytes, descriptors: descriptors)
  }
}

let warmUpCount = 10_000
let callCount = 50_000
let allowedGrowthInMegabytes = 16.0

let screenCount = 16
let editsPerScreen = 250
let editCount = screenCount * editsPerScreen

// The screens' edits are numbered after the calls.
let ledger = Ledger(calls: callCount + editCount)
let backend = Backend(ledger: ledger, counters: screenCount)
let server = try LoopbackServer { backend.reply(to: $0) }
let caller = Caller(client: SoakClient(server: server.url), ledger: ledger)

await caller.run(0..<warmUpCount)
let early = try Usage.measure(afterCalls: warmUpCount)
await caller.run(warmUpCount..<callCount)
let late = try Usage.measure(afterCalls: callCount)

let tally = ledger.tally
print(tally.sorted { $0.value > $1.value }.map { "\($0.value) \($0.key)" }.joined(separator: ", "))

let notCompletedOnce = (0..<callCount).filter { call in ledger.update(call) { $0.completions != 1 } }
expect(notCompletedOnce, [])
expect(
  Set(tally.keys),
  [
    "success", "cancelled", "noConnection", "timeout", "invalidCredentials", "rateLimited", "serverError", "redirect",
    "write",
  ])
expect(tally["success", default: 0] > callCount / 2, true)

// Idle connections come and go, with a descriptor at each end.
expect(late.descriptors - early.descriptors <= 2 * Caller.concurrency, true)
expect(late.megabytes - early.megabytes < allowedGrowthInMegabytes, true)

let cacheFolder = URL(fileURLWithPath: argument(1))
await withTaskGroup(of: Void.self) { group in
  for counter in 0..<screenCount {
    let screen = Screen(counter: counter, server: server.url, cacheFolder: cacheFolder, ledger: ledger)
    let firstEdit = callCount + counter * editsPerScreen
    group.addTask { await screen.run(firstEdit..<firstEdit + editsPerScreen) }
  }
}

// Each of these has to have happened, or the checks on it have shown nothing.
for event in ["confirmed value", "read from cache", "read from revalidated", "redirect", "write"] {
  let count = ledger.tally[event, default: 0]
  print(count, event)
  expect(count > 0, true)
}

let repeatedWrites = (0..<callCount + editCount).filter { call in ledger.update(call) { $0.writes > 1 } }
expect(repeatedWrites, [])
