import Foundation
import SeededRandom
import Testing

@testable import RetrieverRuntime

struct TolerantDecodingTests: JSONSuite {
  typealias Cat = ShelterModels.Cat
  typealias Room = ShelterModels.Room
  typealias Either = ShelterModels.Either

  @Test func aBadOptionalReadsAsNilAndABadRequiredValueDropsItsElement() throws {
    let text = #"[{"id":1,"age":"secret"},{"id":"secret"},{"age":2},{"id":4,"toys":["ball",5]}]"#
    let result = try repaired(text, as: [Cat].self)
    #expect(result.json == #"[{"id":1},{"id":4,"toys":["ball"]}]"#)
    #expect(
      result.reports.map(\.description) == [
        "visit: expected an integer but found a string, at $[0].age (read as nil)",
        "visit: expected an integer but found a string, at $[1].id (dropped)",
        "visit: a required key is missing, at $[2].id (dropped)",
        "visit: expected a string but found a number, at $[3].toys[1] (dropped)",
      ])
    #expect(failure { try read(text, as: [Cat].self) }?.path == "$[0].age")
  }

  @Test func anOptionalElementKeepsItsPlace() throws {
    #expect(try repaired(#"[1,"x",3]"#, as: [Int?].self).json == "[1,null,3]")
  }

  @Test func repairsInsideWhatIsDroppedAreNotReported() throws {
    let result = try repaired(#"[{"id":1,"age":true},{"age":true,"id":true}]"#, as: [Cat].self)
    #expect(result.reports.map(\.path) == ["$[0].age", "$[1].id"])
  }

  @Test func aBrokenRootFailsEvenIfItIsOptional() {
    #expect(failure { try repaired(#"{"age":true}"#, as: Cat.self) }?.path == "$.id")
    #expect(failure { try repaired(#"{"age":true}"#, as: Cat?.self) }?.path == "$.id")
    #expect(failure { try repaired(#"[{"id":1},"#, as: [Cat].self) }?.path == "$[1]")
  }

  @Test(arguments: [100, 101, 5_000])
  func reportsAreBounded(count: Int) throws {
    let result = try repaired("[\(String(repeating: "true,", count: count))7]", as: [Int].self)
    #expect(result.json == "[7]")
    #expect(result.reports.prefix(100).map(\.path) == (0..<100).map { "$[\($0)]" })
    #expect(result.reports.dropFirst(100).map(\.outcome) == (count > 100 ? [.truncated] : []))
  }

  @Test func aLongKeyIsCutShortInAReport() throws {
    let result = try repaired(#"{"\#(String(repeating: "k", count: 9_000))":true}"#, as: [String: Int].self)
    #expect(result.reports.map(\.path) == ["$.\(String(repeating: "k", count: 200))…"])
  }

  @Test func aBranchThatTakesTheWholeValueWinsOverOneThatCouldBeRepaired() throws {
    let text = #"{"value":["a"]}"#
    let result = try repaired(text, as: Either<[Int], [String]>.self)
    #expect(result.json == text)
    #expect(result.reports.isEmpty)
  }

  @Test func theBestBranchIsRepairedWhenNoneTakesTheValue() throws {
    let text = #"[{"value":[1,true]},{"value":7},{"value":["a"]}]"#
    let result = try repaired(text, as: [Either<[Int], [String]>].self)
    #expect(result.json == #"[{"value":[1]},{"value":["a"]}]"#)
    #expect(result.reports.map(\.path) == ["$[0].value[1]", "$[1].value"])
  }

  @Test func aFaultUnderManyUnionsIsReportedOnce() throws {
    let opening = String(repeating: #"{"id":1,"kind":"litter","t":"#, count: 200)
    let text = opening + #"{"id":"x","kind":"litter"}"# + String(repeating: "}", count: 200)
    let reports = try repaired(text, as: JSONModels.Tree.self).reports
    #expect(reports.map(\.path) == ["$" + String(repeating: ".t", count: 200) + ".id"])
  }

  @Test(arguments: 1...4 as ClosedRange<UInt64>)
  func oneCorruptValueCostsOnlyTheNearestElementOrOptional(seed: UInt64) throws {
    var random = SplitMix64(seed: seed)
    for _ in 0..<100 {
      let reply = Place.shelter(using: &random)
      let target = try #require(reply.paths(from: "$").dropFirst().randomElement(using: &random))
      // No type of these models reads a boolean.
      let text = reply.json(at: "$", replacing: target, with: true)?.description ?? ""

      guard let expected = reply.json(at: "$", replacing: target, with: nil) else {
        try #require(failure { try repaired(text, as: ShelterModels.Shelter.self) }?.path == target, "\(text)")
        continue
      }
      let result = try repaired(text, as: ShelterModels.Shelter.self)
      try #require(try read(result.json) == expected, "\(text)")
      try #require(result.reports.map(\.path) == [target], "\(text)")
    }
  }
}

/// A valid reply that knows which of its values it can do without.
private indirect enum Place {
  case scalar(JSONValue)
  case list([Place])
  case object(required: [String: Place], optional: [String: Place])

  static func shelter(using random: inout SplitMix64) -> Place {
    let cats = (0..<Int.random(in: 0...4, using: &random)).map { _ in cat(using: &random) }
    let rooms = ["east": room(using: &random), "west": room(using: &random)]
    return .object(
      required: ["name": .scalar("Purr"), "cats": .list(cats), "rooms": .object(required: [:], optional: rooms)],
      optional: Bool.random(using: &random) ? ["office": room(using: &random)] : [:])
  }

  private static func room(using random: inout SplitMix64) -> Place {
    .object(
      required: ["floor": number(using: &random)],
      optional: Bool.random(using: &random) ? ["guest": cat(using: &random)] : [:])
  }

  private static func cat(using random: inout SplitMix64) -> Place {
    let toys = (0..<Int.random(in: 0...3, using: &random)).map { Place.scalar("toy \($0)") }
    return .object(
      required: ["id": number(using: &random)], optional: ["age": number(using: &random), "toys": .list(toys)])
  }

  private static func number(using random: inout SplitMix64) -> Place {
    .scalar(.number(JSONValue.Number(Int.random(in: 0..<1_000, using: &random))))
  }

  /// The path of this value, and of all inside it.
  func paths(from path: String) -> [String] {
    switch self {
    case .scalar:
      return [path]
    case .list(let elements):
      return [path] + elements.enumerated().flatMap { $1.paths(from: "\(path)[\($0)]") }
    case .object(let required, let optional):
      let members = (Array(required) + Array(optional)).sorted { $0.key < $1.key }
      return [path] + members.flatMap { $1.paths(from: "\(path).\($0)") }
    }
  }

  /// The JSON with one value replaced. With nil that value is removed, and so is all that cannot do without it.
  func json(at path: String, replacing target: String, with replacement: JSONValue?) -> JSONValue? {
    guard path != target else { return replacement }

    switch self {
    case .scalar(let value):
      return value
    case .list(let elements):
      return .array(
        elements.enumerated().compactMap { $1.json(at: "\(path)[\($0)]", replacing: target, with: replacement) })
    case .object(let required, let optional):
      var members: [String: JSONValue] = [:]
      for (key, member) in Array(required) + Array(optional) {
        members[key] = member.json(at: "\(path).\(key)", replacing: target, with: replacement)
      }
      return required.keys.allSatisfy { members[$0] != nil } ? .object(members) : nil
    }
  }
}
