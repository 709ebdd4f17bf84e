import RetrieverGenerator

/// Finds what makes an app that was built from the old spec fail against a server that follows the new one.
struct WireComparison {
  private let old: ComparedSDK
  private let new: ComparedSDK
  private let findings: Findings = .init()
  private let values: ValueComparison = .init()

  init(old: ComparedSDK, new: ComparedSDK) {
    self.old = old
    self.new = new
  }

  func changes() -> [Change] {
    let pairs = OperationPairs(old: old.plan.operationDrafts, new: new.plan.operationDrafts)
    for (index, operation) in old.plan.operationDrafts.enumerated() {
      let position = Position(
        findings: findings, site: findings.makeSite(operation: operation.id),
        subject: old.subject(of: operation.source),
        direction: .sent(asText: false))

      if let successor = pairs.successors[index] {
        compare(index, with: successor, at: position)
      } else {
        position.reportBreak("was removed", so: "an app's calls to it fail")
      }
    }
    return findings.changes()
  }

  private func compare(_ oldIndex: Int, with newIndex: Int, at start: Position) {
    let before = old.plan.operationDrafts[oldIndex]
    let after = new.plan.operationDrafts[newIndex]
    var position = start.at(start.subject.shown(at: new.subject(of: after.source)))

    AddressComparison(old: old, new: new, before: before.source, after: after.source, position: position).run()
    AccessComparison(old: old, new: new, before: before.source, after: after.source, position: position).run()
    RequestComparison(old: old, new: new, before: before, after: after, position: position, values: values).run()
    PagingComparison(old: old, new: new, oldIndex: oldIndex, newIndex: newIndex, position: position).run()

    position.direction = .read
    for call in before.calls {
      guard let successor = after.calls.first(where: { accepts($0, like: call) }) ?? after.calls.first else { continue }
      ReplyComparison(old: old, new: new, before: call, after: successor, position: position, values: values).run()
    }
  }

  private func accepts(_ call: DraftCall, like earlier: DraftCall) -> Bool {
    let formats = call.replies.compactMap(\.payload?.format)
    let earlierFormats = earlier.replies.compactMap(\.payload?.format)
    return call.accept == earlier.accept || formats == earlierFormats
  }
}
