import Foundation

/// Writes the same JSON on every run, without the help of either contender.
struct Workloads {
  private typealias Members = [(key: String, value: String)]

  private var random = SeededRandom()

  /// A list of about 1 MB.
  static func list(of item: (inout Workloads) -> String) -> Data {
    var workloads = Workloads()
    var text = "["
    while text.utf8.count < 1_000_000 {
      text += item(&workloads) + ","
    }
    return Data((text.dropLast() + "]").utf8)
  }

  mutating func breeder() -> String { object(breederMembers()) }

  /// Three of the fifteen keys are unknown.
  mutating func shuffledBreeder() -> String {
    let unknown: Members = [
      ("lastSeenAt", date()), ("etag", "\"\(hex(16))\""),
      ("address", object([("city", words(1)), ("zip", number(10_000...99_999))])),
    ]
    return object((breederMembers() + unknown).shuffled(using: &random))
  }

  mutating func offer() -> String {
    object([
      ("id", number(1...9_999_999)), ("title", words(4)), ("cost", "\(number(200...3_000)).\(number(10...99))"),
      ("imageURL", "\"https://images.test/dogs/\(hex(12)).jpg\""),
    ])
  }

  mutating func post(depth: Int = 2) -> String {
    let id = chance(oneIn: 5) ? "\"draft-\(hex(6))\"" : number(1...9_999_999)
    let mostReplies = depth > 0 ? 3 : 0
    return object([
      ("id", id), ("author", author()), ("postedAt", date()),
      ("blocks", array(1...4) { $0.block(depth: 2) }),
      ("replies", array(0...mostReplies) { $0.post(depth: depth - 1) }),
    ])
  }

  /// Quotes within quotes. Each is an object and an array, so the JSON is twice as deep.
  mutating func chain(depth: Int) -> String {
    depth == 0 ? block(depth: 0) : quote("[\(block(depth: 0)),\(chain(depth: depth - 1))]")
  }

  private mutating func breederMembers() -> Members {
    let countries = ["AU", "BR", "CA", "DE", "ES", "FR", "GB", "IE", "IT", "JP", "NL", "US"]
    return [
      ("id", number(1...9_999_999)), ("accountID", uuid()),
      ("name", words(2)), ("email", "\"\(pick(Self.plainWords)).\(hex(4))@kennels.test\""), ("about", words(14)),
      ("country", "\"\(pick(countries))\""), ("isVerified", String(chance(oneIn: 2))),
      ("rating", "\(number(1...4)).\(number(0...99))"), ("litterCount", number(0...120)), ("joinedAt", date()),
      ("kennel", chance(oneIn: 3) ? "null" : words(2)), ("breeds", array(1...3) { $0.words(1) }),
    ]
  }

  private mutating func block(depth: Int) -> String {
    if depth > 0 && chance(oneIn: 5) {
      return quote(array(1...2) { $0.block(depth: depth - 1) })
    }
    guard chance(oneIn: 4) else {
      return object([("type", #""paragraph""#), ("text", words(18, from: Self.richWords))])
    }
    return object([
      ("type", #""photo""#), ("file", #""photos\/\#(hex(12)).jpg""#), ("width", number(320...4_032)),
      ("height", number(320...4_032)), ("caption", words(5, from: Self.richWords)),
    ])
  }

  private mutating func quote(_ blocks: String) -> String {
    object([("type", #""quote""#), ("author", author()), ("blocks", blocks)])
  }

  private mutating func author() -> String {
    object([("id", number(1...99_999)), ("name", words(2, from: ["Zoë", "Søren", "Ana", "Müller", "佐藤", "Lee"]))])
  }

  private static let plainWords: [String] = [
    "beagle", "with", "a", "garden", "healthy", "and", "calm", "retriever", "litters", "family", "raised", "of", "farm",
  ]

  private static let richWords: [String] =
    plainWords + [
      "café", "größer", "щенок", "かわいい子犬", "🐶", #"\"sit\""#, #"now.\n"#, #"\u00e9t\u00e9"#, #"\ud83d\udc15"#,
    ]

  private func object(_ members: Members) -> String {
    let pairs = members.map { "\"\($0.key)\":\($0.value)" }
    return "{\(pairs.joined(separator: ","))}"
  }

  private mutating func array(_ counts: ClosedRange<Int>, of item: (inout Workloads) -> String) -> String {
    let count = Int.random(in: counts, using: &random)
    let items = (0..<count).map { _ in item(&self) }
    return "[\(items.joined(separator: ","))]"
  }

  private mutating func words(_ count: Int, from words: [String] = Workloads.plainWords) -> String {
    let picked = (0..<count).map { _ in pick(words) }
    return "\"\(picked.joined(separator: " "))\""
  }

  /// Whole seconds, which is all that `.iso8601` writes.
  private mutating func date() -> String {
    let seconds = Int.random(in: 1_500_000_000...1_800_000_000, using: &random)
    return "\"\(Date(timeIntervalSince1970: Double(seconds)).formatted(.iso8601))\""
  }

  private mutating func uuid() -> String {
    let groupLengths = [8, 4, 4, 4, 12]
    let groups = groupLengths.map { hex($0) }
    return "\"\(groups.joined(separator: "-"))\""
  }

  private mutating func hex(_ count: Int) -> String {
    (0..<count).map { _ in String(random.next() % 16, radix: 16) }.joined()
  }

  private mutating func number(_ range: ClosedRange<Int>) -> String { String(Int.random(in: range, using: &random)) }

  private mutating func chance(oneIn: Int) -> Bool { Int.random(in: 0..<oneIn, using: &random) == 0 }

  private mutating func pick(_ choices: [String]) -> String { choices[Int.random(in: choices.indices, using: &random)] }
}
