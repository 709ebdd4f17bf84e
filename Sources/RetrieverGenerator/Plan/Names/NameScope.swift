/// Gives distinct Swift names to texts that share a scope.
///
/// A name depends on the texts that fold to it and never on their order, so reordering a spec renames nothing.
struct NameScope {
  let isForTypes: Bool
  let isReserved: (String) -> Bool
  /// Added to a name that is reserved.
  let suffix: String

  static func members(reserved: Set<String> = [], suffix: String = "Value") -> NameScope {
    NameScope(
      isForTypes: false, isReserved: { reserved.contains($0) || ReservedNames.members.contains($0) }, suffix: suffix)
  }

  static func types(reserved: Set<String> = [], suffix: String = "Model") -> NameScope {
    NameScope(
      isForTypes: true, isReserved: { reserved.contains($0) || ReservedNames.types.contains($0) }, suffix: suffix)
  }

  /// `chosen` holds the names that the user picked, by position.
  func names(for texts: [String], chosen: [Int: String] = [:]) -> [String] {
    var names: [String] = texts.enumerated().map { chosen[$0] ?? name(Words($1)) }
    if names.count < 2 || Set(names).count == names.count { return names }
    let plain: [String] = names
    let rank: (Int) -> Int = { chosen[$0] != nil ? 0 : texts[$0] == plain[$0] ? 1 : Self.oddness(texts[$0]) }
    var (taken, displaced): (Set<String>, [Int]) = ([], [])
    for index in texts.indices.sorted(by: { (rank($0), texts[$0], $0) < (rank($1), texts[$1], $1) }) {
      if !taken.insert(plain[index]).inserted { displaced.append(index) }
    }
    var counts: [String: Int] = [:]
    let repeated: Set<String> = Set(Dictionary(grouping: texts) { $0 }.filter { $0.value.count > 1 }.keys)
    for index in displaced {
      var candidate: String = repeated.contains(texts[index]) ? plain[index] : distinguished(texts[index], plain[index])
      while !taken.insert(candidate).inserted {
        let count: Int = counts[plain[index], default: 1] + 1
        counts[plain[index]] = count
        candidate = plain[index] + String(count)
      }
      names[index] = candidate
    }
    return names
  }

  private func name(_ words: Words) -> String {
    let name: String = isForTypes ? words.type : words.member
    return isReserved(name) ? name + suffix : name
  }

  /// Says in words what folding the text lost.
  private func distinguished(_ text: String, _ plain: String) -> String {
    let spelt: String = name(Words(text, spellingSymbols: true))
    if spelt != plain { return spelt }
    if text == text.lowercased() { return plain + "Lowercase" }
    if text == text.uppercased() { return plain + "Uppercase" }
    return text.first?.isUppercase == true ? plain + "Capitalized" : plain
  }

  /// The plainest text keeps the plain name.
  private static func oddness(_ text: String) -> Int {
    let symbols: Int = text.unicodeScalars.count { !$0.isIdentifierLetter && !("0"..."9").contains($0) }
    return 2 + 2 * symbols + (text.first?.isUppercase == true ? 1 : 0)
  }
}
