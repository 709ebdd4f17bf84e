/// Decides the arguments of a call.
struct ArgumentPlanner {
  let types: TypePlanner

  /// The bodies that get a method each, the main one first. Empty if the operation takes none.
  func bodies(of operation: APIOperation) -> [PayloadOffer] {
    guard let body = operation.body else { return [] }
    let comparer = PayloadOffers(schemas: types.schemas, edition: types.policies.edition)
    let offers = comparer.offers(in: body.contents, isReply: false)
    if !body.isRequired && canHoldNothing(offers[0]) {
      return []
    }

    func needsOwnMethod(_ offer: PayloadOffer, beside other: PayloadOffer) -> Bool {
      comparer.differs(offer, from: other) || types.policies.variants.areRivalFormats(offer, other)
    }

    var distinct = [PayloadOffer]()
    for offer in offers where distinct.allSatisfy({ needsOwnMethod(offer, beside: $0) }) {
      distinct.append(offer)
    }
    return distinct
  }

  func arguments(of operation: APIOperation, body: PayloadOffer?, labelled bodyLabel: String?, in request: TypeID)
    -> [DraftArgument]
  {
    let naming = types.policies.arguments
    let texts = naming.texts(for: operation.parameters, hasBody: body != nil)
    let labels = naming.labels(of: operation, bodyLabel: bodyLabel)
    var arguments = operation.parameters.enumerated().map { position, parameter in
      let type = type(of: parameter, at: TypePlace(parent: request, text: texts[position]))
      return DraftArgument(label: labels[position], type: type, source: .parameter(parameter))
    }

    let warnings = EncodingWarnings(schemas: types.schemas, diagnostics: types.diagnostics)
    for parameter in operation.parameters {
      warnings.check(parameter)
    }

    if let body, let source = operation.body, let label = labels.last {
      warnings.check(body)
      let place = TypePlace(parent: request, text: label)
      var payload = PayloadPlanner(types: types).payload(for: body, at: place, isReply: false)
      if body.format == .binary {
        payload.mediaType = binaryTypes(of: source)
      }
      let type = source.isRequired ? payload.type : .optional(payload.type.unwrapped)
      arguments.append(DraftArgument(label: label, type: type, source: .body(payload, source)))
    }
    return arguments
  }

  /// It is optional if the parameter may be left out.
  func type(of parameter: Parameter, at place: TypePlace) -> SwiftType {
    let declared = types.exactType(of: parameter.schema, at: place)
    let canCarryAnyJSON = parameter.mediaType != nil || parameter.style == .deepObject
    let type = declared == .json && !canCarryAnyJSON ? .scalar(.string) : declared.unwrapped

    let mayBeLeftOut = parameter.place != .path && (!parameter.isRequired || declared.isOptional)
    return mayBeLeftOut ? .optional(type) : type
  }

  /// All the types that the one method for bytes stands for, so that a file goes under the one that suits it.
  private func binaryTypes(of body: RequestBody) -> String {
    let comparer = PayloadOffers(schemas: types.schemas, edition: types.policies.edition)
    let offers = comparer.offers(in: body.contents, isReply: false).filter { $0.format == .binary }
    return offers.map(\.content.mediaType).joined(separator: ", ")
  }

  /// Whether the body is an object that allows no member.
  private func canHoldNothing(_ offer: PayloadOffer) -> Bool {
    guard let flat = offer.content.schema.map(types.schemas.flat) else { return false }
    return flat.forbidsAdditionalProperties && !flat.parts.contains(where: \.hasStructure)
  }
}
