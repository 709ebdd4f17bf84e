import RetrieverGenerator

/// Compares how an app gets from page to page with how the server now pages.
struct PagingComparison {
  let old: ComparedSDK
  let new: ComparedSDK
  /// The operation's position in each plan.
  let oldIndex: Int
  let newIndex: Int
  let position: Position

  func run() {
    guard let paging = old.plan.model.operations[oldIndex].calls.first?.paging, !stillWorks(paging) else { return }

    let subject = old.subject(of: before.source, detail: "paging").shown(at: new.subject(of: after.source))
    let position = position.at(subject.part("the paging"))
    position.reportBreak("works in another way", so: "an app can miss or repeat pages")
  }

  private var before: DraftOperation { old.plan.operationDrafts[oldIndex] }
  private var after: DraftOperation { new.plan.operationDrafts[newIndex] }

  /// Paging that is merely no longer declared works while all that it uses is still there.
  private func stillWorks(_ paging: Paging) -> Bool {
    if let successor = new.plan.model.operations[newIndex].calls.first?.paging {
      return mechanics(of: successor) == mechanics(of: paging)
    }

    let isUndeclared = before.source.pagination != nil && after.source.pagination == nil
    return isUndeclared && keepsSlot(of: paging) && keepsReplyKeys(of: paging) && keepsLinkHeader(of: paging)
  }

  /// A text that is equal for two ways of paging that make the same requests.
  private func mechanics(of paging: Paging) -> String {
    let parts: [Any] = [paging.style, paging.slot as Any, paging.itemsPath.map(\.key), paging.hasMore ?? []]
    return String(describing: parts)
  }

  private func keepsSlot(of paging: Paging) -> Bool {
    switch paging.slot {
    case nil: true
    case .query(let name): after.source.parameters.contains { $0.place == .query && $0.name == name }
    case .body(let path): keeps(path) { $0.sentPayload }
    }
  }

  private func keepsReplyKeys(of paging: Paging) -> Bool {
    let items = paging.itemsPath.map(\.key)
    var paths = [items, paging.hasMore ?? [], paging.total ?? []]
    switch paging.style {
    case .cursor(let next), .link(let next): paths.append(next)
    case .lastID(let id): paths.append(items + [id])
    case .offset, .page: break
    }
    return paths.allSatisfy { path in keeps(path) { $0.replies.compactMap(\.payload).first } }
  }

  private func keepsLinkHeader(of paging: Paging) -> Bool {
    guard case .link(let next) = paging.style, next.isEmpty else { return true }
    return hasLinkHeader(after) || !hasLinkHeader(before)
  }

  private func hasLinkHeader(_ operation: DraftOperation) -> Bool {
    operation.source.responses.flatMap(\.headers).contains { $0.name.lowercased() == "link" }
  }

  /// Whether the new body has a path of keys, if the old one had it.
  private func keeps(_ path: [String], in payload: (DraftCall) -> DraftPayload?) -> Bool {
    let earlier = before.calls.first.flatMap(payload).map { WireValue($0, in: old) }
    let later = after.calls.first.flatMap(payload).map { WireValue($0, in: new) }
    return value(at: path, in: later) != nil || value(at: path, in: earlier) == nil
  }

  private func value(at path: [String], in body: WireValue?) -> WireValue? {
    path.reduce(body) { holder, key in
      (holder?.element ?? holder)?.fields.first { $0.key == key }?.value
    }
  }
}
