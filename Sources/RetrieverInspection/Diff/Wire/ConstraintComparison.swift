import RetrieverGenerator

/// Compares the bounds and the listed values of two schemas. The decoder checks neither, so few replies can break.
struct ConstraintComparison {
  private struct Difference {
    let fact: String
    let isTighter: Bool
  }

  /// How far from a whole number a quotient may be, since steps such as 0.01 have no exact `Double`.
  private static let roundingError: Double = 1e-9

  let old: WireValue
  let new: WireValue
  let position: Position

  func run() {
    let candidates = new.alternatives.filter { $0.values == nil }
    for before in old.alternatives {
      if let values = before.values {
        compare(values)
      } else if let differences = closestDifferences(from: before, among: candidates) {
        for difference in differences {
          position.report(difference.fact, breaksSending: difference.isTighter)
        }
      } else if !allowsBothBooleans {
        position.report("now allows only listed values", breaksSending: true)
      }
    }
  }

  private var allowsBothBooleans: Bool {
    Set(new.alternatives.flatMap { $0.values ?? [] }.compactMap(\.bool)) == [true, false]
  }

  private func compare(_ values: [Node]) {
    guard !position.isRead else { return reportRespellings() }

    let listed = Set(new.alternatives.flatMap { $0.values ?? [] }.map(Self.text))
    for value in values where !listed.contains(Self.text(of: value)) && !isAllowedUnlisted(value) {
      if let id = old.type.id, old.isScalar, old.schemaBehindSharedType == nil {
        let subject = old.sdk.subject("value", Self.text(of: value), in: id)
        position.at(subject).report("is no longer allowed", breaksSending: true)
      } else {
        position.report("no longer allows \(Self.text(of: value).asCode)", breaksSending: true)
      }
    }
  }

  /// A value that goes while a new one takes its Swift name is the same value, which an app no longer recognizes.
  private func reportRespellings() {
    guard let id = old.type.id else { return }
    let before = cases(of: old)
    let after = cases(of: new)
    let oldValues = Set(before.map(\.value))
    let newValues = Set(after.map(\.value))
    let added = after.filter { !oldValues.contains($0.value) }

    for lost in before where !newValues.contains(lost.value) {
      guard let heir = added.first(where: { $0.name.lowercased() == lost.name.lowercased() }) else { continue }
      let subject = old.sdk.subject("value", lost.value, in: id)
      position.at(subject).reportBreak("is now spelled \(heir.value.asCode)", so: "an app reads it as `unknown`")
    }
  }

  private func cases(of value: WireValue) -> [(name: String, value: String)] {
    guard let id = value.type.id, case .enumeration(let enumeration) = value.sdk.types[id].kind else { return [] }
    return enumeration.cases.map { ($0.name, $0.value) }
  }

  private static func text(of value: Node) -> String { value.scalarText ?? value.jsonText }

  private func isAllowedUnlisted(_ value: Node) -> Bool {
    let validator = SchemaValidator()
    let asText = Node(.string(Self.text(of: value)), at: value.location)
    let spellings = position.isText ? [value, asText] : [value]
    return new.alternatives.contains { alternative in
      spellings.contains { spelling in alternative.schemas.allSatisfy { validator.accepts(spelling, $0) } }
    }
  }

  /// An old alternative needs only one new one that allows it.
  private func closestDifferences(from before: Constraints, among candidates: [Constraints]) -> [Difference]? {
    let all = candidates.map { limitDifferences(from: before, to: $0) + ruleDifferences(from: before, to: $0) }
    return all.min { ($0.count(where: \.isTighter), $0.count) < ($1.count(where: \.isTighter), $1.count) }
  }

  private func limitDifferences(from before: Constraints, to after: Constraints) -> [Difference] {
    guard before.limits != after.limits else { return [] }

    return Set(before.limits.keys).union(after.limits.keys).sorted().compactMap { keyword in
      guard let limit = after.limits[keyword] else {
        return Difference(fact: "no longer has a \(keyword.asCode)", isTighter: false)
      }
      let fact = "now has a \(keyword.asCode) of \(limit.words)"
      guard let earlier = before.limits[keyword] else { return Difference(fact: fact, isTighter: true) }
      guard earlier != limit else { return nil }
      return Difference(fact: "\(fact) in place of \(earlier.words)", isTighter: limit.isTighter(than: earlier))
    }
  }

  private func ruleDifferences(from before: Constraints, to after: Constraints) -> [Difference] {
    let added = after.rules.subtracting(before.rules).sorted()
    let dropped = added.isEmpty ? before.rules.subtracting(after.rules).sorted() : []
    let steps = after.multiples.subtracting(before.multiples).sorted().map { step in
      Difference(fact: "must now be a multiple of \(step)", isTighter: !isMultiple(before, of: step))
    }
    return added.map { Difference(fact: "must now \($0)", isTighter: true) }
      + dropped.map { Difference(fact: "no longer has to \($0)", isTighter: false) } + steps
  }

  private func isMultiple(_ constraints: Constraints, of step: Double) -> Bool {
    let steps = constraints.kinds == [.integer] ? constraints.multiples.union([1]) : constraints.multiples
    return steps.contains { abs($0 / step - ($0 / step).rounded()) < Self.roundingError }
  }
}
