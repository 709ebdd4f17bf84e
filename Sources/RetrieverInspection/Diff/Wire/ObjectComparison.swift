import RetrieverGenerator

/// Compares two objects, each a struct or a map, key by key.
struct ObjectComparison {
  private let old: WireValue
  private let new: WireValue
  private let position: Position
  private let values: ValueComparison
  private let oldFields: [WireValue.Field]
  private let newFields: [WireValue.Field]

  init(old: WireValue, new: WireValue, position: Position, values: ValueComparison) {
    self.old = old
    self.new = new
    self.position = position
    self.values = values
    oldFields = old.fields.filter { position.isRead || !$0.isReadOnly }
    newFields = new.fields
  }

  func run() {
    ConstraintComparison(old: old, new: new, position: position).run()

    var unpaired = Dictionary(newFields.map { ($0.key, $0) }) { first, _ in first }
    for field in oldFields {
      if let successor = unpaired.removeValue(forKey: field.key) {
        compare(field, successor)
      } else {
        compareRemoved(field)
      }
    }

    compareRest(added: newFields.filter { unpaired[$0.key] != nil && (position.isRead || !$0.isReadOnly) })
    if !position.isRead {
      compareRequiredKeys()
    }
  }

  private var forbidsOtherKeys: Bool { new.rest == nil && new.alternatives.allSatisfy(\.forbidsOtherKeys) }

  private func compare(_ before: WireValue.Field, _ after: WireValue.Field) {
    let position = position.at(before.subject.shown(at: after.subject), shielding: before.isOptionalInSwift)
    if position.isRead && before.isAlwaysReceived && !after.isAlwaysReceived {
      position.report("can now be absent from a reply", breaksReading: before.isNeeded)
    }
    values.compare(before.value, after.value, at: position, readsNull: before.isOptionalInSwift)
  }

  private func compareRemoved(_ field: WireValue.Field) {
    let position = position.at(field.subject, shielding: field.isOptionalInSwift)
    if position.isRead && field.isOptionalInSwift {
      position.note("was removed", so: "an app that is already built reads it as nil")
    } else {
      position.report("was removed", breaksReading: field.isNeeded, breaksSending: forbidsOtherKeys)
    }

    // Its key is now one of the others, which may have a schema.
    if let rest = new.rest, rest.category != .any {
      values.compare(field.value, rest, at: position, readsNull: field.isOptionalInSwift)
    }
  }

  /// A map, or a struct that keeps other keys, also reads and sends what is now a property.
  private func compareRest(added: [WireValue.Field]) {
    guard let rest = old.rest else { return }
    for field in added {
      values.compare(rest, field.value, at: position.at(field.subject, shielding: true))
    }

    if let successor = new.rest {
      values.compare(rest, successor, at: position.at(position.subject.part("each other member"), shielding: true))
    } else if forbidsOtherKeys {
      position.report("no longer allows other keys", breaksSending: true)
    } else if rest.category != .any {
      position.report("no longer says what its other keys hold", breaksReading: true)
    }
  }

  /// Each old way to make a request needs a new one that asks for no more keys.
  private func compareRequiredKeys() {
    let neverSent = Set(old.fields.filter(\.isReadOnly).map(\.key))
    let waived = Set(newFields.filter(\.isReadOnly).map(\.key))

    var missing = Set<String>()
    for before in old.alternatives {
      let sent = before.required.subtracting(neverSent)
      let shortfalls = new.alternatives.map { $0.required.subtracting(waived).subtracting(sent) }
      missing.formUnion(shortfalls.min { $0.count < $1.count } ?? [])
    }

    for key in missing.sorted() {
      reportRequired(key)
    }
  }

  private func reportRequired(_ key: String) {
    guard let after = newFields.first(where: { $0.key == key }) else {
      return position.report("now requires the key \(key.asCode)", breaksSending: true)
    }
    guard let before = oldFields.first(where: { $0.key == key }) else {
      return position.at(after.subject).report("was added, and is required", breaksSending: true)
    }
    position.at(before.subject.shown(at: after.subject)).report("is now required", breaksSending: true)
  }
}
