import BenchmarkAPI
import RetrieverTesting

/// Starts all calls at once, so that nearly all of them wait for a connection or for the throttle.
func runConcurrencyRows() async throws {
  let reply = SmallReply()
  let server = try LoopbackServer { .response(reply.send($0)) }
  defer { server.stop() }

  let throttled = ClientConfiguration(behaviors: [ThrottleBehavior(maximumConcurrentCalls: 16)])
  try await raceBursts(BenchmarkClient(baseURL: server.url), reply: reply, way: "over loopback")
  try await raceBursts(
    BenchmarkClient(baseURL: server.url, configuration: throttled), reply: reply, way: "through a throttle")
}

private func raceBursts(_ client: BenchmarkClient, reply: SmallReply, way: String) async throws {
  try await reply.verify(client)
  let expected = try Breeder(jsonData: reply.data)

  let race = try await Race(rounds: 3, keeping: .median) {
    try await burst(of: 2_000, from: client, expecting: expected)
  } retriever: {
    try await burst(of: 20_000, from: client, expecting: expected)
  }
  let memory = "the process has peaked at \(peakMegabytes()) MB"
  race.report("20,000 concurrent calls \(way), against 2,000 (\(memory))", .time(atMost: 12))
}

private func burst(of calls: Int, from client: BenchmarkClient, expecting expected: Breeder) async throws {
  try await withThrowingTaskGroup(of: Void.self) { group in
    for id in 0..<calls {
      group.addTask {
        let found = try await client.getBreeder(id: id)
        try check(found == expected, "each call returns the reply")
      }
    }
    try await group.waitForAll()
  }
}

/// The most memory that the process has held so far, the server's included.
private func peakMegabytes() -> Int {
  var usage = rusage()
  #if os(Linux)
    getrusage(RUSAGE_SELF.rawValue, &usage)
    let bytes = usage.ru_maxrss * 1_024
  #else
    getrusage(RUSAGE_SELF, &usage)
    let bytes = usage.ru_maxrss
  #endif
  return bytes / 1_000_000
}
