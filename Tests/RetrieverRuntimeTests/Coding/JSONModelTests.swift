import Foundation
import Testing

@testable import RetrieverRuntime

struct JSONModelTests: JSONSuite {
  typealias Litter = JSONModels.Litter
  typealias Tree = JSONModels.Tree

  @Test func keysComeInAnyOrderAndSpellingAndTheFirstOfTwoCounts() throws {
    let litter: Litter = try read(#"{"x":{"id":1},"mother_nam\u0065":"Zoë","mother_namf":2,"id":7,"id":8,"x":3}"#)
    #expect(litter.id == 7)
    #expect(litter.motherName == "Zoë")
    #expect(litter.additionalProperties == ["x": ["id": 1], "mother_namf": 2])
  }

  @Test func nullAndAnEmptyFormattedStringReadAsNil() throws {
    let litter: Litter = try read(#"{"id":1,"bornAt":"","mother_name":"","cost":null}"#)
    #expect(try written(litter) == #"{"id":1,"mother_name":""}"#)
  }

  @Test func aMissingKeyIsNamedWithItsPath() {
    let error = failure { try read(#"[{"id":1},{"id":2,"t":{"kind":"litter"}}]"#, as: [Litter].self) }
    #expect(error?.description == "a required key is missing, at $[1].t.id")
  }

  @Test func aTagIsAddedOnlyToAnObjectThatLacksIt() throws {
    let inner = Tree.litter(Litter(id: 2, additionalProperties: ["kind": "own"]))
    let outer = Tree.litter(Litter(id: 1, tree: inner, additionalProperties: ["x": ["kind": 1]]))
    #expect(try written(outer) == #"{"id":1,"t":{"id":2,"kind":"own"},"x":{"kind":1},"kind":"litter"}"#)
  }

  @Test func aUnionKeepsWhatNoBranchTakes() throws {
    let text = #"["a",1.5,{"kind":"other","id":1},3]"#
    let expected: [Tree] = [.unknown("a"), .unknown(1.5), .unknown(["kind": "other", "id": 1]), .number(3)]
    #expect(try read(text) == expected)
  }

  @Test func aLoneValueIsNotWrappedInListsWithoutEnd() throws {
    let tree: Tree = try JSONDocument.decode(Data(#""text""#.utf8), valuesAreText: true)
    #expect(try written(tree).contains("text"))
    #expect(try JSONDocument.decode(Data(#""7""#.utf8), valuesAreText: true) == [7])
    #expect(refuses("7", as: [Int].self))
  }

  @Test func modelsAreEqualWhenTheirValuesAre() throws {
    let spellings: [Litter] = try read(#"[{"id":1,"a":1,"b":2},{"b":2.0,"a":1e0,"id":1},{"id":1,"a":1}]"#)
    #expect(spellings[0] == spellings[1])
    #expect(spellings[0] != spellings[2])
    #expect(Set(spellings).count == 2)
  }

  @Test func aUUIDIsReadInAnyCaseAndWrittenInLowerCase() throws {
    let id: UUID = try read(#""0123ABCD-4567-89ef-ABCD-0123456789Ef""#)
    #expect(id.uuidString == "0123ABCD-4567-89EF-ABCD-0123456789EF")
    #expect(try written(id) == #""0123abcd-4567-89ef-abcd-0123456789ef""#)
    #expect(try read(#""0123abcd456789efabcd0123456789ef""#) == id)
    for text in ["", "0123abcd-4567-89ef-abcd-0123456789eg", "0123abcd_4567-89ef-abcd-0123456789ef", "0123abcd"] {
      #expect(refuses("\"\(text)\"", as: UUID.self))
    }
  }

  @Test func base64IsReadInEachCommonForm() throws {
    let bytes = Data([0xFB, 0xFF, 0xFE, 0x01])
    #expect(try written(bytes) == #""+//+AQ==""#)
    #expect(try read(#"["+//+AQ==", "-__-AQ", "+//+\r\nAQ==", ""]"#) == [bytes, bytes, bytes, Data()])
    for text in ["A", "AAAAA", "A*==", "====", "AQ==AQ==", "AAAA===="] {
      #expect(refuses("\"\(text)\"", as: Data.self), "\(text)")
    }
  }

  @Test func aURLIsKeptAsItCame() throws {
    let text = #""https://images.test/a%20b.png?x=1+2#top""#
    #expect(try written(read(text, as: URL.self)) == text)
    #expect(refuses(#""""#, as: URL.self))
  }
}
