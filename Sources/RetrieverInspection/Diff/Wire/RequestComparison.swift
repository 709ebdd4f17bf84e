import RetrieverGenerator

/// Compares what an app sends for one operation with what the server now takes.
struct RequestComparison {
  private struct SentParameter {
    let source: Parameter
    let key: String
    let label: String
    let value: WireValue
  }

  let old: ComparedSDK
  let new: ComparedSDK
  let before: DraftOperation
  let after: DraftOperation
  let position: Position
  let values: ValueComparison

  func run() {
    compareParameters()
    for call in before.calls {
      compareBody(of: call)
    }
  }

  /// One that was removed is taken to be ignored, as servers do.
  private func compareParameters() {
    let oldParameters = parameters(of: before, in: old)
    let newParameters = parameters(of: after, in: new)
    let sent = Dictionary(oldParameters.map { ($0.key, $0) }) { first, _ in first }
    let keptKeys = Set(newParameters.map(\.key))
    let dropped = oldParameters.filter { !keptKeys.contains($0.key) }

    for later in newParameters {
      guard let earlier = sent[later.key] else {
        reportAddition(of: later, inPlaceOf: dropped)
        continue
      }

      let parameter = later.source
      var position = position.at(old.subject(of: earlier.source).shown(at: new.subject(of: parameter)))
      position.direction = .sent(asText: parameter.mediaType == nil)
      if parameter.isRequired && !earlier.source.isRequired {
        position.report("is now required", breaksSending: true)
      }
      if spelling(of: earlier.source, holding: earlier.value) != spelling(of: parameter, holding: earlier.value) {
        position.report("is now written \(spelling(of: parameter, holding: later.value))", breaksSending: true)
      }
      if changesPlaces(earlier.source, with: parameter) {
        let consequence = "the server takes an app's value for \(parameter.name.asCode)"
        position.reportBreak("has another place in the path", so: consequence)
      }
      values.compare(earlier.value, later.value, at: position)
    }
  }

  /// A new parameter with the name of one that has gone is that one, which the server now looks for elsewhere.
  private func reportAddition(of added: SentParameter, inPlaceOf dropped: [SentParameter]) {
    let subject = new.subject(of: added.source)
    if let moved = dropped.first(where: { $0.label == added.label || $0.source.name == added.source.name }) {
      let position = position.at(old.subject(of: moved.source).shown(at: subject))
      position.reportBreak("is now \(subject.label)", so: "the server can miss what an app sends")
    } else if added.source.isRequired {
      position.at(subject).report("was added, and is required", breaksSending: true)
    }
  }

  /// A path parameter's name is not sent, but one that turns up elsewhere in the path has moved.
  private func changesPlaces(_ earlier: Parameter, with successor: Parameter) -> Bool {
    guard earlier.place == .path, earlier.name != successor.name else { return false }
    return after.source.parameters.contains { $0.place == .path && $0.name == earlier.name }
  }

  private func parameters(of operation: DraftOperation, in sdk: ComparedSDK) -> [SentParameter] {
    (operation.calls.first?.arguments ?? []).compactMap { argument in
      guard case .parameter(let parameter) = argument.source else { return nil }
      return SentParameter(
        source: parameter, key: operation.source.wireKey(of: parameter), label: argument.label,
        value: WireValue(argument.type.unwrapped, schema: parameter.schema, in: sdk))
    }
  }

  private func spelling(of parameter: Parameter, holding value: WireValue) -> String {
    guard let mediaType = parameter.mediaType else {
      return spelling(style: parameter.style, explodes: parameter.explode, holding: value)
    }
    return "as \(mediaType.mediaTypeEssence.asCode)"
  }

  /// Words that are equal where two styles give the same text for the value.
  private func spelling(style: Parameter.Style, explodes: Bool, holding value: WireValue) -> String {
    let hasPrefix = style == .label || style == .matrix
    guard !WireBranch.all(of: value).allSatisfy(\.value.isScalar) else {
      return hasPrefix ? "in the style \(style.rawValue.asCode)" : "plainly"
    }

    let ignoresExplode = style == .deepObject || (style == .simple && value.category == .list)
    let explosion = explodes && !ignoresExplode ? ", exploded" : ""
    return "in the style \(style.rawValue.asCode)\(explosion)"
  }

  private func compareBody(of call: DraftCall) {
    guard let body = after.source.body, let main = after.calls.first?.sentPayload else { return }
    guard let sent = call.sentPayload else {
      if body.isRequired {
        position.at(new.subject(ofBody: main.content)).report("was added, and is required", breaksSending: true)
      }
      return
    }

    let offer = body.contents.offer(for: sent.mediaType)
    var position = position.at(old.subject(ofBody: sent.content).shown(at: new.subject(ofBody: offer ?? main.content)))
    guard let offer else {
      return position.report("can no longer be \(sent.mediaType.asCode)", breaksSending: true)
    }
    if body.isRequired && before.source.body?.isRequired == false {
      position.report("is now required", breaksSending: true)
    }

    // A media type with no call of its own is another spelling of the main one's data.
    let payload = after.calls.compactMap(\.sentPayload).first { $0.content.mediaType == offer.mediaType } ?? main
    guard sent.format != .binary, payload.format != .binary else { return }

    position.direction = .sent(asText: sent.format != .json && sent.format != .lines)
    let value = WireValue(sent, in: old)
    compareEncodings(of: value, from: sent.content, to: offer, at: position)
    values.compare(value, WireValue(payload, in: new), at: position)
  }

  private func compareEncodings(of body: WireValue, from before: Content, to after: Content, at position: Position) {
    guard !before.encodings.isEmpty || !after.encodings.isEmpty else { return }

    for field in body.fields where spelling(of: field, in: before) != spelling(of: field, in: after) {
      position.report("now has \(field.key.asCode) written \(spelling(of: field, in: after))", breaksSending: true)
    }
  }

  private func spelling(of field: WireValue.Field, in content: Content) -> String {
    let encoding = content.encodings.first { $0.property == field.key }
    if let contentType = encoding?.contentType, encoding?.style == nil {
      return "as \(contentType.asCode)"
    }
    let style = encoding?.style ?? .form
    return spelling(style: style, explodes: encoding?.explode ?? (style == .form), holding: field.value)
  }
}

extension WireValue {
  /// The schema of a sequence's payload describes either the whole or one item, so its types speak for it.
  init(_ payload: DraftPayload, in sdk: ComparedSDK) {
    self.init(payload.type, schema: payload.format.isStream ? nil : payload.content.schema, in: sdk)
  }
}

extension [Content] {
  /// The content of that media type, or else one that a wildcard on either side makes fit.
  func offer(for mediaType: String) -> Content? {
    let wanted = mediaType.mediaTypeEssence
    let exact = first { $0.mediaType == mediaType } ?? first { $0.mediaType.mediaTypeEssence == wanted }
    return exact
      ?? first {
        Self.covers($0.mediaType.mediaTypeEssence, wanted) || Self.covers(wanted, $0.mediaType.mediaTypeEssence)
      }
  }

  private static func covers(_ range: String, _ mediaType: String) -> Bool {
    range.isWildcardMediaType && mediaType.hasPrefix(String(range.prefix { $0 != "*" }))
  }
}
