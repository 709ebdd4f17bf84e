/// Warns of contested names, and looks up the renames that settle them.
final class NameContests {
  private let diagnostics: Diagnostics
  private let renames: [NameClaim.Section: [Configuration.Setting]]
  /// The keys that a rename in `members` or `types` could have had. They are kept only if there is such a rename.
  private(set) var possibleKeys: [NameClaim.Section: [String]] = [:]

  init(configuration: Configuration, diagnostics: Diagnostics) {
    self.diagnostics = diagnostics
    renames = [.members: configuration.memberRenames, .types: configuration.typeRenames].filter { !$0.value.isEmpty }
  }

  /// The names that the user picked, by position.
  func chosenNames(of claims: [NameClaim]) -> [Int: String] {
    var chosen = [Int: String]()
    for (position, claim) in claims.enumerated() where claim.chosen != nil {
      chosen[position] = claim.chosen
    }
    guard !renames.isEmpty else { return chosen }

    let origins = claims.map { $0.origin() }
    for (position, key) in distinctKeys(of: origins).enumerated() {
      let section = origins[position].section
      possibleKeys[section, default: []].append(key)
      chosen[position] = renames[section]?[key] ?? chosen[position]
    }
    return chosen
  }

  /// Warns of each claim that did not get the name that it wanted, because another wanted it too.
  func report(_ claims: [NameClaim], wanted: [String], given: [String], isExpected: (Int) -> Bool) {
    let losers = claims.indices.filter { given[$0] != wanted[$0] && claims[$0].isReported && !isExpected($0) }
    guard !losers.isEmpty else { return }

    let origins = claims.map { $0.origin() }
    let keys = distinctKeys(of: origins)
    let claimants = Dictionary(grouping: claims.indices) { wanted[$0] }
    for position in losers {
      let rival = claimants[wanted[position]]?.first { $0 != position }
      let rivalText = rival.map { keys[$0].jsonQuoted } ?? "another declaration"
      diagnostics.warn(
        "the name `\(wanted[position])` is also wanted by \(rivalText), so this one is `\(given[position])`; "
          + "to settle it, give \(keys[position].jsonQuoted) a name under renames.\(origins[position].section) "
          + "in retriever.json",
        topic: "contested names", at: origins[position].location)
    }
  }

  /// A key that several share gets the fingerprint of each one's outline, and a number if that is shared too.
  private func distinctKeys(of origins: [NameClaim.Origin]) -> [String] {
    let sharers = Dictionary(grouping: origins) { $0.key }
    var counts = [String: Int]()
    return origins.map { origin in
      guard sharers[origin.key]?.count != 1 else { return origin.key }

      let key = "\(origin.key)#\(origin.outline.fingerprint)"
      let count = counts[key, default: 0] + 1
      counts[key] = count
      return count == 1 ? key : "\(key)-\(count)"
    }
  }
}
