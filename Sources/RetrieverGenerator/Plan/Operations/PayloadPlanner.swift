/// Decides how each media type of a body or a reply is spelt and typed.
struct PayloadPlanner {
  /// A media type with its format, before any type is declared for it.
  struct Offer {
    let format: Payload.Format
    let content: Content

    /// Offers of one family differ only in their label, so one method serves them all.
    var family: Family {
      switch format {
      case .json, .textOrJSON: .json
      case .multipart: .multipart
      case .form: .form
      case .text: .text
      case .binary: .binary
      case .lines: .lines
      case .events, .wholeEvents, .rawEvents: .events
      }
    }
  }

  /// In order of preference.
  enum Family: Int, CaseIterable {
    case json, multipart, form, events, lines, text, binary

    var isStream: Bool { self == .events || self == .lines }
  }

  private static let lineTypes: Set<String> = [
    "application/x-ndjson", "application/ndjson", "application/jsonl", "application/x-jsonl", "application/jsonlines",
    "application/x-jsonlines", "application/json-lines", "application/json-seq", "application/stream+json",
  ]

  let types: TypePlanner

  /// The best first.
  func offers(_ contents: [Content], isReply: Bool) -> [Offer] {
    let offers: [Offer] = contents.map { Offer(format: format(of: $0, isReply: isReply), content: $0) }
    if offers.count < 2 { return offers }
    let ranks: [Int] = offers.map { offer in
      if offer.format == .multipart && holdsFile(offer.content.schema) { return -1 }
      let essence: String = Self.essence(offer.content.mediaType)
      let label: Int =
        offer.content.mediaType == "application/json"
        ? 0
        : essence == "application/json"
          ? 1 : essence.hasSuffix("/merge-patch+json") ? 2 : essence.hasSuffix("json") ? 3 : 4
      return offer.family.rawValue * 5 + label
    }
    return offers.indices.sorted { (ranks[$0], $0) < (ranks[$1], $1) }.map { offers[$0] }
  }

  /// False for what is only another spelling of the same data, such as XML or a form beside JSON.
  func differs(_ other: Offer, from main: Offer) -> Bool {
    if other.family == main.family {
      guard other.family == .json, let theirs = other.content.schema, let ours = main.content.schema else {
        return false
      }
      return differs(types.flat(theirs), from: types.flat(ours))
    }
    if other.family.isStream || main.family.isStream { return true }
    guard let theirs = other.content.schema.map(types.flat) else {
      return other.family != .form && other.family != .multipart
    }
    guard let ours = main.content.schema.map(types.flat) else { return true }
    if other.family == .text || other.family == .binary {
      return theirs.kinds == [.string] && (ours.kinds != [.string] || ours.format != theirs.format)
    }
    return differs(theirs, from: ours)
  }

  private func differs(_ theirs: FlatSchema, from ours: FlatSchema) -> Bool {
    ours.kinds != theirs.kinds || ours.properties.map(\.name) != theirs.properties.map(\.name)
  }

  func payload(_ offer: Offer, at place: TypePlanner.Place, isReply: Bool) -> Payload {
    let content: Content = offer.content
    let type: SwiftType
    switch offer.format {
    case .json: type = content.schema.map { types.type(of: $0, at: place) } ?? .json
    case .form, .multipart:
      type = content.schema.map { types.type(of: $0, at: place).unwrapped } ?? .dictionary(.json)
    case .text where !isReply && content.schema.map(types.flat)?.kinds.contains(.object) == false:
      type = content.schema.flatMap { types.scalarType(of: types.flat($0)) } ?? .scalar(.string)
    case .text, .textOrJSON, .rawEvents: type = .scalar(.string)
    case .binary: type = .scalar(isReply ? .data : .binary)
    case .lines, .events, .wholeEvents:
      let item: SwiftType = eventSchema(of: content).map { types.type(of: $0, at: place) } ?? .json
      type = isReply ? item : .array(item)
    }
    if offer.format == .binary || offer.format == .text, let schema = content.schema, isStructured(types.flat(schema)) {
      types.diagnostics.warn(
        "\(content.mediaType.jsonQuoted) has no typed form, so this body is passed as it is; offer JSON as well to have it typed",
        topic: "bodies that stay untyped", at: content.location)
    }
    let isRelabelled: Bool = !isReply && (offer.format == .json || offer.format == .text) && content.mediaType.has(0x2A)
    let label: String = isRelabelled ? (offer.format == .json ? "application/json" : "text/plain") : content.mediaType
    return Payload(format: offer.format, mediaType: label, type: type, content: content)
  }

