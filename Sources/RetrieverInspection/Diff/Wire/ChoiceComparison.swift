import RetrieverGenerator

/// Compares two values of which one at least is a union.
///
/// Each form that the writer can give needs a form on the reader's side. The server writes replies, and the app requests.
struct ChoiceComparison {
  private let old: WireValue
  private let new: WireValue
  private let position: Position
  private let values: ValueComparison
  private let written: [WireBranch]
  private let accepted: [WireBranch]

  init(old: WireValue, new: WireValue, position: Position, values: ValueComparison) {
    self.old = old
    self.new = new
    self.position = position
    self.values = values
    written = WireBranch.all(of: position.isRead ? new : old)
    accepted = WireBranch.all(of: position.isRead ? old : new)
  }

  func run() {
    let readerIsUnion = (position.isRead ? old : new).category == .choice
    let overlaps = position.isRead ? nil : OverlapComparison(old: old, new: new, position: position)
    for (index, branch) in written.enumerated() {
      let matches = readerIsUnion ? counterparts(of: index) : accepted.indices.map(Optional.some)
      for match in matches {
        guard let match else {
          reportUnmatched(branch)
          continue
        }
        compare(branch, with: accepted[match])
      }

      let successors = matches.compactMap { $0 }
      if !successors.isEmpty {
        let earlier = written.indices.filter { $0 != index }.map { written[$0] }
        let later = accepted.indices.filter { !successors.contains($0) }.map { accepted[$0] }
        overlaps?.compare(branch, formerlyBeside: earlier, nowBeside: later)
      }
    }
  }

  /// The accepted branch for each of a written one's tags, or for the branch as a whole. Nil where there is none.
  private func counterparts(of index: Int) -> [Int?] {
    let branch = written[index]
    let isChosenByTag = !branch.tags.isEmpty && accepted.contains { !$0.tags.isEmpty }
    guard isChosenByTag else { return [counterpart(of: index, among: Array(accepted.indices))] }

    return branch.tags.map { tag in
      let tagged = accepted.indices.filter { accepted[$0].tags.contains(tag) }
      let untagged = accepted.indices.filter { accepted[$0].tags.isEmpty }
      return closest(to: branch, in: accepted, among: tagged) ?? counterpart(of: index, among: untagged)
    }
  }

  /// An object that is closer to another written branch belongs to that one.
  private func counterpart(of index: Int, among candidates: [Int]) -> Int? {
    let branch = written[index]
    let alike = candidates.filter { isAlike(accepted[$0].value, branch.value) }
    guard let match = closest(to: branch, in: accepted, among: alike) else {
      return candidates.first { accepted[$0].value.category == .any }
    }
    guard branch.value.category == .object else { return match }

    let rivals = written.indices.filter { written[$0].value.category == .object }
    let rival = closest(to: accepted[match], in: written, among: rivals)
    return rival.map { written[$0].value.type } == branch.value.type ? match : nil
  }

  private func isAlike(_ reader: WireValue, _ writer: WireValue) -> Bool {
    reader.category == writer.category || (position.isText && reader.category == .text && writer.isScalar)
  }

  private func closest(to branch: WireBranch, in branches: [WireBranch], among candidates: [Int]) -> Int? {
    guard candidates.count > 1 else { return candidates.first }

    let name = branch.value.schemaName
    let namesakes = candidates.filter { name != nil && branches[$0].value.schemaName == name }
    guard namesakes.count != 1 else { return namesakes.first }

    let traits = branch.traits
    let distances = candidates.map { index in
      (traits.symmetricDifference(branches[index].traits).count, branches[index].name == branch.name ? 0 : 1, index)
    }
    return distances.min(by: <)?.2
  }

  private func compare(_ branch: WireBranch, with counterpart: WireBranch) {
    let before = position.isRead ? counterpart : branch
    let after = position.isRead ? branch : counterpart
    compareTagKeys(before, after)
    reportPassedTag(from: before, to: after)

    // A union keeps as `unknown` any scalar that no branch reads.
    let isAlwaysRead = position.isRead && old.category == .choice && before.value.isScalar
    guard !isAlwaysRead else { return }

    let subject = before.subject?.shown(at: after.subject) ?? position.subject
    values.compare(nonNull(before.value), nonNull(after.value), at: position.at(subject))
  }

