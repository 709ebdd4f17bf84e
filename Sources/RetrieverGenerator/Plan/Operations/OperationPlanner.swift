/// Decides the requests and methods that each operation becomes.
struct OperationPlanner {
  private let types: TypePlanner
  private let payloads: PayloadPlanner
  private let replies: ReplyPlanner
  private let requests: Declaration

  init(types: TypePlanner, requests: Declaration) {
    self.types = types
    self.requests = requests
    payloads = PayloadPlanner(types: types)
    replies = ReplyPlanner(payloads: payloads)
  }

  /// Names come from all of the spec's operations, so that a filter renames none.
  func plan(_ operations: [APIOperation], keeping isKept: (APIOperation) -> Bool) -> [PlannedOperation] {
    let naming: OperationNames = OperationNames(operations, configuration: types.configuration)
    var taken: Set<String> = Set(naming.functions)
    return operations.indices.filter { isKept(operations[$0]) }.map { index in
      naming.warn(about: index, diagnostics: types.diagnostics)
      var calls: [PlannedCall] = calls(of: operations[index], function: naming.functions[index])
      for variant in calls.indices.dropFirst() {
        while !taken.insert(calls[variant].function).inserted { calls[variant].function += "Variant" }
      }
      for call in calls { call.request.suggestion = call.function }
      return PlannedOperation(id: naming.ids[index], source: operations[index], calls: calls)
    }
  }

  /// The server sends these, so only their models are wanted.
  func planModels(of incoming: APIOperation) -> [SwiftType] {
    let text: String = incoming.id ?? (incoming.path.has(UInt8(ascii: "{")) ? "callback" : incoming.path)
    let contents: [([Content], String)] =
      [(incoming.body?.contents ?? [], "payload")] + incoming.responses.map { ($0.contents, "response") }
    return contents.compactMap { contents, noun in
      contents.lazy.compactMap(\.schema).first.map { types.type(of: $0, at: .init(text: "\(text) \(noun)")) }
    }
  }

  private func calls(of operation: APIOperation, function: String) -> [PlannedCall] {
    let bodies: [PayloadPlanner.Offer?] = bodyOffers(of: operation)
    let families: [PayloadPlanner.Family?] = replies.families(of: operation)
    var calls: [PlannedCall] = [call(operation, function: function, body: bodies[0], family: families[0])]
    for case let family? in families.dropFirst() {
      var variant: PlannedCall = call(
        operation, function: function + Self.suffix(family), body: bodies[0], family: family)
      variant.variantNote = "This form asks for the reply as `\(variant.accept ?? "")`."
      calls.append(variant)
    }
    if calls.count > 1 && families.contains(where: { $0?.isStream == true }) {
      for index in calls.indices { calls[index].streamFlag = families[index]?.isStream == true }
    }
    for case let body? in bodies.dropFirst() {
      let isSecondOfFamily: Bool =
        bodies.first { $0?.family == body.family }??.content.mediaType != body.content.mediaType
      let suffix: String = isSecondOfFamily ? Self.suffix(mediaType: body.content.mediaType) : Self.suffix(body.family)
      var variant: PlannedCall = call(operation, function: function + "With" + suffix, body: body, family: families[0])
      variant.variantNote = "This form sends the body as `\(body.content.mediaType)`."
      calls.append(variant)
    }
    return calls
  }

  private func call(
    _ operation: APIOperation, function: String, body: PayloadPlanner.Offer?, family: PayloadPlanner.Family?
  ) -> PlannedCall {
    let request: Declaration = Declaration(suggestion: function, parent: requests)
    let arguments: [Argument] = arguments(of: operation, body: body, in: request)
    let (result, accept): (CallResult, String?) = replies.result(of: operation, family: family, in: request)
    return PlannedCall(
      function: function, request: request, arguments: arguments, result: result, accept: accept,
      failures: replies.failures(of: operation, in: request), headers: replies.headers(of: operation, in: request))
  }

  private func arguments(of operation: APIOperation, body: PayloadPlanner.Offer?, in request: Declaration) -> [Argument]
  {
    let parameters: [Parameter] = operation.parameters
    // Of two parameters with one name, the one in the path keeps it.
    let texts: [String] = parameters.map { parameter in
      let isShared: Bool = parameters.contains { $0.name == parameter.name && $0.place != parameter.place }
      let isLikeBody: Bool = body != nil && Words(parameter.name).member == "body"
      return (isShared && parameter.place != .path) || isLikeBody
        ? "\(parameter.name) \(parameter.place)" : parameter.name
    }
    let labels: [String] = NameScope.members(reserved: ["completion"]).names(for: texts)
    var arguments: [Argument] = parameters.indices.map { index in
      let parameter: Parameter = parameters[index]
      var type: SwiftType = types.type(of: parameter.schema, at: .init(parent: request, text: texts[index]))
      if type == .json && parameter.mediaType == nil && parameter.style != .deepObject { type = .scalar(.string) }
      let isOptional: Bool = parameter.place != .path && (!parameter.isRequired || type.isOptional)
      return Argument(
        label: labels[index], type: isOptional ? .optional(type.unwrapped) : type.unwrapped,
        source: .parameter(parameter))
    }
    if let body, let source = operation.body {
      let payload: Payload = payloads.payload(body, at: .init(parent: request, text: "body"), isReply: false)
      let type: SwiftType = source.isRequired ? payload.type : .optional(payload.type.unwrapped)
      arguments.append(Argument(label: "body", type: type, source: .body(payload, source)))
    }
    return arguments
  }

  /// The main body first. Nil stands for none.
  private func bodyOffers(of operation: APIOperation) -> [PayloadPlanner.Offer?] {
    guard let body = operation.body else { return [nil] }
    let offers: [PayloadPlanner.Offer] = payloads.offers(body.contents, isReply: false)
    if !body.isRequired, let flat = offers[0].content.schema.map(types.flat), flat.forbidsRest,
      !flat.parts.contains(where: \.hasStructure)
    {
      return [nil]  // An optional object that can hold nothing is no argument.
    }
    var kept: [PayloadPlanner.Offer] = [offers[0]]
    for offer in offers.dropFirst() where kept.allSatisfy({ payloads.differs(offer, from: $0) }) { kept.append(offer) }
    return kept
  }

  /// `application/json-patch+json` gives `JSONPatch`.
  private static func suffix(mediaType: String) -> String {
    let subtype: Substring = PayloadPlanner.essence(mediaType).drop { $0 != "/" }.dropFirst().prefix { $0 != "+" }
    return String(Words("with " + subtype).member.dropFirst("with".count))
  }

  private static func suffix(_ family: PayloadPlanner.Family) -> String {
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
