/// Describes in a blueprint what `keep` needs to know of a call: where its reply holds models, its failures, what a
/// `PUT` replaces, and how a list pages by default.
struct ResourceDescriber {
  /// The statuses that can document a 404, the closest first.
  private static let notFoundStatuses: [Response.Status] = [.exact(404), .range(4), .fallback]
  private static let conflictStatuses: [Response.Status] = [.exact(409)]
  /// A struct with one of these keys is a model, and not an envelope around others.
  private static let identifierKeys: Set<String> = ["id", "_id", "uuid", "uid", "pk"]
  /// How many objects may be around a list of models, as in `data.items`.
  private static let envelopeDepthLimit: Int = 2

  let types: TypeCatalog
  let maker: SampleMaker

  /// `reply` is the body that the call's sample answers with.
  func describe(_ call: DraftCall, of operation: OperationModel, reply: DraftPayload?) -> BlueprintMembers {
    let models = reply.flatMap { $0.format == .json ? places(in: $0.type, at: []) : nil } ?? []
    let namesModel = operation.path.contains("{")
    let isListing = models.contains { $0["list"] != nil }
    let replaced = operation.method == "PUT" ? bodyProperties(of: call) : []
    let wrapped = replaced.count == 1 ? sentProperties(of: replaced[0].type) : []

    return [
      ("models", .blueprintList(models)),
      ("notFound", namesModel ? failureBody(of: call, among: Self.notFoundStatuses) : nil),
      ("conflict", failureBody(of: call, among: Self.conflictStatuses)),
      ("replaces", .blueprintList(texts: replaced.map(\.key))),
      ("replacesWrapped", .blueprintList(texts: wrapped.map(\.key))),
      ("queryDefaults", isListing ? queryDefaults(of: call) : nil),
    ]
  }

  /// The model or the list of models that a type is, and those that it holds if it is only an envelope.
  private func places(in type: SwiftType, at path: [String]) -> [Node] {
    if let element = type.element {
      return place(of: element, at: path, isList: true)
    }

    var found = path.count < Self.envelopeDepthLimit ? place(of: type, at: path, isList: false) : []
    if path.isEmpty, let union = types.union(of: type) {
      found += union.branches.compactMap(\.reference).flatMap { place(of: $0.type, at: path, isList: false) }
    }
    if path.count < Self.envelopeDepthLimit, let envelope = types.structure(of: type),
      !envelope.properties.contains(where: { Self.identifierKeys.contains($0.key) })
    {
      found += envelope.properties.flatMap { places(in: $0.type, at: path + [$0.key]) }
    }
    return found
  }

  /// Empty unless the type is a struct or a union.
  private func place(of type: SwiftType, at path: [String], isList: Bool) -> [Node] {
    guard let id = type.id, types.structure(of: type) != nil || types.union(of: type) != nil else { return [] }

    let writeOnlyPaths = maker.writeOnlyFinder.paths(in: id).compactMap { Node.blueprintList(texts: $0) }
    let members: BlueprintMembers = [
      ("type", .blueprintText(types[id].qualifiedName)),
      ("at", .blueprintList(texts: path)),
      ("list", .blueprintFlag(isList)),
      ("writeOnly", .blueprintList(writeOnlyPaths)),
    ]
    return [.made(members: members)]
  }

  private func failureBody(of call: DraftCall, among statuses: [Response.Status]) -> Node? {
    let documented = statuses.compactMap { status in call.failures.first { $0.source.status == status } }
    guard let payload = documented.first?.payload else { return nil }
    return maker.sample(payload.type, schema: payload.content.schema, examples: payload.content.examples)
  }

  private func bodyProperties(of call: DraftCall) -> [Structure.Property] {
    guard case .body(let payload, _) = call.arguments.last?.source else { return [] }
    return sentProperties(of: payload.type)
  }

  /// The properties that a request can give a type. A union has those of all its branches.
  private func sentProperties(of type: SwiftType) -> [Structure.Property] {
    let branches = types.union(of: type)?.branches.compactMap(\.reference?.type) ?? []
    return ([type] + branches).compactMap(types.structure).flatMap(\.properties).filter { !$0.isReadOnly }
  }

  /// The default of each numeric query parameter. A minimum of 0 stands in for one, as it shows where pages start.
  private func queryDefaults(of call: DraftCall) -> Node? {
    let defaults: BlueprintMembers = call.arguments.compactMap { argument in
      guard case .parameter(let parameter) = argument.source, parameter.place == .query else { return nil }

      let parts = FlatSchema(parameter.schema).parts
      let startsAtZero = parts.compactMap(\.minimum).contains { Double($0.value) == 0 && !$0.isExclusive }
      let number = parts.compactMap(\.defaultValue?.number).last ?? (startsAtZero ? "0" : nil)
      return number.map { (parameter.name, .made(.number($0))) }
    }
    return defaults.isEmpty ? nil : .made(members: defaults)
  }
}
