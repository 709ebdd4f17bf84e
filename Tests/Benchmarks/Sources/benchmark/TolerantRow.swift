import BenchmarkAPI

/// The 1 MB list, as a server would send it.
private struct ListReply: HTTPTransport {
  let data: Data = Workloads.list { $0.breeder() }

  func send(_ request: TransportRequest) -> TransportResponse {
    TransportResponse(status: 200, headers: ["Content-Type": "application/json"], body: ResponseBody(data))
  }
}

func runTolerantRow() async throws {
  let reply = ListReply()
  let baseURL = try url("https://api.kennels.test/v1")
  var configuration = ClientConfiguration(transport: reply)
  let strict = BenchmarkClient(baseURL: baseURL, configuration: configuration)
  configuration.decoding = .tolerant
  let tolerant = BenchmarkClient(baseURL: baseURL, configuration: configuration)

  let expected = try [Breeder](jsonData: reply.data)
  for client in [strict, tolerant] {
    let breeders = try await client.listBreeders()
    try check(breeders == expected, "a call returns the whole list")
  }

  let race = try await Race(rounds: 100) {
    try await strict.listBreeders()
  } retriever: {
    try await tolerant.listBreeders()
  }
  race.report("a call that decodes the valid list with `.tolerant`, against the default", .time(atMost: 1.05))
}
