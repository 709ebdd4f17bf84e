import Foundation
import SeededRandom
import Testing

@testable import RetrieverRuntime

/// Holds each shortcut of the reader to the plain way of getting the same result.
struct FastPathTests: JSONSuite {
  @Test func plainTextEndsAtTheFirstByteThatNeedsAttention() throws {
    var random = SplitMix64(seed: 1)
    let isPlain = { (byte: UInt8) in (0x20..<0x80).contains(byte) && !#""\"#.utf8.contains(byte) }
    let plainBytes = (UInt8.min...UInt8.max).filter(isPlain)

    for byte in UInt8.min...UInt8.max {
      for place in 0..<10 {
        var text = (0..<place).compactMap { _ in plainBytes.randomElement(using: &random) }
        text += [byte, UInt8.random(in: .min ... .max, using: &random)]
        text += Array(repeating: 0, count: JSONScanner.padding)

        let expected = text.firstIndex { !isPlain($0) }
        let end = endOfPlainText(in: &text, from: 0)
        try #require(end == expected, "\(text)")

        let escape = text.firstIndex { !isPlain($0) && $0 < 0x80 }
        let endOfUnescaped = endOfUnescapedText(in: &text, from: 0)
        try #require(endOfUnescaped == escape, "\(text)")
      }
    }
  }

  @Test func aStringIsReadJustWhenEachOfItsPartsIsUTF8() throws {
    var random = SplitMix64(seed: 5)
    let edgesOfSequences: [UInt8] = [
      0x61, 0x80, 0x8F, 0x90, 0x9F, 0xA0, 0xBF, 0xC1, 0xC2, 0xE0, 0xED, 0xF0, 0xF4, 0xF5,
    ]
    var readCount = 0
    for _ in 0..<3_000 {
      let parts = (0..<2).map { _ in
        (0..<Int.random(in: 0...4, using: &random)).compactMap { _ in edgesOfSequences.randomElement(using: &random) }
      }
      let isUTF8 = parts.allSatisfy { part in
        !transcode(part.makeIterator(), from: UTF8.self, to: UTF8.self, stoppingOnError: true) { _ in }
      }

      let quote = Array("\"".utf8)
      let escaped = Array(parts.joined(separator: #"\u00e9"#.utf8))
      let string = try? String(jsonData: Data(quote + escaped + quote))
      let expected = isUTF8 ? Array(parts.joined(separator: "\u{E9}".utf8)) : nil
      try #require(string.map { Array($0.utf8) } == expected, "\(parts)")
      readCount += isUTF8 ? 1 : 0
    }
    #expect(readCount > 100)
  }

  @Test func aStringOfAnyLengthHoldsItsOwnBytesAndNoMore() throws {
    var random = SplitMix64(seed: 2)
    for _ in 0..<500 {
      let texts = (0..<3).map { _ in text(of: "abc é犬🐶", lengths: 0...18, using: &random) }
      let strings: [String] = try read("[\(texts.map { "\"\($0)\"" }.joined(separator: ","))]")
      try #require(strings.map { Array($0.utf8) } == texts.map { Array($0.utf8) })
      try #require(strings == texts)
      try #require(strings.hashValue == texts.hashValue)
    }
  }

  @Test func shortNumbersReadAsTheLibraryReadsThem() throws {
    var random = SplitMix64(seed: 3)
    for _ in 0..<3_000 {
      let sign = Bool.random(using: &random) ? "-" : ""
      let whole = UInt64(text(of: "00123456789", lengths: 1...12, using: &random)) ?? 0
      let fraction = text(of: "00123456789", lengths: 0...12, using: &random)
      let number = sign + String(whole) + (fraction.isEmpty ? "" : ".\(fraction)")

      try #require(try read(number, as: Double.self).bitPattern == Double(number)?.bitPattern, "\(number)")
      try #require(try read(number, as: Decimal.self) == Decimal(string: number), "\(number)")
    }
  }

  @Test func aUUIDWithAnyByteInAnyPlaceReadsAsFoundationReadsIt() throws {
    let valid = Array("0123abcd-4567-89EF-ABCD-0123456789ef".unicodeScalars)
    for place in valid.indices {
      for byte in UInt8.min...UInt8.max {
        var scalars = valid
        scalars[place] = Unicode.Scalar(byte)
        let text = String(String.UnicodeScalarView(scalars))

        // Foundation's parser skips some spaces and signs, so only what it writes back alike counts.
        let expected = UUID(uuidString: text).flatMap { $0.uuidString == text.uppercased() ? $0 : nil }
        try #require((try? UUID(jsonData: text.jsonData())) == expected, "\(text)")
      }
    }
  }

  @Test func aURLReadsAsAnyOtherThatAServerSends() throws {
    var random = SplitMix64(seed: 4)
    for _ in 0..<1_500 {
      let start = ["https://dogs.test/", "https://", "/", "a"].randomElement(using: &random) ?? ""
      let alphabet = Bool.random(using: &random) ? "aZ09-._~:/?&=" : "aZ09-._~:/?&=%#[] +|é"
      let address = start + text(of: alphabet, lengths: 0...8, using: &random)

      let url = try? URL(jsonData: address.jsonData())
      try #require(url?.absoluteString == URL(received: address)?.absoluteString, "\(address)")
    }
  }

  /// Many of the keys differ only where the index does not look, so they share a slot.
  private static let keys: [StaticString] = [
    "", "a", "b", "id", "name", "é", "email", "address1", "address2", "aXbcd", "aYbcd", "aZbcd", "abcXd", "createdAt",
    "updatedAt", "a key that is longer than two words",
  ]

  @Test(arguments: 1...3 as ClosedRange<UInt64>)
  func aKeyFindsItsFirstMemberInAnyOrder(seed: UInt64) throws {
    var random = SplitMix64(seed: seed)
    for _ in 0..<60 {
      let text = object(depth: 2, using: &random)
      let order = Self.keys.shuffled(using: &random)
      let agrees = try JSONDocument.read(Data(text.utf8)) { try Self.findsFirstMembers(of: $0, in: order) }
      try #require(agrees, "\(text)")
    }
  }

  /// Reads inner objects between two keys of the outer one, as a model does.
  private static func findsFirstMembers(of node: _JSONNode, in order: [StaticString]) throws -> Bool {
    var object = try _JSONObject(node)
    for key in order {
      var expected: _JSONNode?
      try node.forEachMember { name, value in
        if expected == nil, name.text == key.description {
          expected = value
        }
      }

      guard object.find(key)?.token == expected?.token, node.member(key)?.token == expected?.token else { return false }
      if let expected, expected.kind == .object, try !findsFirstMembers(of: expected, in: order) {
        return false
      }
    }
    return true
  }

  /// An object in which keys are missing, repeated and out of order.
  private func object(depth: Int, using random: inout SplitMix64) -> String {
    let members = (0..<Int.random(in: 0...24, using: &random)).map { _ in
      let key = Self.keys.randomElement(using: &random) ?? ""
      let isNested = depth > 0 && Int.random(in: 0..<6, using: &random) == 0
      let value = isNested ? object(depth: depth - 1, using: &random) : ["1", #"["id",2]"#][Int(random.next() % 2)]
      return "\"\(key)\":\(value)"
    }
    return "{\(members.joined(separator: ","))}"
  }

  private func text(of alphabet: String, lengths: ClosedRange<Int>, using random: inout SplitMix64) -> String {
    let length = Int.random(in: lengths, using: &random)
    return String((0..<length).compactMap { _ in alphabet.randomElement(using: &random) })
  }
}
