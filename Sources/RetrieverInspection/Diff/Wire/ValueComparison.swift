import RetrieverGenerator

/// Walks two values side by side. Each pair of models is compared once, which ends cycles and keeps the work linear.
final class ValueComparison {
  private struct Visit: Hashable {
    let old: SwiftType
    let new: SwiftType
    let direction: Position.Direction
    /// Nil for two models of one kind, since what is found in those does not depend on what holds them.
    let holder: Subject.ID?
  }

  private var sites: [Visit: Findings.Site] = [:]

  /// `readsNull` is set for an optional property, which takes a null whatever its schema says.
  func compare(_ old: WireValue, _ new: WireValue, at holder: Position, readsNull: Bool = false) {
    var position = holder
    if let before = old.schema, let after = new.schema, before.name != nil, before.name == after.name {
      position.subject = old.sdk.subject(of: before).shown(at: new.sdk.subject(of: after))
    }

    compareNulls(old, new, at: position, readsNull: readsNull)
    position.isShielded = position.isShielded || old.type.isOptional
    if isModel(old) || isModel(new) {
      visit(old, new, from: position)
    } else {
      compareContents(old, new, at: position)
    }
  }

  private func isModel(_ value: WireValue) -> Bool { value.type.id != nil && !value.isScalar }

  private func compareNulls(_ old: WireValue, _ new: WireValue, at position: Position, readsNull: Bool) {
    guard old.type.isOptional != new.type.isOptional, old.category != .any, new.category != .any else { return }
    guard new.type.isOptional else { return position.report("can no longer be null", breaksSending: true) }

    // Null reads as an empty list or map, and as a union's `unknown`.
    let isMap = old.category == .object && old.type.id == nil
    let takesNull = readsNull || isMap || old.category == .list || old.category == .choice
    position.report("can now be null", breaksReading: !takesNull)
  }

  private func visit(_ old: WireValue, _ new: WireValue, from holder: Position) {
    var position = Position(
      findings: holder.findings, site: holder.site, subject: holder.subject, direction: holder.direction)
    var holderID: Subject.ID? = holder.subject.id
    let sharesType = old.schemaBehindSharedType != nil || new.schemaBehindSharedType != nil
    if let before = old.type.id, let after = new.type.id, old.category == new.category, !sharesType {
      position.subject = old.sdk.subject(ofType: before).shown(at: new.sdk.subject(ofType: after))
      holderID = nil
    }

    let visit = Visit(old: old.type.unwrapped, new: new.type.unwrapped, direction: holder.direction, holder: holderID)
    let knownSite = sites[visit]
    position.site = knownSite ?? holder.findings.makeSite()
    holder.findings.link(holder.site, to: position.site, isShielded: holder.isShielded)
    guard knownSite == nil else { return }

    sites[visit] = position.site
    compareContents(old, new, at: position)
  }

  private func compareContents(_ old: WireValue, _ new: WireValue, at position: Position) {
    switch (old.category, new.category) {
    case (.any, .any):
      ConstraintComparison(old: old, new: new, position: position).run()
    case (.any, _), (_, .any):
      reportKinds(old, new, at: position, isRead: old.category == .any, isAccepted: new.category == .any)
    case (.choice, _), (_, .choice):
      ChoiceComparison(old: old, new: new, position: position, values: self).run()
    case (.object, .object), (.tuple, .tuple):
      ObjectComparison(old: old, new: new, position: position, values: self).run()
    case (.list, .list):
      compareLists(old, new, at: position)
    case _ where old.isScalar && new.isScalar:
      compareScalars(old, new, at: position)
    default:
      compareUnlike(old, new, at: position)
    }
  }

  private func compareLists(_ old: WireValue, _ new: WireValue, at position: Position) {
    ConstraintComparison(old: old, new: new, position: position).run()
    PrefixComparison(old: old, new: new, position: position).run()
    guard let before = old.element, let after = new.element else { return }

    var inner = position.at(position.subject.part("each element"), shielding: true)
    // Text has no spelling for a list of lists, so an element cannot pass for a list of one.
    if inner.isText && after.category == .list {
      inner.direction = .sent(asText: false)
    }
    compare(before, after, at: inner)
  }

  private func compareScalars(_ old: WireValue, _ new: WireValue, at position: Position) {
    if old.words != new.words {
      let isAccepted = ScalarRules.canSend(old, as: new, asText: position.isText)
      reportKinds(old, new, at: position, isRead: ScalarRules.canRead(new, as: old), isAccepted: isAccepted)
      guard isAccepted else { return }
    }
    ConstraintComparison(old: old, new: new, position: position).run()
  }

  /// As text, a lone value is a list of one.
  private func compareUnlike(_ old: WireValue, _ new: WireValue, at position: Position) {
    let allowsOneElement = new.alternatives.contains { ($0.limits["minItems"]?.value ?? 0) <= 1 }
    guard position.isText, old.isScalar, allowsOneElement, let element = new.element else {
      return reportKinds(old, new, at: position, isRead: false, isAccepted: false)
    }
    compare(old, element, at: position)
  }

  private func reportKinds(_ old: WireValue, _ new: WireValue, at position: Position, isRead: Bool, isAccepted: Bool) {
    position.report("changes from \(old.words) to \(new.words)", breaksReading: !isRead, breaksSending: !isAccepted)
  }
}
