/// Names what sets apart the methods of an operation with several kinds of reply or body.
struct VariantNaming {
  let namer: Namer

  /// As in `getReportData`.
  func suffix(receiving family: PayloadFamily) -> String { word(for: family) }

  /// As in `addDogWithForm`. A second body of one family goes by its subtype, as in `updateDogWithJSONPatch`.
  func suffix(sending body: PayloadOffer, among bodies: [PayloadOffer]) -> String {
    guard namer.edition == .first else { return namer.words("with " + text(forFormatOf: body)).type }

    let firstOfFamily = bodies.first { $0.family == body.family }
    if firstOfFamily?.content.mediaType == body.content.mediaType {
      return "With" + word(for: body.family)
    }

    let subtype = body.content.mediaType.mediaTypeEssence.drop { $0 != "/" }.dropFirst()
    let words = namer.words("with " + subtype.prefix { $0 != "+" })
    return "With" + words.member.dropFirst("with".count)
  }

  /// The label of the main method's body.
  ///
  /// In edition 2 it names a format that JSON would displace, as in `formBody`. So adding JSON stops old calls from
  /// compiling, where they would have sent something else.
  func label(ofMain body: PayloadOffer) -> String {
    guard namer.edition >= .second, !hasPlainLabel(body) else { return ArgumentNaming.bodyLabel }
    return namer.words(text(forFormatOf: body) + " body").member
  }

  /// The bodies that contest the main method's name in edition 2, since one call could compile for each of them.
  ///
  /// The main body comes first. Empty if it has no rival.
  func rivals(among bodies: [PayloadOffer]) -> [PayloadOffer] {
    guard namer.edition >= .second, let main = bodies.first, hasPlainLabel(main) else { return [] }

    // Bytes have a type that no other body has.
    let rivals = bodies.filter { hasPlainLabel($0) && $0.family != .binary }
    return rivals.count > 1 ? rivals : []
  }

  /// Whether two bodies are different formats of JSON that one call could stand for, as plain JSON and a merge patch are.
  ///
  /// In edition 2 each gets a method, even with the same schema. Otherwise adding one would change what old calls send.
  func areRivalFormats(_ left: PayloadOffer, _ right: PayloadOffer) -> Bool {
    let bothWantPlainLabel = [left, right].allSatisfy { $0.family == .json && hasPlainLabel($0) }
    return namer.edition >= .second && bothWantPlainLabel && jsonFormat(of: left) != jsonFormat(of: right)
  }

  /// The subtype and the parameters. Only a subtype with `+json` names a format; all other labels are plain JSON.
  private func jsonFormat(of body: PayloadOffer) -> [String] {
    let mediaType = body.content.mediaType
    let isPlain = mediaType.isWildcardMediaType || !mediaType.mediaTypeEssence.hasSuffix("+json")
    let unspaced = parameters(of: mediaType).map { String($0.filter { !$0.isWhitespace }) }
    return [isPlain ? "json" : mediaType.mediaTypeEssence] + unspaced.sorted()
  }

  /// The parameters in lower case, without the charset.
  private func parameters(of mediaType: String) -> [Substring] {
    mediaType.lowercased().split(separator: ";").dropFirst().filter { !$0.contains("charset") }
  }

  private func hasPlainLabel(_ body: PayloadOffer) -> Bool {
    guard body.family == .json else { return body.isFileUpload || body.family == .binary }

    // A merge patch is the object itself. Any other patch has rules of its own.
    let essence = body.content.mediaType.mediaTypeEssence
    return !essence.contains("patch") || essence == "application/merge-patch+json"
  }

  /// It follows from this body alone, so neither an addition nor the spec's order can pass it to another.
  private func text(forFormatOf body: PayloadOffer) -> String {
    let mediaType = body.content.mediaType
    let essence = mediaType.mediaTypeEssence
    switch body.family {
    case .json where mediaType.isWildcardMediaType:
      return "any json"
    case .json:
      let name = essence.trimmingPrefix("application/").prefix { $0 != "+" }
      return ([name] + parameters(of: mediaType)).joined(separator: " ").replacing("=", with: " ")
    case .text where essence != "text/plain" && !mediaType.isWildcardMediaType:
      return String(essence.drop { $0 != "/" }.dropFirst())
    default:
      return word(for: body.family)
    }
  }

  private func word(for family: PayloadFamily) -> String {
    switch family {
    case .json: "JSON"
    case .multipart: "Multipart"
    case .form: "Form"
    case .events, .lines: "Stream"
    case .text: "Text"
    case .binary: "Data"
    }
  }
}
