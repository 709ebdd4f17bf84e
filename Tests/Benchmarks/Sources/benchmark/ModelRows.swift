import AirportAPI
import BenchmarkAPI

/// Each list is decoded twice, so that equal models share no storage.
func runEqualityRows() async throws {
  try await raceEquality(of: "12-field objects", Breeder.self, Baseline.Breeder.self) { $0.breeder() }
  try await raceEquality(of: "nested unions", Post.self, Baseline.Post.self) { $0.post() }

  let data = Workloads.list { $0.breeder() }
  let models = try [Breeder](jsonData: data)
  let others = try Baseline.decoder.decode([Baseline.Breeder].self, from: data)
  try check(models.hashValue == [Breeder](jsonData: data).hashValue, "equal models hash alike")

  let race = try await Race(baseline: { others.hashValue }, retriever: { models.hashValue })
  race.report("hash 12-field objects, against a synthesized hash", .time(atMost: 3))
}

private func raceEquality<Model: JSONConvertible, Other: Codable & Equatable>(
  of name: String, _: Model.Type, _: Other.Type, item: (inout Workloads) -> String
) async throws {
  let data = Workloads.list(of: item)
  let models = try [Model](jsonData: data)
  let sameModels = try [Model](jsonData: data)
  let others = try Baseline.decoder.decode([Other].self, from: data)
  let sameOthers = try Baseline.decoder.decode([Other].self, from: data)
  try check(models != sameModels.reversed(), "different \(name) are not equal")

  let race = try await Race {
    try check(others == sameOthers, "the baseline's models are equal")
  } retriever: {
    try check(models == sameModels, "the generated models are equal")
  }
  race.report("`==` on equal \(name), against a synthesized one", .time(atMost: 3))
}

func runEnumRow() async throws {
  var random = SeededRandom()
  let airports = Airport.allCases
  let data = Workloads.list { _ in "\"\(airports[Int.random(in: airports.indices, using: &random)])\"" }
  try check([Airport](jsonData: data).map(\.rawValue) == [String](jsonData: data), "both read the airports alike")

  let race = try await Race(baseline: { try [String](jsonData: data) }, retriever: { try [Airport](jsonData: data) })
  race.report("decode a 600-case enum, against plain strings", .time(atMost: 2))
}

/// Both lists are 1 MB, so the ratio of their times is that of their costs for each value.
func runDeepModelRows() async throws {
  // A quote is two levels of JSON.
  let shallow = Workloads.list { $0.chain(depth: 6) }
  let deep = Workloads.list { $0.chain(depth: 18) }

  func race(_ work: String, _ agree: ([Block], [Block]) throws -> Bool) async throws {
    let shallowPair = try (0..<2).map { _ in try [Block](jsonData: shallow) }
    let deepPair = try (0..<2).map { _ in try [Block](jsonData: deep) }
    let race = try await Race(rounds: 5) {
      try check(agree(shallowPair[0], shallowPair[1]), "shallow models agree")
    } retriever: {
      try check(agree(deepPair[0], deepPair[1]), "deep models agree")
    }
    race.report("\(work) models 37 levels deep, against 13", .time(atMost: 2))
  }

  try await race("hash") { $0.hashValue == $1.hashValue }
  try await race("compare") { $0 == $1 }
  try await race("pass through `Codable`") {
    try JSONDecoder().decode([Block].self, from: JSONEncoder().encode($0)) == $1
  }
}
