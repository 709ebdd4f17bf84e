import RetrieverGenerator

/// Joins the findings of both comparisons, so that each change is listed once.
enum ChangeList {
  private struct Statement: Hashable {
    let subject: Subject.ID
    let fact: String?
  }

  /// What breaks an app comes first, then what breaks code, then the rest, each in the order of the spec.
  static func merging(wire: [Change], source: [Change]) -> [Change] {
    var changes = merged(wire) { Statement(subject: $0.subject.id, fact: $0.fact) }
    var positions: [Subject.ID: Int] = [:]
    for (position, change) in changes.enumerated() where change.breaksWire || positions[change.subject.id] == nil {
      positions[change.subject.id] = position
    }

    // The first finding about a subject words the change, so the weightiest go first.
    let stated = source.filter { $0.fact != nil }
    let ordered = stated.filter(\.isBreaking) + stated.filter { !$0.isBreaking } + source.filter { $0.fact == nil }
    for change in merged(ordered, by: \.subject.id) {
      if let position = positions[change.subject.id] {
        changes[position].absorb(change)
      } else if change.fact != nil {
        changes.append(change)
      }
    }
    return changes.sorted(by: comesBefore)
  }

  private static func merged<Key: Hashable>(_ findings: [Change], by key: (Change) -> Key) -> [Change] {
    var changes: [Change] = []
    var positions: [Key: Int] = [:]
    for finding in findings {
      if let position = positions[key(finding)] {
        changes[position].absorb(finding)
      } else {
        positions[key(finding)] = changes.count
        changes.append(finding)
      }
    }
    return changes
  }

  private static func comesBefore(_ left: Change, _ right: Change) -> Bool {
    guard left.breaksWire == right.breaksWire else { return left.breaksWire }
    guard left.isBreaking == right.isBreaking else { return left.isBreaking }

    let first = left.subject.shownAt.location
    let second = right.subject.shownAt.location
    guard first != second else { return left.sentence < right.sentence }
    return (first.path, first.line, first.column) < (second.path, second.line, second.column)
  }
}
