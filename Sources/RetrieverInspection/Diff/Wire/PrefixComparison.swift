import RetrieverGenerator

/// Compares the `prefixItems` of a request's list whose Swift type is a plain array, and so says nothing of them.
struct PrefixComparison {
  let old: WireValue
  let new: WireValue
  let position: Position

  func run() {
    guard !position.isRead, let before = old.alternatives.first, let after = new.alternatives.first else { return }

    let mostSent = before.limits["maxItems"]?.value ?? .infinity
    for index in 0..<max(before.prefixItems.count, after.prefixItems.count) where Double(index) < mostSent {
      let position = position.at(position.subject.part("element \(index + 1)"))
      compare(schema(at: index, in: before), schema(at: index, in: after), at: position)
    }
  }

  private func schema(at index: Int, in list: Constraints) -> Schema? {
    index < list.prefixItems.count ? list.prefixItems[index] : list.items
  }

  private func compare(_ before: Schema?, _ after: Schema?, at position: Position) {
    guard before?.matchesNothing != true, let after else { return }
    guard !after.matchesNothing else { return position.report("is no longer allowed", breaksSending: true) }

    let earlier = WireValue(.json, schema: before, in: old.sdk)
    let later = WireValue(.json, schema: after, in: new.sdk)
    let keepsKinds = earlier.alternatives.allSatisfy { sent in
      later.alternatives.contains { allows(sent.kinds, as: $0.kinds) }
    }
    if keepsKinds {
      ConstraintComparison(old: earlier, new: later, position: position).run()
    } else {
      let kinds = later.alternatives.flatMap(\.kinds).map(\.rawValue.asCode)
      position.report("must now have the type \(kinds.joined(separator: " or "))", breaksSending: true)
    }
  }

  /// No kinds stand for any kind.
  private func allows(_ sent: [Schema.Kind], as accepted: [Schema.Kind]) -> Bool {
    guard !accepted.isEmpty else { return true }
    return !sent.isEmpty && sent.allSatisfy { accepted.contains($0) || ($0 == .integer && accepted.contains(.number)) }
  }
}