  static func essence(_ mediaType: String) -> String {
    if mediaType == "application/json" { return mediaType }
    return String(decoding: mediaType.utf8.prefix { $0 != 0x3B }.filter { $0 > 0x20 }, as: UTF8.self).lowercased()
  }

  private func format(of content: Content, isReply: Bool) -> Payload.Format {
    let essence: String = Self.essence(content.mediaType)
    let flat: FlatSchema? = content.schema.map(types.flat)
    let isFile: Bool = flat?.format == "binary"
    if essence == "text/event-stream" { return isReply ? eventFormat(of: content) : .text }
    if Self.lineTypes.contains(essence) || essence.hasSuffix("+json-seq") {
      return isFile || (flat?.kinds == [.string] && content.itemSchema == nil) ? .binary : .lines
    }
    if isFile { return .binary }
    if essence.hasSuffix("/json") || essence.hasSuffix("+json") { return .json }
    let isObject: Bool = flat.map { $0.kinds.isEmpty || $0.kinds == [.object] } ?? true
    if essence == "application/x-www-form-urlencoded" { return !isReply && isObject ? .form : .text }
    if essence.hasPrefix("multipart/") { return !isReply && isObject ? .multipart : .binary }
    let isString: Bool = flat?.kinds == [.string]
    if essence == "*/*" || essence == "application/*" {
      guard let flat, !flat.kinds.isEmpty || !flat.choices.isEmpty else { return .binary }
      return isString ? (isReply ? .textOrJSON : .text) : .json
    }
    if essence.hasPrefix("text/") {
      // Some frameworks label their JSON as plain text.
      guard essence == "text/plain", let flat, !isString else { return .text }
      return isStructured(flat) || (isReply && !flat.kinds.isEmpty) ? .json : .text
    }
    let isMarkup: Bool = ["xml", "yaml", "jwt", "javascript", "graphql", "sql"].contains(where: essence.hasSuffix)
    return isString && isMarkup && flat?.format == nil ? .text : .binary
  }

  /// Specs describe either an event's data or the event itself, which shows in its keys.
  private func eventFormat(of content: Content) -> Payload.Format {
    guard let flat = eventSchema(of: content).map(types.flat), isStructured(flat) else { return .rawEvents }
    let keys: [String] = (flat.properties + types.optionalProperties(of: flat)).map(\.name)
    let isWhole: Bool = keys.contains("data") && keys.allSatisfy(["data", "event", "id", "retry"].contains)
    return isWhole && content.itemSchema.flatMap(dataSchema) == nil ? .wholeEvents : .events
  }

  private func eventSchema(of content: Content) -> Schema? {
    if let item = content.itemSchema { return dataSchema(of: item) ?? item }
    guard let flat = content.schema.map(types.flat), flat.kinds == [.array] else { return content.schema }
    return flat.items.isEmpty ? nil : types.conjunction(flat.items)
  }

  private func dataSchema(of event: Schema) -> Schema? {
    types.flat(event).property(named: "data")?.schemas.last?.contentSchema
  }

  private func isStructured(_ flat: FlatSchema) -> Bool {
    flat.kinds == [.object] || flat.kinds == [.array] || (flat.kinds.isEmpty && !flat.choices.isEmpty)
  }

  private func holdsFile(_ schema: Schema?) -> Bool {
    schema.map(types.flat)?.properties.flatMap(\.schemas).contains { property in
      ([property] + property.oneOf + property.anyOf).contains { types.flat($0.items ?? $0).format == "binary" }
    } == true
  }
}
