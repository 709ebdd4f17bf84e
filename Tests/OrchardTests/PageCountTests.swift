import OrchardAPI
import RetrieverTesting
import Testing

struct PageCountTests {
  @Test func countsAndNumbersAgreeWithThePages() async throws {
    let trees = Tree.samples(5)
    let mock = OrchardMock()
    mock.listTrees.returns(pages: [Array(trees[..<2]), Array(trees[2..<4]), [trees[4]]])

    let sent: [TreePage] = try await mock.client().pages(of: Requests.ListTrees()).reduce(into: []) { $0.append($1) }
    let pages = sent.filter { !$0.trees.isEmpty }
    #expect(pages.map(\.page) == [1, 2, 3])
    #expect(pages.map(\.pages) == [3, 3, 3])
    #expect(pages.map(\.nextPage) == [2, 3, nil])
    #expect(pages.map(\.meta.totalCount) == [5, 5, 5])
    #expect(pages.map(\.meta.count) == [2, 2, 1])
    #expect(pages.map(\.meta.hasMore) == [true, true, false])
  }

  @Test func linksAndCountsOfOtherFormsAgreeToo() async throws {
    let mock = OrchardMock()
    mock.searchBaskets.returns(pages: Basket.samples(2).map { [$0] })

    let first = try await mock.client().searchBaskets()
    #expect(first.basketsCount == 2 && first.total == "2")
    #expect(first.previous == nil && first.next?.hasSuffix("/basket-search?page=2") == true)

    let last = try await mock.client().searchBaskets(page: 2)
    #expect(last.next == nil && last.previous?.hasSuffix("/basket-search?page=1") == true)
  }
}
