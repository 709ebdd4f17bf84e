import Foundation
import SeededRandom
import Testing

@testable import RetrieverRuntime

/// Holds the writer's shortcuts for strings, UUIDs and fractions to the plain way of getting the same result.
struct FastWritingTests {
  @Test(arguments: [("\"", #"\""#), ("\\", #"\\"#), ("\n", #"\n"#), ("\u{1F}", #"\u001f"#), ("é", "é")])
  func aCharacterIsWrittenAlikeInAnyPlaceOfAStringOfAnyLength(character: String, escaped: String) throws {
    let letters = "abcdefghijklmnopqr"
    for length in 0...letters.count {
      for place in 0...length {
        let before = letters.prefix(place)
        let after = letters.prefix(length).dropFirst(place)
        try #require(try text(of: "\(before)\(character)\(after)") == "\"\(before)\(escaped)\(after)\"")
      }
    }
  }

  @Test func aUUIDIsWrittenAsFoundationWritesItInLowerCase() throws {
    var random = SplitMix64(seed: 1)
    for _ in 0..<200 {
      let identifier = UUID(uuid: unsafeBitCast((random.next(), random.next()), to: uuid_t.self))
      try #require(try text(of: identifier) == "\"\(identifier.uuidString.lowercased())\"")
    }
  }

  @Test(arguments: ["0.5", "0.05", "0.105", "10.01", "-100.25"])
  func aFractionKeepsItsInnerZerosAndGainsNoTrailingOnes(number: String) throws {
    #expect(try text(of: #require(Double(number))) == number)
  }

  private func text(of value: some JSONConvertible) throws -> String {
    String(decoding: try value.jsonData(), as: UTF8.self)
  }
}
