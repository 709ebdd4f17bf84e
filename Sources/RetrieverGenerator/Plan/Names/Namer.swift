/// Makes Swift names from a spec's texts. Every naming policy goes through it, so all spell and settle names alike.
struct Namer {
  /// Turns words into a name that is not reserved.
  typealias Spelling = (Words) -> String

  /// Symbols that turn a value into its opposite when they lead it, as in the sort order `-name`.
  private static let negations: [Character: String] = ["-": "minus", "!": "not"]
  /// Keys of JSON-LD, Jackson and Protocol Buffers that often stand beside a plain `id` or `type`.
  private static let keysWithAtSign: [String: String] = ["@id": "at id", "@type": "at type"]

  let edition: Edition
  let contests: NameContests

  func words(_ text: String, spellingSymbols: Bool = false) -> Words {
    guard edition >= .second else { return Words(text, spellingSymbols: spellingSymbols) }

    let isOnlySymbols = !text.unicodeScalars.contains { $0.isIdentifierLetter || $0.isASCIIDigit }
    if spellingSymbols || isOnlySymbols {
      return Words(text, spellingSymbols: true, acronyms: .extended)
    }
    return Words(readable(text), acronyms: .extended)
  }

  /// Distinct names for properties, cases, methods or labels that share a scope. A reserved name gets `suffix`.
  func members(_ claims: [NameClaim], reserved: Set<String> = [], suffix: String = "Value") -> [String] {
    names(for: claims) { words in
      let name = words.member
      return reserved.contains(name) || ReservedNames.members.contains(name) ? name + suffix : name
    }
  }

  /// Distinct names for claims that share a scope.
  func names(for claims: [NameClaim], spelling: @escaping Spelling) -> [String] {
    let chosen = contests.chosenNames(of: claims)
    if edition >= .second {
      return stableNames(for: claims, chosen: chosen, spelling: spelling)
    }
    return rankedNames(for: claims, chosen: chosen, spelling: spelling)
  }

  private func rankedNames(for claims: [NameClaim], chosen: [Int: String], spelling: @escaping Spelling) -> [String] {
    let scope = NameScope(texts: claims.map { $0.text }, chosen: chosen) { spelling(words($0, spellingSymbols: $1)) }
    let given = scope.names()

    var wanted = scope.wanted
    for (position, claim) in claims.enumerated() where chosen[position] == nil {
      // A rival that the user has renamed no longer wants the name.
      if let name = claim.yieldedText.map({ spelling(words($0)) }), scope.wanted.contains(name) {
        wanted[position] = name
      }
    }
    contests.report(claims, wanted: wanted, given: given) { _ in false }
    return given
  }

  private func stableNames(for claims: [NameClaim], chosen: [Int: String], spelling: @escaping Spelling) -> [String] {
    let firstRounds = claims.map { claim in (claim.rounds.first ?? [claim.text]).map { spelling(words($0)) } }
    let scope = StableNameScope(firstRounds: firstRounds, chosen: chosen) { position in
      let origin = claims[position].origin()
      let lastResort = "\(firstRounds[position][0])_\((origin.key + origin.outline).fingerprint)"
      return plainRounds(of: claims[position], spelling: spelling) + [[lastResort]]
    }
    let given = scope.names()

    let wanted = claims.indices.map { chosen[$0] ?? firstRounds[$0][0] }
    contests.report(claims, wanted: wanted, given: given) { position in
      guard claims[position].isGeneric, chosen[position] == nil else { return false }
      return plainRounds(of: claims[position], spelling: spelling).joined().contains(given[position])
    }
    return given
  }

  /// The claim's own rounds, and then names that say how its text is written.
  private func plainRounds(of claim: NameClaim, spelling: Spelling) -> [[String]] {
    let texts = claim.rounds.isEmpty ? [[claim.text]] : claim.rounds.filter { !$0.isEmpty }
    let rounds = texts.map { round in round.map { spelling(words($0)) } }
    guard !claim.isGeneric else { return rounds }

    let text = texts[0][0]
    let withSymbols = spelling(words(text, spellingSymbols: true))
    return rounds + [[withSymbols], [rounds[0][0] + casing(of: text)]]
  }

  private func casing(of text: String) -> String {
    if text == text.lowercased() {
      return "Lowercase"
    }
    if text == text.uppercased() {
      return "Uppercase"
    }
    return text.first?.isUppercase == true ? "Capitalized" : "CamelCase"
  }

  /// The text without apostrophes, and with a word for a leading negation, the minus in `A-` or the sign in `@id`.
  private func readable(_ original: String) -> String {
    if let text = Self.keysWithAtSign[original] {
      return text
    }

    var text = original.containsByte(UInt8(ascii: "'")) ? original.filter { $0 != "'" } : original
    func matchingCase(_ word: String) -> String { original == original.uppercased() ? word.uppercased() : word }

    if let word = text.first.flatMap({ Self.negations[$0] }) {
      text = matchingCase(word) + " " + text.dropFirst()
    }
    if text.hasSuffix("-") {
      text += matchingCase("minus")
    }
    return text
  }
}
