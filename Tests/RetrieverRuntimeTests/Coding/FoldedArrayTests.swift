import Foundation
import SeededRandom
import Testing

@testable import RetrieverRuntime

struct FoldedArrayTests: JSONSuite {
  typealias Cat = ShelterModels.Cat

  @Test(arguments: ["0", "{}", "[]", #""""#, "[0,[1]]"])
  func tinyValuesThatNobodyReadsHaveNoTokens(element: String) throws {
    let text = large(#"{"junk":[\#(repeated(element))],"id":1}"#)
    let tokenCount = try JSONDocument.read(Data(text.utf8)) { $0.token.pointee.span }
    #expect(tokenCount == 6)
    #expect(try read(text, as: Cat.self).id == 1)
  }

  @Test func aFoldedArrayReadsAsItWouldInASmallDocument() throws {
    var text = #"["a\"b\u00e9",\#(repeated("0"))]"#
    for level in 0...FoldedArrays.depthLimit + 1 {
      text = #"[\#(repeated("\(level)")),{"k\n":\#(text) } ,"\\" ]"#
    }
    #expect(try read(large(text), as: JSONValue.self) == read(text, as: JSONValue.self))
  }

  @Test func foldingChangesNoValueRepairOrErrorOfARandomDocument() throws {
    var random = SplitMix64(seed: 1)
    for _ in 0..<12 {
      let text = #"{"k":\#(denseArray(depth: 4, using: &random))}"#
      try #require(try written(read(large(text), as: JSONValue.self)) == written(read(text, as: JSONValue.self)))

      let folded = try repaired(large(text), as: [String: [[[Int]]]].self)
      let plain = try repaired(text, as: [String: [[[Int]]]].self)
      try #require(folded.json == plain.json)
      try #require(folded.reports.map(\.description) == plain.reports.map(\.description))

      var damaged = Array(text.utf8)
      damaged[Int.random(in: damaged.indices.dropLast(), using: &random)] = 0
      let damagedText = String(decoding: damaged, as: UTF8.self)
      let error = try #require(failure { try read(damagedText, as: JSONValue.self) })
      try #require(failure { try read(large(damagedText), as: JSONValue.self) }?.description == error.description)
    }
  }

  @Test func aFoldedArrayIsReadFromDataThatIsASlice() throws {
    let list = #"{"k":["a\n",\#(repeated("0"))]}"#
    let slice = Data("junk\(large(list))".utf8).dropFirst("junk".count)
    #expect(try written(JSONValue(jsonData: slice)) == list)
  }

  @Test func aFoldedArrayIsStillChecked() {
    let malformed = large(#"{"id":1,"junk":[\#(repeated("0")),x]}"#)
    #expect(failure { try read(malformed, as: Cat.self) }?.path == "$.junk[1000]")

    let mistyped = large(#"{"id":1,"toys":[\#(repeated(#""""#)),5]}"#)
    #expect(failure { try read(mistyped, as: Cat.self) }?.path == "$.toys[1000]")
  }

  @Test func foldedValuesCountAgainstTheLimit() throws {
    let text = large(#"{"id":1,"junk":[\#(repeated("0"))]}"#)
    #expect(try read(text, as: Cat.self, options: DecodingOptions(maximumValueCount: 1_005)).id == 1)

    let error = failure { try read(text, as: Cat.self, options: DecodingOptions(maximumValueCount: 1_004)) }
    #expect(error?.reason == "the JSON has more than the limit of 1004 values")
  }

  @Test func aRepairInAFoldedArrayIsForgottenWithWhatHoldsIt() throws {
    let toys = #"[\#(repeated(#""""#)),5]"#
    let text = large(#"[[\#(toys),5],{"toys":\#(toys)}]"#)
    let kept = try repaired(text, as: [[[String]]].self)
    #expect(kept.reports.map(\.path) == ["$[0][0][1000]", "$[0][1]", "$[1]"])

    let dropped = try repaired(large(#"[{"toys":\#(toys)}]"#), as: [ToysThenID].self)
    #expect(dropped.reports.map(\.path) == ["$[0].id"])
  }

  /// Reads its list before the key that makes it fail.
  private struct ToysThenID: _ObjectModel {
    var toys: [String]
    var id: Int

    init(_members json: inout _JSONObject) throws {
      toys = try json.take("toys")
      id = try json.take("id")
    }

    func _writeMembers(to json: _JSONWriter) {
      json.put("toys", toys)
      json.put("id", id)
    }
  }

  private func repeated(_ element: String) -> String {
    Array(repeating: element, count: 1_000).joined(separator: ",")
  }

  /// An array of about the length at which folding starts, with a few escapes and arrays like it in any place.
  private func denseArray(depth: Int, using random: inout SplitMix64) -> String {
    let threshold = FoldedArrays.mostUnfoldedTokens
    var elements = Array(repeating: "0", count: Int.random(in: threshold - 16...threshold + 64, using: &random))
    var others = [#""\u00e9\"""#, #"{"\n":[ ]}"#]
    if depth > 0 {
      others.append(denseArray(depth: depth - 1, using: &random))
      others.append(#"{"a":\#(denseArray(depth: depth / 2 - 1, using: &random))}"#)
    }

    for other in others {
      elements.insert(other, at: Int.random(in: 0...elements.count, using: &random))
    }
    return "[\(elements.joined(separator: ","))]"
  }

  /// Pads a document to the size at which arrays are folded.
  private func large(_ text: String) -> String {
    text + String(repeating: " ", count: FoldedArrays.smallestDocument)
  }
}
