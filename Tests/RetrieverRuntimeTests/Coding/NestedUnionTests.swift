import Foundation
import SeededRandom
import Testing

@testable import RetrieverRuntime

/// Unions inside unions take work that is linear in their depth. The work is counted, and not timed.
struct NestedUnionTests: JSONSuite {
  private static let depth: Int = 12

  @Test(arguments: [RetrieverDecoding.strict, .tolerant])
  func eachBranchIsTriedOnceAtEachLevel(decoding: RetrieverDecoding) throws {
    let text = chain(ids: Array(repeating: #""a""#, count: Self.depth))
    let counted = try work(toRead: text, options: DecodingOptions(decoding: decoding))
    #expect(counted.readings == 2 * Self.depth)
  }

  @Test func judgingAMemberThatIsAUnionStopsAtItsKeys() throws {
    let text = chain(ids: Array(repeating: "1", count: Self.depth))
    let counted = try work(toRead: text, options: DecodingOptions())

    // Each level is judged once for itself, and once for each branch of the level above.
    #expect(counted.judgements == Self.depth + 2 * (Self.depth - 1))
  }

  @Test func eachLevelKeepsItsOwnBranchAndValue() throws {
    var random = SplitMix64(seed: 1)
    for _ in 0..<100 {
      let chains = (0..<3).map { _ in
        chain(ids: (0..<6).map { Bool.random(using: &random) ? "\($0)" : "\"\(random.next())\"" })
      }
      let text = "[\(chains.joined(separator: ","))]"
      try #require(try written(read(text, as: [Link].self)) == text)
    }
  }

  @Test func aTrialDoesNotCountWhereNumbersAreReadDifferently() throws {
    typealias Inner = ShelterModels.Either<[Bool], [Int]>
    let value: ShelterModels.Either<Inner, QuotedDigits<Inner>> = try read(#"{"value":{"value":["7"]}}"#)
    #expect(try written(value) == #"{"value":{"value":[7]}}"#)
  }

  /// Also expects the value to be written as it came.
  private func work(toRead text: String, options: DecodingOptions) throws -> Work {
    let work = Locked(Work())
    let link = try Work.$current.withValue(work) { try read(text, as: Link.self, options: options) }
    #expect(try written(link) == text)
    return work.current
  }

  private func chain(ids: [String]) -> String {
    ids.dropFirst().reduce(#"{"id":\#(ids[0])}"#) { next, id in #"{"next":\#(next),"id":\#(id)}"# }
  }
}

private struct Work {
  @TaskLocal static var current: Locked<Work>?

  var readings: Int = 0
  var judgements: Int = 0
}

/// Reads what it links to before the key that decides its branch.
private struct Linked<ID: JSONConvertible>: _ObjectModel {
  var next: Link?
  var id: ID

  init(_members json: inout _JSONObject) throws {
    Work.current?.withLock { $0.readings += 1 }
    next = try json.takeIfPresent("next")
    id = try json.take("id")
  }

  func _writeMembers(to json: _JSONWriter) {
    json.putIfPresent("next", next)
    json.put("id", id)
  }
}

private indirect enum Link: _UnionModel {
  case numbered(Linked<Int>)
  case named(Linked<String>)
  case unknown(JSONValue)

  static var _branches: _Branches {
    Work.current?.withLock { $0.judgements += 1 }
    let branch = _Branch.object(required: ["id"], optional: ["next"], members: [("next", .union(Link.self))])
    return _Branches([branch, branch])
  }

  init(_branch branch: Int, _ json: _JSONNode) throws {
    switch branch {
    case 0: self = .numbered(try json.read())
    case 1: self = .named(try json.read())
    default: self = .unknown(try json.read())
    }
  }

  func _write(to json: _JSONWriter) {
    switch self {
    case .numbered(let value): json.write(value)
    case .named(let value): json.write(value)
    case .unknown(let value): json.write(value)
    }
  }
}
