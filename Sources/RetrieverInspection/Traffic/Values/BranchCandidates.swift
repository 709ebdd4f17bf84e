import RetrieverGenerator

/// Finds every branch that the runtime tries for a value before it gives up. With none, it keeps the value as unknown.
///
/// `BranchMatcher` has the rules for values that follow the spec. This adds those for values that do not.
struct BranchCandidates {
  let types: TypeCatalog
  let union: Union

  func branches(for node: Node) -> [Union.Branch] {
    let matcher = BranchMatcher(types: types)
    let matched = matcher.candidates(for: node, in: union)

    let tag = union.discriminator.flatMap { node[$0] }
    let hasKnownTag = union.branches.contains { branch in tag?.scalarText.map(branch.tags.contains) ?? false }
    guard node.members != nil, !hasKnownTag else { return matched }

    // A constant rules out the looser branches only if the object also has the required keys.
    var others: [Union.Branch] = []
    if !matched.isEmpty, matched.allSatisfy({ !Self.hasRequiredKeys(node, of: $0) }) {
      others = matcher.candidates(for: node, in: union, without: matched)
    }
    return assumedBranch(for: node, hasTag: tag != nil) + others + matched
  }

  /// The branch that the union's fallback gives an object whose tag selects none.
  private func assumedBranch(for node: Node, hasTag: Bool) -> [Union.Branch] {
    switch union.fallback {
    case .base where !hasTag:
      guard let base = union.branches.last else { return [] }
      let knowsMost = union.branches.allSatisfy { knownKeyCount(of: node, in: $0) <= knownKeyCount(of: node, in: base) }
      return knowsMost && Self.hasRequiredKeys(node, of: base, besides: union.discriminator) ? [base] : []
    case .keys where hasTag:
      return likeliestBranch(for: node)
    default:
      return []
    }
  }

  /// The one branch that a guessed tag's letters point to, or else the object's keys.
  private func likeliestBranch(for node: Node) -> [Union.Branch] {
    let candidates = union.branches.filter { !$0.tags.isEmpty && Self.hasRequiredKeys(node, of: $0) }
    let spelling = union.discriminator.flatMap { node[$0]?.string }.map(Self.plainSpelling)

    let named = candidates.filter { branch in branch.tags.contains { Self.plainSpelling(of: $0) == spelling } }
    let complete = candidates.filter { knownKeyCount(of: node, in: $0) == node.members?.count }
    let knowingMost = candidates.filter { branch in
      let known = knownKeyCount(of: node, in: branch)
      return union.branches.count { knownKeyCount(of: node, in: $0) >= known } == 1
    }
    return [named, complete, knowingMost].first { $0.count == 1 } ?? []
  }

  private static func plainSpelling(of name: String) -> String {
    name.lowercased().filter { $0.isLetter || $0.isNumber }
  }

  private func knownKeyCount(of node: Node, in branch: Union.Branch) -> Int {
    switch branch.shape {
    case .object(let object): (object.required + object.optional).count { node[$0] != nil }
    case .union(let inner): types.union(of: inner.type)?.branches.map { knownKeyCount(of: node, in: $0) }.max() ?? 0
    default: 0
    }
  }

  private static func hasRequiredKeys(_ node: Node, of branch: Union.Branch, besides exempt: String? = nil) -> Bool {
    guard case .object(let object) = branch.shape else { return true }
    return object.required.allSatisfy { $0 == exempt || node[$0] != nil }
  }
}
