import RetrieverGenerator

/// Finds where a request's `oneOf` begins to overlap. It refuses a value that fits two of its branches.
struct OverlapComparison {
  private static let ranges: [(lower: String, upper: String)] = [
    ("minimum", "maximum"), ("minLength", "maxLength"), ("minItems", "maxItems"),
  ]

  private let wasExclusive: Bool
  private let position: Position

  /// Nil unless the new value is a `oneOf`.
  init?(old: WireValue, new: WireValue, position: Position) {
    guard Self.isExclusive(new) else { return nil }
    wasExclusive = Self.isExclusive(old)
    self.position = position
  }

  /// `earlier` are the other old branches, and `later` the new ones that did not come from `branch`.
  func compare(_ branch: WireBranch, formerlyBeside earlier: [WireBranch], nowBeside later: [WireBranch]) {
    let rivals = later.filter { Self.fits(branch, $0) }
    guard let last = rivals.last else { return }

    let formerRivals = wasExclusive ? earlier.filter { Self.fits(branch, $0) } : []
    guard rivals.count > formerRivals.count else { return }

    let rival = rivals.first { !formerRivals.map(\.name).contains($0.name) } ?? last
    let position = position.at(rival.subject ?? position.subject)
    position.report("now also fits the values of another case of a `oneOf`", breaksSending: true)
  }

  private static func isExclusive(_ value: WireValue) -> Bool {
    let schemas = value.sdk.schemas
    let parts = Set(value.alternatives.flatMap(\.schemas)).flatMap { schemas.flat($0).parts }
    return parts.contains { part in part.oneOf.count(where: { !schemas.isOnlyNull(schemas.flat($0)) }) > 1 }
  }

  /// Whether some value of `branch` can also be one of `other`.
  private static func fits(_ branch: WireBranch, _ other: WireBranch) -> Bool {
    guard other.tags.isEmpty, mayShareValues(branch.value, other.value) else { return false }

    switch (branch.value.category, other.value.category) {
    case (.object, .object): return branch.canPass(for: other) && takesRequiredFields(of: branch.value, other.value)
    case (.list, .list): return mayShareElements(branch.value, other.value)
    default: return true
    }
  }

  private static func takesRequiredFields(of value: WireValue, _ other: WireValue) -> Bool {
    let theirs = other.fields
    return value.fields.filter(\.isAlwaysReceived).allSatisfy { field in
      guard let namesake = theirs.first(where: { $0.key == field.key }) else {
        return !other.alternatives.allSatisfy(\.forbidsOtherKeys)
      }
      return mayShareValues(field.value, namesake.value)
    }
  }

  /// The empty list fits whatever the elements are.
  private static func mayShareElements(_ list: WireValue, _ other: WireValue) -> Bool {
    let canBeEmpty = (list.alternatives + other.alternatives).allSatisfy { $0.limits["minItems"] == nil }
    guard !canBeEmpty, let ours = list.element, let theirs = other.element else { return true }
    return mayShareValues(ours, theirs)
  }

  /// Goes by kinds, listed values, formats and bounds, and does not look inside.
  private static func mayShareValues(_ value: WireValue, _ other: WireValue) -> Bool {
    let isOpen = [value, other].contains { $0.category == .any || $0.category == .choice }
    guard isOpen || value.category == other.category else { return false }

    return value.alternatives.contains { ours in
      other.alternatives.contains { theirs in mayShareValues(ours, theirs) }
    }
  }

  private static func mayShareValues(_ ours: Constraints, _ theirs: Constraints) -> Bool {
    if let listed = ours.values ?? theirs.values {
      let validator = SchemaValidator()
      let schemas = [ours, theirs].compactMap(\.schemas.last)
      return listed.contains { value in schemas.allSatisfy { validator.accepts(value, $0) } }
    }

    let haveOtherFormats = ours.kinds == [.string] && Set([ours, theirs].compactMap(\.format)).count > 1
    return !haveOtherFormats && !lies(ours, below: theirs) && !lies(theirs, below: ours)
  }

  private static func lies(_ low: Constraints, below high: Constraints) -> Bool {
    ranges.contains { range in
      guard let top = low.limits[range.upper], let bottom = high.limits[range.lower] else { return false }
      return top.value == bottom.value ? top.isExclusive || bottom.isExclusive : top.value < bottom.value
    }
  }
}
