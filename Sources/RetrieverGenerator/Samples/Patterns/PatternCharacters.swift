/// The characters that one place in a regular expression allows, such as `[a-f]` or `\d`.
struct PatternCharacters {
  /// The characters that text is made from, the most readable first.
  static let alphabet: [Unicode.Scalar] = Array(
    ##"aA1bB2cdefghijklmnopqrstuvwxyzCDEFGHIJKLMNOPQRSTUVWXYZ34567890-_.!@#$%&*+/:=?,;~^|()[]{}<>'"`\ "##.unicodeScalars
  )

  static let digits: PatternCharacters = .init(ranges: ["0"..."9"])
  static let lowercase: PatternCharacters = .init(ranges: ["a"..."z"])
  static let uppercase: PatternCharacters = .init(ranges: ["A"..."Z"])
  static let word: PatternCharacters = .init(ranges: ["a"..."z", "A"..."Z", "0"..."9", "_"..."_"])
  static let whitespace: PatternCharacters = .init(ranges: [" "..." ", "\t"..."\r"])

  var ranges: [ClosedRange<Unicode.Scalar>] = []

  static func only(_ scalar: Unicode.Scalar) -> PatternCharacters {
    PatternCharacters(ranges: [scalar...scalar])
  }

  /// Stand-ins for a Unicode category, as in `\p{Lu}`. Any but numbers and capitals is taken to allow small letters.
  static func category(_ name: String) -> PatternCharacters {
    if name.hasPrefix("N") {
      return digits
    }
    return name == "Lu" ? uppercase : lowercase
  }

  /// The character, if there is just one.
  var single: Unicode.Scalar? {
    guard ranges.count == 1, ranges[0].lowerBound == ranges[0].upperBound else { return nil }
    return ranges[0].lowerBound
  }

  /// The rest of the alphabet.
  var inverted: PatternCharacters {
    PatternCharacters(ranges: Self.alphabet.filter { !contains($0) }.map { $0...$0 })
  }

  /// A choice among those that are in the alphabet. If none is, the choice is among the first of each range.
  var term: PatternTerm {
    let readable = Self.alphabet.filter(contains)
    return .choice(readable.isEmpty ? ranges.map(\.lowerBound) : readable)
  }

  private func contains(_ scalar: Unicode.Scalar) -> Bool {
    ranges.contains { $0.contains(scalar) }
  }
}
