import BenchmarkAPI

func runRows(named name: String) async throws {
  switch name {
  case "list":
    try await CodingRows("a list of 12-field objects", Breeder.self, Baseline.Breeder.self) { $0.breeder() }
      .run(decoding: .speed(atLeast: 12), encoding: .speed(atLeast: 5))
  case "shuffled":
    try await CodingRows("the list with shuffled and unknown keys", Breeder.self, Baseline.Breeder.self) {
      $0.shuffledBreeder()
    }.run(decoding: .speed(atLeast: 9), encoding: .speed(atLeast: 5))
  case "nested":
    try await CodingRows("nested unions with escapes and non-ASCII text", Post.self, Baseline.Post.self) { $0.post() }
      .run(decoding: .speed(atLeast: 4), encoding: .speed(atLeast: 5))
  case "formats":
    try await CodingRows("4-field objects with a URL and a Decimal", Offer.self, Baseline.Offer.self) { $0.offer() }
      .run(decoding: .speed(atLeast: 8), encoding: .unset)
  case "debug":
    try await CodingRows("the first list in a debug build", Breeder.self, Baseline.Breeder.self) { $0.breeder() }
      .decode(.speed(atLeast: 0.5), rounds: 15)
  case "depth":
    try await runDepthRows()
  case "ambiguous":
    try await runAmbiguousUnionRow()
  case "tolerant":
    try await runTolerantRow()
  case "limit":
    try await runLimitRows()
  case "equality":
    try await runEqualityRows()
  case "enum":
    try await runEnumRow()
  case "deep":
    try await runDeepModelRows()
  case "call":
    try await runCallRow()
  case "paging":
    try await runPagingRow()
  case "cache":
    try await runCacheRows()
  case "concurrent":
    try await runConcurrencyRows()
  case "loopback":
    try await runLoopbackRows()
  case "images":
    try await runImageRows()
  default:
    throw BenchmarkFailure(description: "there is no row named \(name); `run --help` lists them")
  }
}

for name in CommandLine.arguments.dropFirst() {
  try await runRows(named: name)
}
