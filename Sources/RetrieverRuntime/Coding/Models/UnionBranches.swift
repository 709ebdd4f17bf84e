/// Private to generated code: the cases of a union, in order.
public struct _Branches: Sendable {
  /// A branch that could take a value.
  struct Candidate {
    let index: Int
    let fit: BranchFit
  }

  /// A value of the discriminator.
  private struct Tag {
    let text: StaticString
    let branch: Int
    /// Whether another branch has it too.
    let isShared: Bool
  }

  /// The index that stands for a union's `unknown` case.
  static let unknownIndex: Int = -1

  let branches: [_Branch]
  private let discriminator: StaticString?
  private let fallback: Fallback?
  private let tags: [Tag]

  public init(discriminator: StaticString? = nil, fallback: Fallback? = nil, _ branches: [_Branch]) {
    self.discriminator = discriminator
    self.fallback = fallback
    self.branches = branches

    var indicesByTag: [String: Set<Int>] = [:]
    for (index, branch) in branches.enumerated() {
      for text in branch.tags {
        indicesByTag[text.description, default: []].insert(index)
      }
    }
    tags = branches.enumerated().flatMap { index, branch in
      branch.tags.map { Tag(text: $0, branch: index, isShared: indicesByTag[$0.description] != [index]) }
    }
  }

  /// The best candidate, which is found without allocating.
  ///
  /// A union that is only a branch of another is not the value's declared type, so it does not assume its base.
  func best(for json: _JSONNode, by matcher: BranchMatcher = BranchMatcher(), isDeclaredType: Bool = true) -> Candidate?
  {
    var best: Candidate?
    forEachCandidate(for: json, by: matcher, isDeclaredType: isDeclaredType) { candidate in
      if let best, candidate.fit <= best.fit {
        return
      }
      best = candidate
    }
    return best
  }

  /// The branches that could take the value, best first.
  func candidates(for json: _JSONNode) -> [Candidate] {
    var found: [Candidate] = []
    forEachCandidate(for: json, by: BranchMatcher(), isDeclaredType: true) { found.append($0) }
    return found.sorted { $0.fit > $1.fit }
  }

  private func fallbackCandidate(for json: _JSONNode, hasTag: Bool, by matcher: BranchMatcher) -> Candidate? {
    guard let fallback, let discriminator, json.kind == .object else { return nil }
    return fallback.candidate(for: json, hasTag: hasTag, key: discriminator, among: branches, by: matcher)
  }

  @inline(__always)
  private func forEachCandidate(
    for json: _JSONNode, by matcher: BranchMatcher, isDeclaredType: Bool, _ visit: (Candidate) -> Void
  ) {
    let tagValue = json.kind == .object ? discriminator.flatMap(json.member) : nil

    // A known tag leaves only the branches that have it.
    if let tagValue, let tag = tags.first(where: { tagValue.hasText($0.text) }) {
      guard tag.isShared else {
        let fit = BranchFit(grade: .identified, coverage: BranchFit.coverage(ofKeys: json.count))
        return visit(Candidate(index: tag.branch, fit: fit))
      }
      for index in branches.indices where branches[index].tags.contains(where: tagValue.hasText) {
        let fit = matcher.fit(of: json, to: branches[index]) ?? BranchFit(grade: .incomplete)
        visit(Candidate(index: index, fit: fit))
      }
      return
    }

    // The fallback's branch comes first, so that it wins a tie.
    let mayAssume = isDeclaredType || tagValue != nil
    let assumed = mayAssume ? fallbackCandidate(for: json, hasTag: tagValue != nil, by: matcher) : nil
    if let assumed {
      visit(assumed)
    }

    // An unknown tag leaves only the branches that have none.
    for index in branches.indices where tagValue == nil || branches[index].tags.isEmpty {
      guard index != assumed?.index else { continue }
      if let fit = matcher.fit(of: json, to: branches[index]) {
        visit(Candidate(index: index, fit: fit))
      }
    }
  }
}