  /// Null was compared for the value as a whole.
  private func nonNull(_ value: WireValue) -> WireValue {
    WireValue(value.type.unwrapped, schema: value.schema, in: value.sdk)
  }

  private func compareTagKeys(_ before: WireBranch, _ after: WireBranch) {
    guard let key = after.tagKey else { return reportLostTag(before, after) }
    guard key != before.tagKey else { return }

    let fact = "is now told apart by \(key.asCode)"
    if before.tagKey != nil {
      position.reportBreak(fact, so: "an app and the server can take a value for different cases")
    } else {
      position.report(fact, breaksSending: !before.value.fields.contains { $0.key == key })
    }
  }

  /// A tag that passes between two schemas which both specs have is a break, however alike they look.
  private func reportPassedTag(from before: WireBranch, to after: WireBranch) {
    guard let tag = before.tags.first(where: after.tags.contains) else { return }
    guard let oldName = before.value.schemaName, let newName = after.value.schemaName, oldName != newName else {
      return
    }

    let shared = Set(written.compactMap(\.value.schemaName)).intersection(accepted.compactMap(\.value.schemaName))
    guard shared.contains(oldName), shared.contains(newName) else { return }

    let fact = "gives its tag \(tag.asCode) to \(newName.asCode)"
    let position = position.at(before.subject ?? position.subject)
    position.reportBreak(fact, so: "an app and the server can take a value for different cases")
  }

  /// Without a discriminator, only a required property that lists the old tags still promises them.
  private func reportLostTag(_ before: WireBranch, _ after: WireBranch) {
    guard position.isRead, let key = before.tagKey else { return }

    let field = after.value.fields.first { $0.key == key && $0.isAlwaysReceived }
    let listed = field?.value.alternatives.flatMap { $0.values ?? [] }.compactMap(\.scalarText) ?? []
    if listed.isEmpty || !listed.allSatisfy(before.tags.contains) {
      position.reportBreak("is no longer told apart by \(key.asCode)", so: "an app can read it as `unknown`")
    }
  }

  /// Reports a case that an app knows under a tag which the server no longer writes.
  private func reportRetagging(of branch: WireBranch) {
    let writtenTags = Set(written.flatMap(\.tags))
    let knownTags = Set(accepted.flatMap(\.tags))
    guard let tag = branch.tags.first(where: { !knownTags.contains($0) }) else { return }

    for known in accepted where !known.tags.allSatisfy(writtenTags.contains) {
      let hasSameSchema = known.value.schemaName != nil && known.value.schemaName == branch.value.schemaName
      guard hasSameSchema || known.name == branch.name else { continue }

      let subject = known.subject?.shown(at: branch.subject) ?? position.subject
      position.at(subject).reportBreak("now has the tag \(tag.asCode)", so: "an app reads it as `unknown`")
    }
  }

  private func reportUnmatched(_ branch: WireBranch) {
    let position = position.at(branch.subject ?? position.subject)
    guard position.isRead else { return position.report("is no longer allowed", breaksSending: true) }
    reportRetagging(of: branch)

    let isTagKnownToBeNew = !branch.tags.isEmpty && accepted.contains { $0.tagKey == branch.tagKey }
    let rivals = accepted.filter { !isTagKnownToBeNew || $0.tags.isEmpty }
    if let rival = rivals.first(where: { isMisread(branch, as: $0) }) {
      position.report("can be taken for the case \((rival.name ?? "").asCode)", breaksReading: true)
    }
  }

  /// Whether the decoder could choose `rival` for a value of a new branch, and then fail.
  private func isMisread(_ branch: WireBranch, as rival: WireBranch) -> Bool {
    guard branch.value.category != .any else { return !rival.value.isScalar }
    guard branch.canPass(for: rival) else { return false }

    let known = Dictionary(rival.value.fields.map { ($0.key, $0.value) }) { first, _ in first }
    return branch.value.fields.contains { field in
      guard let reader = known[field.key] ?? rival.value.rest, reader.category != .any else { return false }

      let isSameSchema = reader.schemaName != nil && reader.schemaName == field.value.schemaName
      let addsNull = field.value.type.isOptional && !reader.type.isOptional
      return addsNull || !(isSameSchema || ScalarRules.canRead(field.value, as: reader))
    }
  }
}
