import RetrieverGenerator

/// Compares what the server can now answer with what one of an app's calls reads.
struct ReplyComparison {
  let old: ComparedSDK
  let new: ComparedSDK
  let before: DraftCall
  let after: DraftCall
  let position: Position
  let values: ValueComparison

  func run() {
    for reply in after.replies {
      compareSuccess(reply)
    }
    for failure in after.failures {
      compareFailure(failure)
    }
    for header in before.headers {
      compareHeader(header)
    }
  }

  /// The old replies whose decoders can get a status: the one that covers it, and those that it covers.
  private func readers(of status: Response.Status, among replies: [DraftReply]) -> [DraftReply] {
    let covering = replies.first { Self.covers($0.source.status, status) }
    guard covering?.source.status != status else { return covering.map { [$0] } ?? [] }

    let stillDocumented = Set((after.replies + after.failures).map(\.source.status))
    let covered = replies.filter {
      Self.covers(status, $0.source.status) && !stillDocumented.contains($0.source.status)
    }
    return covered + (covering.map { [$0] } ?? [])
  }

  private static func covers(_ wide: Response.Status, _ narrow: Response.Status) -> Bool {
    guard case .range(let digit) = wide, case .exact(let code) = narrow else {
      return wide == narrow || wide == .fallback
    }
    return String(code).hasPrefix(String(digit))
  }

  private func compareSuccess(_ reply: DraftReply) {
    guard before.replies.contains(where: { $0.payload != nil }) else { return }

    let readers = readers(of: reply.source.status, among: before.replies)
    for reader in readers {
      let position = position.at(old.subject(of: reader.source).shown(at: new.subject(of: reply.source)))
      compare(reader.payload, with: reply, at: position, fact: "no longer has a body")
    }
    guard readers.isEmpty else { return }

    // A call with one type of result reads any success as that type.
    let position = position.at(new.subject(of: reply.source))
    guard let common = before.commonPayload else {
      return position.reportBreak("was added", so: "a call fails with `unexpectedStatus` when it comes")
    }
    if reply.payload != nil || before.alwaysHasPayload {
      compare(common, with: reply, at: position, fact: "was added, and has no body")
    }
  }

  private func compareFailure(_ reply: DraftReply) {
    for reader in readers(of: reply.source.status, among: before.failures) {
      var position = position.at(old.subject(of: reader.source).shown(at: new.subject(of: reply.source)))
      position.readingFailure = "an app's `Failure` can be nil"
      compare(reader.payload, with: reply, at: position, fact: "no longer has a body", isAskedFor: false)
    }
  }

  /// `fact` is what to say if the reply has no body.
  private func compare(
    _ reader: DraftPayload?, with reply: DraftReply, at position: Position, fact: String, isAskedFor: Bool = true
  ) {
    guard let reader else { return }
    let readsAnything = reader.format == .binary || reader.format == .text || reader.format == .textOrJSON
    guard let payload = reply.payload else {
      return readsAnything ? position.report(fact) : position.reportBreak(fact, so: position.readingFailure)
    }

    let isOffered =
      !isAskedFor || reply.source.contents.isEmpty || reply.source.contents.offer(for: reader.mediaType) != nil
    let isRaw = readsAnything || reader.format == .rawEvents
    guard isOffered, isRaw || reader.format == payload.format || isJSONString(reader, payload) else {
      let fact = "changes from \(reader.mediaType.asCode) to \(payload.mediaType.asCode)"
      let reframed = reader.mediaType == payload.mediaType ? "has its body in another form" : fact
      return position.reportBreak(reframed, so: "an app does not get what it asks for")
    }

    if !isRaw {
      let position = position.at(position.subject, shielding: reader.format.isStream)
      values.compare(WireValue(reader, in: old), WireValue(payload, in: new), at: position)
    }
  }

  private func isJSONString(_ reader: DraftPayload, _ payload: DraftPayload) -> Bool {
    reader.format == .json && payload.format == .textOrJSON
  }

  private func compareHeader(_ reader: DraftHeader) {
    let name = reader.source.name.lowercased()
    let header = after.headers.first { $0.source.name.lowercased() == name }
    let successor = header.map { new.subject(ofHeader: $0.source) }
    let position = position.at(old.subject(ofHeader: reader.source).shown(at: successor))
    if reader.source.isRequired && header?.source.isRequired != true {
      position.reportBreak(header == nil ? "was removed" : "is no longer required", so: "an app can read it as nil")
    }

    guard let header else { return }
    let earlier = WireValue(reader.type, schema: reader.source.schema, in: old)
    compareHeaderValues(earlier, WireValue(header.type, schema: header.source.schema, in: new), at: position)
  }

  /// A header is text, so a `String` reads every one.
  private func compareHeaderValues(_ earlier: WireValue, _ later: WireValue, at position: Position) {
    if let before = earlier.element, let after = later.element {
      return compareHeaderValues(before, after, at: position.at(position.subject.part("each element")))
    }

    let isRead = earlier.scalar == .string || earlier.words == later.words || ScalarRules.canRead(later, as: earlier)
    if !isRead {
      position.reportBreak("changes from \(earlier.words) to \(later.words)", so: "an app can read it as nil")
    }
  }
}
