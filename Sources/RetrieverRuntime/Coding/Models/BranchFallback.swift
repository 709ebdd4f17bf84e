extension _Branches {
  /// What a union with a discriminator does with an object whose tag selects no branch.
  public enum Fallback: Sendable {
    /// An object with no tag is the last branch, which is the base that the others extend. Some servers send a tag
    /// only for a value that is not of the declared type.
    case base
    /// The tags are only guessed from the schemas' names, so an object with another tag is of the one branch that
    /// its tag's letters or its keys point to.
    case keys
  }
}

extension _Branches.Fallback {
  /// Nil when the object is not for this fallback, or the choice would be in doubt.
  func candidate(
    for object: _JSONNode, hasTag: Bool, key: StaticString, among branches: [_Branch], by matcher: BranchMatcher
  ) -> _Branches.Candidate? {
    switch self {
    case .base: hasTag ? nil : Self.base(for: object, key: key, among: branches, by: matcher)
    case .keys: hasTag ? Self.likeliestBranch(for: object, key: key, among: branches, by: matcher) : nil
    }
  }

  private static func base(
    for object: _JSONNode, key: StaticString, among branches: [_Branch], by matcher: BranchMatcher
  ) -> _Branches.Candidate? {
    guard let base = branches.last, case .object(var shape) = base.shape else { return nil }

    let baseKeyCount = knownKeyCount(of: object, in: base)
    guard branches.allSatisfy({ knownKeyCount(of: object, in: $0) <= baseKeyCount }) else { return nil }

    shape.required.removeAll { $0.description == key.description }
    let fit = matcher.fit(of: object, to: _Branch(shape: .object(shape)))
    return fit.map { _Branches.Candidate(index: branches.count - 1, fit: $0) }
  }

  private static func likeliestBranch(
    for object: _JSONNode, key: StaticString, among branches: [_Branch], by matcher: BranchMatcher
  ) -> _Branches.Candidate? {
    let candidates = branches.enumerated().compactMap { index, branch -> _Branches.Candidate? in
      guard !branch.tags.isEmpty else { return nil }
      return matcher.fit(of: object, to: branch).map { _Branches.Candidate(index: index, fit: $0) }
    }

    let named = candidates.filter { spellsName(object.member(key), of: branches[$0.index]) }
    guard named.count != 1 else { return named[0] }

    let counts = branches.map { knownKeyCount(of: object, in: $0) }
    let complete = candidates.filter { counts[$0.index] == object.count }
    guard complete.count != 1 else { return complete[0] }

    // A server may add keys that no branch knows, so it is enough to know more than every other branch.
    return candidates.first { candidate in counts.count { $0 >= counts[candidate.index] } == 1 }
  }

  /// Whether the tag is a branch's name but for case and punctuation, as `credit_card` is `CreditCard`.
  private static func spellsName(_ tag: _JSONNode?, of branch: _Branch) -> Bool {
    guard let tag, tag.kind == .string else { return false }

    let spelling = plainSpelling(of: tag.text)
    return branch.tags.contains { plainSpelling(of: $0.description) == spelling }
  }

  private static func plainSpelling(of name: String) -> String {
    name.lowercased().filter { $0.isLetter || $0.isNumber }
  }

  /// How many of an object's keys a branch has properties for.
  private static func knownKeyCount(of object: _JSONNode, in branch: _Branch) -> Int {
    switch branch.shape {
    case .object(let shape): (shape.required + shape.optional).count { object.member($0) != nil }
    case .union(let type): type._branches.branches.map { knownKeyCount(of: object, in: $0) }.max() ?? 0
    default: 0
    }
  }
}
