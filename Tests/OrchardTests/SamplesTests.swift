import Foundation
import OrchardAPI
import RetrieverTesting
import Testing

struct SamplesTests {
  @Test func identifiersAndNamesDifferHoweverManyThereAre() {
    let trees = Tree.samples(400)
    #expect(trees.map(\.id) == Array(1...400))
    #expect(Set(trees.map(\.name)).count == 400)
    #expect(Set(Note.samples(400).map(\.uuid)).count == 400)
    #expect(Set(Grower.samples(400).map(\.id)).count == 400)
    #expect(Set(Shed.samples(400).compactMap(\.metadata?.name)).count == 400)
  }

  @Test func aLongerListStartsWithTheShorterOne() {
    #expect(Array(Tree.samples(9).prefix(4)) == Tree.samples(4))
    #expect(Tree.samples(0).isEmpty && Tree.samples(-1).isEmpty && Fruit.samples(-1).isEmpty)
  }

  @Test func oddNamesAndTextsSurvive() {
    let marks = Set(Größe.samples(4).map(\.mark.rawValue))
    #expect(marks == ["\"\"\"#", "\\#(exit(1))", "é\n\u{202e}", "a\\é"])
    #expect(Set(Größe.Default.samples(2)).count == 2)
  }

  @Test func theValuesAreTheSameOnEveryRun() {
    #expect(Tree.samples(2).map(\.name) == ["Cedar Finch", "Dusky Grove"])
  }

  @Test func valuesSuitTheirNamesAndMeetTheirSchemas() {
    for grower in Grower.samples(50) {
      #expect(grower.id.wholeMatch(of: /gr_[0-9a-f]{6}/) != nil)
      #expect(grower.email.wholeMatch(of: /[a-z]+\.[a-z]+@example\.com/) != nil)
      #expect(grower.firstName.wholeMatch(of: /[A-Z][a-z]+/) != nil)
      #expect(grower.photoURL.pathExtension == "jpg")
      #expect(grower.price > 10 && grower.price <= 12)
      #expect((6...8).contains(grower.motto.count))
      #expect((2...4).contains(grower.samples.count) && grower.samples.allSatisfy { $0.isMultiple(of: 5) })
    }
  }

  @Test func enumsAndOptionalsVaryAndTheFirstSampleIsComplete() {
    let trees = Tree.samples(5)
    #expect(Set(trees.map(\.fruit)) == Set(Fruit.allCases))
    #expect(Set(trees.map { $0.about == nil }) == [true, false])
    #expect(trees[0].about != nil && trees[0].spot != nil && trees[0].growerID != nil)
  }

  @Test func anOptionalEnumShowsEveryCase() {
    #expect(Set(Ladder.samples(9).dropFirst().compactMap(\.fruit)) == Set(Fruit.allCases))
  }

  @Test func aNullInAnExampleStillVaries() {
    #expect(Set(Maker.samples(4).map { $0.about == nil }) == [true, false])
  }

  @Test func anIDRepeatsRatherThanBreakItsPattern() {
    let identifiers = Crate.samples(120).map(\.id)
    #expect(identifiers.filter { $0.wholeMatch(of: /cr_[0-9]{2}/) == nil } == [])
    #expect(Set(identifiers).count == 99)
  }

  @Test func valuesSuitOddBoundsAndUnits() {
    let ladders = Ladder.samples(20)
    #expect(ladders.allSatisfy { UUID(uuidString: $0.uuid) != nil })
    #expect(ladders.allSatisfy { (0...1).contains($0.share) })
    #expect(ladders.allSatisfy { $0.tilt.price > 0.29 })
    #expect(ladders.allSatisfy { $0.builtAt == 1_735_689_600_000 })
  }

  @Test func unionsGoThroughTheirBranches() {
    let cases = Visit.samples(4).map { Mirror(reflecting: $0).children.first?.label }
    #expect(Set(cases) == ["picking", "pruning"])
  }

  @Test func aCaseNamedSamplesKeepsItsMeaning() {
    #expect(Fruit.samples(4) == [.apple, .pear, .samples, .apple])
    #expect(Yield.samples(2).count == 2)
    #expect(Yield.samples(Samples(weight: 3)) == .samples(Samples(weight: 3)))
  }
}
