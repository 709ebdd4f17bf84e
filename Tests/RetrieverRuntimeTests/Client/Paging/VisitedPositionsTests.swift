import SeededRandom
import Testing

@testable import RetrieverRuntime

struct VisitedPositionsTests {
  /// Any earlier list may grow again, as when an iterator is copied or a page is asked for once more.
  @Test func everyListActsAsASetOfItsOwn() throws {
    var random = SplitMix64(seed: 19)
    var lists = [(visited: VisitedPositions(), expected: Set<Int>())]

    for _ in 0..<2_000 {
      let list = try #require(lists.suffix(Bool.random(using: &random) ? 1 : 500).randomElement(using: &random))
      let offset = Int.random(in: 0..<30, using: &random)

      let longer = list.visited.adding(.offset(offset))
      #expect((longer == nil) == list.expected.contains(offset))
      if let longer {
        lists.append((longer, list.expected.union([offset])))
      }
    }
  }
}
