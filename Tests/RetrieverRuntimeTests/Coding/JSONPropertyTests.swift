import Foundation
import SeededRandom
import Testing

@testable import RetrieverRuntime

struct JSONPropertyTests: JSONSuite {
  @Test(arguments: 1...4 as ClosedRange<UInt64>)
  func theReaderAndTheWriterAgreeWithFoundation(seed: UInt64) throws {
    var random = RandomJSON(state: seed)
    for _ in 0..<150 {
      let text = random.document(depth: 4)
      let value: JSONValue = try read(text)
      try #require(try JSONDecoder().decode(JSONValue.self, from: Data(text.utf8)) == value, "\(text)")
      try #require(try JSONDecoder().decode(JSONValue.self, from: value.jsonData()) == value, "\(text)")
      try #require(try read(written(value)) == value, "\(text)")
    }
  }

  @Test func aDamagedDocumentIsRefusedOrElseIsJSONToFoundationToo() throws {
    var random = RandomJSON(state: 5)
    var refusals = 0
    for _ in 0..<1_000 {
      var bytes = Data(random.document(depth: 3).utf8)
      bytes[Int.random(in: bytes.indices, using: &random)] = random.pick(Array("[]{}\",:\\u0-. é".utf8))
      if let error = failure({ try JSONValue(jsonData: bytes) }) {
        #expect(error.path.hasPrefix("$"))
        refusals += 1
      } else {
        _ = try JSONDecoder().decode(AnyDocument.self, from: bytes)
      }
    }
    #expect(refusals > 300)
  }

  @Test func numbersSurviveARoundTripAndAreRoundedCorrectly() throws {
    var random = RandomJSON(state: 6)
    for _ in 0..<3_000 {
      let integer = Int64(bitPattern: random.next()) >> (random.next() % 64)
      try #require(try read(written(integer)) == integer)

      let text = "\(integer)e\(Int.random(in: -25...25, using: &random))"
      try #require(try read(text) == Double(text), "\(text)")

      let decimal: Decimal = try read(text)
      try #require(try read(written(decimal), as: Decimal.self) == Decimal(string: text), "\(text)")

      for double in [Double(bitPattern: random.next()), try read(text)] where double.isFinite {
        try #require(try Double(written(double)) == double)
      }
    }
  }

  private struct AnyDocument: Decodable {
    init(from decoder: any Decoder) {}
  }
}

/// Writes JSON in every spelling, from a SplitMix64 sequence.
private struct RandomJSON: RandomNumberGenerator {
  private enum Kind {
    case word, integer, fraction, string, array, object
  }

  private var numbers: SplitMix64

  init(state: UInt64) {
    numbers = SplitMix64(seed: state)
  }

  mutating func next() -> UInt64 { numbers.next() }

  mutating func document(depth: Int) -> String {
    let space = pick(["", "", " ", "\n\t", "\r\n    "])
    let scalars: [Kind] = [.word, .integer, .fraction, .string]
    switch pick(depth == 0 ? scalars : scalars + [.array, .array, .object, .object]) {
    case .word:
      return pick(["null", "true", "false"]) + space
    case .integer:
      return space + String(Int64(bitPattern: next()) >> below(Int64.bitWidth))
    case .fraction:
      return "\(below(2_000) - 1_000).\(below(100_000))" + pick(["", "", "e3", "E-7", "e+12"])
    case .string:
      return "\"\(text())\""
    case .array:
      let elements = (0..<below(5)).map { _ in document(depth: depth - 1) }
      return "[\(space)\(elements.joined(separator: ","))]"
    case .object:
      let members = (0..<below(5)).map { "\(space)\"\($0)\(text())\"\(space):\(document(depth: depth - 1))" }
      return "{\(members.joined(separator: ","))\(space)}"
    }
  }

  private mutating func below(_ limit: Int) -> Int { Int.random(in: 0..<limit, using: &self) }

  private mutating func text() -> String {
    let pieces = [
      "a", " ", "puppy", "sixteen letters.", "é", "犬", "🐶", "\u{7F}", "/", #"\""#, #"\\"#, #"\/"#, #"\n"#, #"\b"#,
      #"\u0000"#, #"\u001F"#, #"\u00e9"#, #"\u20AC"#, #"\ud83d\uDC36"#,
    ]
    return (0..<below(8)).map { _ in pick(pieces) }.joined()
  }
}
