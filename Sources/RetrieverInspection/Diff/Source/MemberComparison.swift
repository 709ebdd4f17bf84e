import RetrieverGenerator

/// Finds how the members of one scope have changed for the code that uses them.
struct MemberComparison {
  let old: ComparedSDK
  let new: ComparedSDK
  let types: TypePairs
  /// The subjects whose Swift names are wanted although they have not changed.
  let alsoNamed: Set<Subject.ID>

  /// `owner` is what a change to the order of arguments is said of.
  func changes(in members: MemberPairs, of owner: Subject) -> [Change] {
    let kept = members.kept.compactMap { change(from: $0.old, to: $0.new, among: members) }
    let removed = members.removed.map { removal(of: $0, among: members) }
    return kept + removed + members.added.map(addition) + reordering(of: members, in: owner)
  }

  func addition(of member: SwiftMember) -> Change {
    var change = Change(subject: member.subject, fact: "was added", breaksSource: member.mustBePassed)
    change.declarations = [Change.Declaration(before: nil, after: member.signature(in: new.types))]
    if member.mustBePassed {
      change.consequence = "code that makes a \(member.owner.asCode) must pass it"
    } else if case .enumCase = member.role {
      change.consequence = "a `switch` with no `default` needs a case for it"
    }
    return change
  }

  func removal(of member: SwiftMember, among members: MemberPairs) -> Change {
    Change(
      subject: member.subject, fact: "is no longer in the SDK", consequence: rebinding(of: member, among: members),
      breaksSource: true, declarations: [Change.Declaration(before: member.signature(in: old.types), after: nil)])
  }

  func change(from before: SwiftMember, to after: SwiftMember, among members: MemberPairs) -> Change? {
    guard var change = difference(from: before, to: after, among: members) else { return nil }
    change.declarations = [
      Change.Declaration(before: before.signature(in: old.types), after: after.signature(in: new.types))
    ]
    return change
  }

  private func difference(from before: SwiftMember, to after: SwiftMember, among members: MemberPairs) -> Change? {
    let subject = before.subject.shown(at: after.subject)
    if before.name != after.name {
      let consequence = rebinding(of: before, among: members)
      return Change(subject: subject, fact: "has another name in Swift", consequence: consequence, breaksSource: true)
    }
    if !hasSameType(before, after) {
      let cause = sharedSchema(of: before, and: after) ?? subject
      return Change(subject: cause, fact: "has another type in Swift", breaksSource: true)
    }
    if after.mustBePassed && !before.mustBePassed {
      return Change(subject: subject, fact: "no longer has a default in Swift", breaksSource: true)
    }
    if after.isReadOnly && !before.isReadOnly {
      return Change(subject: subject, fact: "is now read-only", consequence: "it is never sent", breaksSource: true)
    }
    if before.meaning != after.meaning && !(before.isKnownByContents && after.isKnownByContents) {
      let hasSameLabel = before.subject.label == after.subject.label
      let fact = hasSameLabel ? "stands for other values on the wire" : "is now \(after.subject.label)"
      return Change(subject: subject, fact: fact)
    }
    if let url = after.defaultURL, url != before.defaultURL {
      let consequence = "code that relies on the default calls another server"
      return Change(
        subject: subject, fact: "gives way to \(url.asCode) as the default", consequence: consequence,
        breaksSource: true)
    }
    if after.isDeprecated && !before.isDeprecated {
      return Change(subject: subject, fact: "is now deprecated")
    }
    return alsoNamed.contains(subject.id) ? Change(subject: subject, fact: nil) : nil
  }

  private func hasSameType(_ before: SwiftMember, _ after: SwiftMember) -> Bool {
    guard let oldType = before.type, let newType = after.type else { return before.type == after.type }
    return types.translated(oldType)?.canonical == newType.canonical && before.isStream == after.isStream
  }

  /// The named schema that both have, if a change to it is all that can have changed their type.
  private func sharedSchema(of before: SwiftMember, and after: SwiftMember) -> Subject? {
    guard let oldSchema = before.typeSchema, let newSchema = after.typeSchema else { return nil }
    guard oldSchema.name == newSchema.name, before.mustBePassed == after.mustBePassed else { return nil }
    return old.subject(of: oldSchema).shown(at: new.subject(of: newSchema))
  }

  /// Says what has taken over a name, since code that uses the name may still compile.
  private func rebinding(of member: SwiftMember, among members: MemberPairs) -> String? {
    guard let heir = members.new.first(where: { $0.name == member.name }) else { return nil }
    return "\(member.name.asCode) now means \(heir.subject.label)"
  }

  private func reordering(of members: MemberPairs, in owner: Subject) -> [Change] {
    guard let order = members.reordering else { return [] }

    let subject = Subject(
      id: Subject.ID(place: owner.id.place, detail: "order"), label: owner.label, shownAt: owner.shownAt)
    let declaration = Change.Declaration(before: call(with: order.before), after: call(with: order.after))
    return [
      Change(
        subject: subject, fact: "takes its Swift arguments in another order", breaksSource: true,
        declarations: [declaration])
    ]
  }

  private func call(with arguments: [SwiftMember]) -> String {
    "\(arguments.first?.owner ?? "")(\(arguments.map { $0.name + ":" }.joined()))"
  }
}
