import BenchmarkAPI

/// Answers every request with one body, which stays fresh for a day.
private struct FreshReply: HTTPTransport {
  let data: Data

  func send(_ request: TransportRequest) -> TransportResponse {
    let headers: HTTPHeaders = ["Content-Type": "application/json", "Cache-Control": "max-age=86400", "ETag": "\"1\""]
    return TransportResponse(status: 200, headers: headers, body: ResponseBody(data))
  }
}

func runCacheRows() async throws {
  try await raceHits(of: Requests.ListBreeders(page: 1), reply: LinkedListing().data, .time(atMost: 1.5))
  // With so little to decode, this shows what a hit costs whatever its size.
  try await raceHits(of: Requests.GetBreeder(id: 1), reply: SmallReply().data, .unset)
}

private func raceHits<Request: APIRequest>(of request: Request, reply: Data, _ target: Race.Target) async throws
where Request.Output: JSONConvertible & Equatable {
  var configuration = ClientConfiguration(transport: FreshReply(data: reply))
  configuration.cache = RetrieverCache(account: "benchmark", directory: nil)
  let client = BenchmarkClient(baseURL: try url("https://api.kennels.test/v1"), configuration: configuration)

  _ = try await client.send(request)
  let hit = try await client.response(for: request)
  try check(hit.source == .cache, "the second call is a hit")
  try check(hit.value == Request.Output(jsonData: reply), "a hit gives the reply")

  let calls = 500
  let race = try await Race(units: calls) {
    for _ in 0..<calls {
      _ = try Request.Output(jsonData: reply)
    }
  } retriever: {
    for _ in 0..<calls {
      _ = try await client.send(request)
    }
  }
  race.report("a cache hit in memory, against Retriever's decoding of its \(reply.count) bytes", target)
}
