import OrchardAPI
import RetrieverTesting
import Testing

struct KeptListTests {
  private let mock = OrchardMock()
  private let crates = Crate.samples(5)
  private var client: OrchardClient { mock.client() }

  @Test func theSpecSaysWhichPageIsFirstAndHowLongItIs() async throws {
    try mock.keep(Basket.samples(5))
    #expect(try await client.listBaskets().baskets.map(\.id) == [1, 2])
    #expect(try await client.listBaskets(page: 0, size: 3).baskets.map(\.id) == [1, 2, 3])
    #expect(try await client.listBaskets(page: 1, size: 3).baskets.map(\.id) == [4, 5])
  }

  @Test func aLimitHoldsWhereThereIsNoNextPage() async throws {
    try mock.keep(crates, under: ["packer_id": "1"])
    #expect(try await client.listPackerCrates(packerID: 1, limit: 2).count == 2)
    #expect(try await client.listPackerCrates(packerID: 1).count == 5)
  }

  @Test func aCursorKeepsItsPlaceThroughDeletionsAndAnotherLimit() async throws {
    try mock.keep(crates)
    let first = try await client.listCrates(limit: 2)
    #expect(first.items.map(\.id) == ["cr_01", "cr_02"])

    try await client.deleteCrate(idOrName: "cr_01")
    try await client.deleteCrate(idOrName: "cr_03")
    let rest = try await client.listCrates(cursor: first.nextCursor, limit: 3)
    #expect(rest.items.map(\.id) == ["cr_04", "cr_05"])
    #expect(rest.nextCursor == nil)
  }

  @Test func aListGoesOnAfterAnIDThatWasDeleted() async throws {
    let chores = Chore.samples(5)
    try mock.keep(chores)
    try await client.deleteChore(id: 2)
    #expect(try await client.listChores(limit: 2, startingAfter: 2) == Array(chores[2..<4]))
  }

  @Test func aBodyCanAskForAPage() async throws {
    try mock.keep(Tree.samples(5), list: Requests.SearchTrees.self)
    #expect(try await client.searchTrees(body: .init(page: 2, limit: 2)).trees.map(\.id) == [3, 4])
  }

  @Test func aPropertyCalledSizeFiltersAndIsNoPageSize() async throws {
    try mock.keep([crates[0].with(\.size, "1"), crates[1].with(\.size, "2"), crates[2].with(\.size, "1")])
    #expect(try await client.listCrates(size: "1").items.map(\.id) == ["cr_01", "cr_03"])
  }

  @Test func aFilterLooksInsideAList() async throws {
    try mock.keep([Basket(id: 1, fruits: [.apple]), Basket(id: 2, fruits: [.apple, .pear])])
    #expect(try await client.listBaskets(fruits: .pear).baskets.map(\.id) == [2])
  }

  @Test func whatCannotBeAppliedIsReportedAndHidesNothing() async throws {
    let kept = try mock.keep(crates)
    let page = try await client.listCrates(cursor: "?", limit: 0, order: "desc", search: "x", weight: .init(over: 1))
    #expect(page.items.count == 5)
    #expect(kept.ignoredParameters == ["cursor", "limit", "order", "search", "weight"])
  }

  @Test func aSummaryLacksWhatItsModelLacks() async throws {
    try mock.keep([crates[0].with(\.about, nil)])
    #expect(try await client.listCrates().items == [CrateSummary(id: "cr_01", name: crates[0].name)])
  }

  @Test func aParentMayBeAnObjectInTheModel() async throws {
    try mock.keep(crates)
    #expect(try await client.listPackerCrates(packerID: crates[1].packer.id) == [crates[1]])
  }
}
