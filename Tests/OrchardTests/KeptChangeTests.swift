import OrchardAPI
import RetrieverTesting
import Testing

struct KeptChangeTests {
  private let mock = OrchardMock()
  private let crates = Crate.samples(2)
  private var client: OrchardClient { mock.client() }

  @Test func aNewModelHasAnIDOfTheUsualFormAndEmptyLists() async throws {
    let kept = try mock.keep(crates)
    let summary = try await client.addCrate(body: CrateBody(crate: NewCrate(name: "Oak"))).data

    #expect(summary == CrateSummary(id: "cr_03", name: "Oak"))
    #expect(try kept.models.last?.id == "cr_03")
    #expect(try kept.models.last?.tags == [])
  }

  @Test func anInnerObjectGetsOnlyWhatItRequires() async throws {
    let kept = try mock.keep(crates)
    let crate = NewCrate(name: "Oak", packer: NewPacker(name: "Ada", shift: "late"))
    _ = try await client.addCrate(body: CrateBody(crate: crate))

    let packer = try #require(kept.models.last?.packer)
    #expect(packer == Packer(id: packer.id, name: "Ada"))
    #expect(kept.ignoredKeys == ["packer.shift"])
  }

  @Test func aNewModelIsOfTheBranchThatWasSent() async throws {
    try mock.keep([Chore]())
    let spraying = Spraying.sample.with(\.liters, 9)
    #expect(try await client.addChore(body: .spraying(spraying.with(\.id, nil))) == .spraying(spraying.with(\.id, 1)))
  }

  @Test func anIDOfZeroAsksForANewOne() async throws {
    try mock.keep([Basket]())
    #expect(try await client.addBasket(body: Basket(id: 0, fruits: [])).id == 1)
    #expect(try await client.addBasket(body: Basket(id: 0, fruits: [])).id == 2)
  }

  @Test func aBodyCannotChangeAnID() async throws {
    let kept = try mock.keep(Basket.samples(1))
    _ = try await client.putBasket(id: 1, body: Basket(id: 2, fruits: []))
    #expect(try await client.getBasket(id: 1) == Basket(id: 1, fruits: []))
    #expect(kept.ignoredKeys == ["id"])
  }

  @Test func aPutSaysWhetherItCreated() async throws {
    try mock.keep([Basket]())
    let request = Requests.PutBasket(id: 7, body: Basket(fruits: []))
    #expect(try await client.response(for: request).status == 201)
    #expect(try await client.response(for: request).status == 200)
  }

  @Test func replacingThroughAWrapperClearsToo() async throws {
    try mock.keep(crates)
    let replaced = try await client.putCrate(idOrName: crates[0].name, body: CrateBody(crate: NewCrate(name: "Oak")))
    #expect(replaced == crates[0].with(\.name, "Oak").with(\.about, nil))
  }

  @Test func writeOnlyPropertiesAreStoredButNeverSentBack() async throws {
    let kept = try mock.keep([Basket]())
    let sent = Basket(id: 1, fruits: [], pin: "1234", lids: [Lid(color: "red"), Lid(color: "tan", combination: "9")])
    let shown = Basket(id: 1, fruits: [], lids: [Lid(color: "red"), Lid(color: "tan")])

    #expect(try await client.addBasket(body: sent) == shown)
    #expect(try await client.listBaskets().baskets == [shown])
    #expect(try kept.models == [sent])
  }

  @Test func aRefusalHasTheDocumentedBodyWithItsOwnStatus() async throws {
    try mock.keep(Basket.samples(1))
    let taken = try await #require(throws: RetrieverError.self) {
      try await client.addBasket(body: Basket(id: 1, fruits: []))
    }
    guard case .conflict(let trouble)? = Requests.AddBasket.Failure(taken) else { throw taken }
    #expect(trouble.status == 409)

    let missing = try await #require(throws: RetrieverError.self) { try await client.getBasket(id: 2) }
    #expect(try Trouble(jsonData: #require(missing.body)).status == 404)
  }

  @Test func aKeyThatIsReachedWithoutAParentIsUniqueAmongAllParents() throws {
    let kept = try mock.keep(Tree.samples(1), under: ["id": "7"])
    #expect(throws: MockError.self) { try kept.add(Tree.samples(1), under: ["id": "8"]) }

    let notes = try mock.keep(Note.samples(1), under: ["tree": "1"])
    try notes.add(Note.samples(1), under: ["tree": "2"])
    #expect(try notes.models.count == 2)
  }

  @Test func aParentNeverOverwritesTheKey() async throws {
    try mock.keep([Gate(code: "north")], under: ["code": "meadow"])
    #expect(try await client.getGate(code: "meadow", gateCode: "north") == Gate(code: "north"))
  }

  @Test func aParameterMayStandForEitherOfTwoKeys() async throws {
    try mock.keep(crates)
    #expect(try await client.getCrate(idOrName: crates[1].id) == crates[1])
    #expect(try await client.getCrate(idOrName: crates[1].name) == crates[1])
    #expect(try await client.getPackerCrate(packerID: crates[1].packer.id, id: crates[1].id) == crates[1])
  }

  @Test func ofTwoLikePathsTheOneNamedForTheModelIsItsCollection() throws {
    #expect(try mock.keep(Ladder.samples(1)).operations == ["getLadder"])
  }

  @Test func aCallThatNamesNoModelSaysSo() async throws {
    try mock.keep(Grower.samples(1), key: "id", get: Requests.GetGrower.self, delete: Requests.Keep.self)
    let error = await #expect(throws: RetrieverError.self) { try await client.keep(email: "ada@example.com") }
    #expect(error?.reason.contains("sends no `id`") == true)
  }

  @Test func aKeyIsFoundWhereAnExampleLeavesItOut() async throws {
    let sheds = Shed.samples(2)
    try mock.keep(sheds)
    let name = try #require(sheds[1].metadata?.name)
    #expect(try await client.getShed(name: name) == sheds[1])
  }

  @Test func aPartOfAnotherModelHasNoCollection() {
    #expect(throws: MockError.self) { try mock.keep(Maker.samples(1)) }
  }

  @Test func resettingAClientLeavesTheModels() async throws {
    try mock.keep(crates)
    let client = client
    await client.reset()
    #expect(try await client.listCrates().items.count == 2)
  }
}
