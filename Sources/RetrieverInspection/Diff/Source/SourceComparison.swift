import RetrieverGenerator

/// Finds what stops code that was written against the old SDK from compiling, or changes its meaning.
struct SourceComparison {
  /// A call that both SDKs have.
  private struct KeptCall {
    let position: Int
    let subject: Subject
    let scopes: [MemberPairs]
  }

  private let old: ComparedSDK
  private let new: ComparedSDK
  private let successors: [Int: Int]
  private let keptCalls: [KeptCall]
  private let types: TypePairs
  private let members: MemberComparison

  private let findings: Findings
  /// By the position of the old operation or type.
  private let operationSites: [Findings.Site]
  private let typeSites: [Findings.Site]

  init(old: ComparedSDK, new: ComparedSDK, alsoNaming subjects: Set<Subject.ID>) {
    self.old = old
    self.new = new
    successors = OperationPairs(old: old.plan.operationDrafts, new: new.plan.operationDrafts).successors
    keptCalls = Self.keptCalls(old: old, new: new, successors: successors)
    types = TypePairs(old: old, new: new, callScopes: keptCalls.flatMap(\.scopes))
    members = MemberComparison(old: old, new: new, types: types, alsoNamed: subjects)

    let findings = Findings()
    self.findings = findings
    operationSites = old.plan.operationDrafts.map { findings.makeSite(operation: $0.id) }
    typeSites = old.types.all.map { _ in findings.makeSite() }
  }

  func changes() -> [Change] {
    linkSites()
    compareAccessLevels()
    compareClients()
    compareNames(of: CallMembers.method)
    compareNames(of: CallMembers.requestType)

    for call in keptCalls {
      add(call.scopes.flatMap { members.changes(in: $0, of: call.subject) }, at: operationSites[call.position])
    }
    for declaration in old.types.all {
      add(TypeComparison(members: members).changes(of: declaration), at: typeSites[declaration.id.index])
    }
    return findings.changes()
  }

  private static func keptCalls(old: ComparedSDK, new: ComparedSDK, successors: [Int: Int]) -> [KeptCall] {
    let before = CallMembers(sdk: old)
    let after = CallMembers(sdk: new)
    let newEntries = Dictionary(grouping: after.entries, by: \.position)

    return before.entries.compactMap { entry in
      let candidates = successors[entry.position].flatMap { newEntries[$0] } ?? []
      let namesake = candidates.first { $0.call.function == entry.call.function }
      guard let successor = candidates.first(where: { $0.variant == entry.variant }) ?? namesake else { return nil }

      let scopes = zip(before.scopes(of: entry), after.scopes(of: successor)).map { MemberPairs(old: $0, new: $1) }
      let subject = old.subject(of: entry.operation).shown(at: new.subject(of: successor.operation))
      return KeptCall(position: entry.position, subject: subject, scopes: scopes)
    }
  }

  private func linkSites() {
    for (operation, site) in zip(old.plan.operationDrafts, operationSites) {
      for call in operation.calls {
        let payloads = (call.replies + call.failures).compactMap(\.payload?.type)
        for id in (call.arguments.map(\.type) + payloads + call.headers.map(\.type)).compactMap(\.innermostID) {
          findings.link(site, to: typeSites[id.index])
        }
      }
    }

    for declaration in old.types.all {
      for held in old.plan.typeDrafts.types(heldBy: declaration.id, includingReadOnly: true) {
        findings.link(typeSites[declaration.id.index], to: typeSites[held.index])
      }
    }
  }

  private func compareAccessLevels() {
    let before = old.plan.model.accessLevel
    let after = new.plan.model.accessLevel
    guard before != after else { return }

    let isNarrower = before == .public || after == .internal
    let change = Change(
      subject: old.globalSubject("setting", "accessLevel"),
      fact: "changes from \(before.rawValue.asCode) to \(after.rawValue.asCode)",
      consequence: isNarrower ? "code in other modules can lose sight of the SDK" : nil, breaksSource: isNarrower)
    findings.add(change, at: findings.makeSite())
  }

  private func compareClients() {
    let site = findings.makeSite()
    let subject = old.globalSubject("client", old.plan.model.client.name)
    for (before, after) in zip(CallMembers(sdk: old).clientScopes, CallMembers(sdk: new).clientScopes) {
      add(members.changes(in: MemberPairs(old: before, new: after), of: subject), at: site)
    }
  }

  /// Compares the methods, or the request types. Those of all the operations share one scope.
  private func compareNames(of member: (CallMembers) -> (CallMembers.Entry, String) -> SwiftMember) {
    var sites: [String: Findings.Site] = [:]
    let before = CallMembers(sdk: old).entries.map { entry in
      let operation = successors[entry.position].map(String.init) ?? "removed \(entry.position)"
      let meaning = "\(operation) \(entry.variant)"
      sites[meaning] = operationSites[entry.position]
      return member(CallMembers(sdk: old))(entry, meaning)
    }
    let after = CallMembers(sdk: new).entries.map { entry in
      let meaning = "\(entry.position) \(entry.variant)"
      sites[meaning] = sites[meaning] ?? findings.makeSite(operation: new.plan.operationDrafts[entry.position].id)
      return member(CallMembers(sdk: new))(entry, meaning)
    }

    // A name that passes from one operation to another is a break, so a name alone pairs nothing.
    let pairs = MemberPairs(old: before, new: after, pairsNamesakes: false)
    for (oldMember, newMember) in pairs.kept {
      add(members.change(from: oldMember, to: newMember, among: pairs), at: sites[oldMember.meaning])
    }
    for removed in pairs.removed {
      add(members.removal(of: removed, among: pairs), at: sites[removed.meaning])
    }
    for added in pairs.added {
      add(members.addition(of: added), at: sites[added.meaning])
    }
  }

  private func add(_ change: Change?, at site: Findings.Site?) {
    guard let change, let site else { return }
    findings.add(change, at: site)
  }

  private func add(_ changes: [Change], at site: Findings.Site) {
    for change in changes {
      findings.add(change, at: site)
    }
  }
}
