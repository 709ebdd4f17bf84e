import BenchmarkAPI

/// The most that any decoder could reach: `Codable` against making the same models from values that are at hand.
///
/// What is left is the making and releasing of strings, arrays and URLs, which are the libraries' work.
func runLimitRows() async throws {
  try await raceLimit(
    "the list", Baseline.Breeder.self, item: { $0.breeder() }, parts: BreederParts.init, model: { $0.model() })
  try await raceLimit(
    "the objects with a URL and a Decimal", Baseline.Offer.self, item: { $0.offer() }, parts: OfferParts.init,
    model: { try $0.model() })
}

private func raceLimit<Model: JSONConvertible, Other: Decodable, Parts>(
  _ name: String, _: Other.Type, item: (inout Workloads) -> String, parts makeParts: (Model) -> Parts,
  model: (Parts) throws -> Model
) async throws {
  let data = Workloads.list(of: item)
  let decoded = try [Model](jsonData: data)
  let parts = decoded.map(makeParts)
  try check(parts.map(model) == decoded, "the models that are made equal those of \(name)")

  let decoder = Baseline.decoder
  let race = try await Race {
    try decoder.decode([Other].self, from: data)
  } retriever: {
    try parts.map(model)
  }
  race.report("the limit: make the models of \(name), with no parsing", .unset)
}

/// The bytes of a string, so that each model gets a string of its own, as a decoded one does.
private struct Text {
  private let bytes: [UInt8]

  init(_ string: String) {
    bytes = Array(string.utf8)
  }

  var string: String { String(decoding: bytes, as: UTF8.self) }
}

private struct BreederParts {
  private let scalars: Breeder
  private let name: Text
  private let email: Text
  private let about: Text
  private let kennel: Text?
  private let breeds: [Text]

  init(_ breeder: Breeder) {
    scalars = breeder
    name = Text(breeder.name)
    email = Text(breeder.email)
    about = Text(breeder.about)
    kennel = breeder.kennel.map(Text.init)
    breeds = breeder.breeds.map(Text.init)
  }

  func model() -> Breeder {
    Breeder(
      id: scalars.id, accountID: scalars.accountID, name: name.string, email: email.string, about: about.string,
      country: scalars.country, isVerified: scalars.isVerified, rating: scalars.rating,
      litterCount: scalars.litterCount, joinedAt: scalars.joinedAt, kennel: kennel?.string,
      breeds: breeds.map(\.string))
  }
}

private struct OfferParts {
  private let id: Int
  private let title: Text
  private let cost: Decimal
  private let address: Text

  init(_ offer: Offer) {
    id = offer.id
    title = Text(offer.title)
    cost = offer.cost
    address = Text(offer.imageURL.absoluteString)
  }

  func model() throws -> Offer {
    guard let url = URL(string: address.string) else {
      throw BenchmarkFailure(description: "\(address.string) is no URL")
    }
    return Offer(id: id, title: title.string, cost: cost, imageURL: url)
  }
}
