extension SDKEmitter {
  func emitRequest(_ call: PlannedCall, of operation: PlannedOperation, to out: SourcePrinter) {
    let request: Declaration = call.request
    out.gap()
    out.block("extension Requests") {
      out.doc("The arguments of `\(plan.clientName).\(call.function)`.")
      out.block(header("struct", request.name, call.paging == nil ? "APIRequest" : "PagedRequest")) {
        emitOperation(call, of: operation, to: out)
        out.gap()
        for argument in call.arguments {
          out.line("\(access)var \(argument.label.escaped): \(speller.spell(argument.type, in: request))")
        }
        out.gap()
        out.block("\(access)init(", parameters(of: call, in: request), ")") {
          for argument in call.arguments { out.line("self.\(argument.label.escaped) = \(argument.label.escaped)") }
        }
        emitEncoder(call, of: operation.source, to: out)
        emitDecoder(call, to: out)
        if let paging = call.paging { emit(paging, in: request, to: out) }
        emitFailures(call, to: out)
        emitHeaders(call, to: out)
        for nested in request.nested { emit(nested, to: out) }
      }
    }
  }

  func parameters(of call: PlannedCall, in scope: Declaration) -> [String] {
    call.arguments.map { "\($0.label): \(speller.spell($0.type, in: scope))\($0.type.isOptional ? " = nil" : "")" }
  }

  private func emitOperation(_ call: PlannedCall, of operation: PlannedOperation, to out: SourcePrinter) {
    let source: APIOperation = operation.source
    let isCommon: Bool = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS", "TRACE"].contains(source.method)
    let method: String = isCommon ? "." + source.method.lowercased() : "HTTPMethod(rawValue: \(source.method.literal))"
    var arguments: [String] = [operation.id.literal, method, source.path.literal]
    if !source.security.isEmpty {
      arguments.append("security: [\(source.security.map(\.literal).joined(separator: ", "))]")
    }
    // Computed, since a stored constant takes longer to compile.
    out.list("\(access)static var operation: APIOperation { APIOperation(", arguments, ") }")
    var traits: [String] = []
    if case .value(let payload) = call.result.shape, payload.format.isStream { traits.append("streams: true") }
    if let server = source.servers.first { traits.append("server: \(server.defaultURL.literal)") }
    if !traits.isEmpty { out.list("\(access)static let _traits: _RequestTraits = _RequestTraits(", traits, ")") }
  }

  private func emitEncoder(_ call: PlannedCall, of operation: APIOperation, to out: SourcePrinter) {
    out.gap()
    out.block("\(access)func _encode(to request: _RequestEncoder)") {
      if let query = operation.fixedQuery { out.line("request.fixedQuery(\(query.literal))") }
      for argument in call.arguments {
        let value: String = argument.label == "request" ? "self.request" : argument.label.escaped
        switch argument.source {
        case .parameter(let parameter): out.line(encoding(parameter, value))
        case .body(let payload, let body):
          if let flag = call.streamFlag {
            let chain: String = argument.type.isOptional ? "?" : ""
            out.line("var body: \(speller.spell(argument.type, in: call.request)) = self.body")
            out.line("body\(chain).stream = self.body\(chain).stream ?? \(flag)")
          }
          // A required body that is nil must go out as null, not be left out.
          emitBody(payload, value: body.isRequired && argument.type.isOptional ? "Optional(body)" : "body", to: out)
        }
      }
      if let accept = call.accept { out.line("request.accept(\(accept.literal))") }
    }
  }

  private func encoding(_ parameter: Parameter, _ value: String) -> String {
    let essence: String? = parameter.mediaType.map(PayloadPlanner.essence)
    let isJSON: Bool = essence?.hasSuffix("json") == true
    if parameter.place == .querystring {
      let style: String = isJSON ? "json" : essence == "application/x-www-form-urlencoded" ? "form" : "simple"
      return "request.queryString(\(value), style: .\(style))"
    }
    let usual: Parameter.Style = parameter.place == .path || parameter.place == .header ? .simple : .form
    var arguments: String = "\(parameter.name.literal), \(value)"
    if isJSON {
      arguments += ", style: .json"
    } else if essence == nil {
      if parameter.style != usual { arguments += ", style: .\(parameter.style.rawValue)" }
      if parameter.explode != (usual == .form) && parameter.style != .deepObject {
        arguments += ", explode: \(parameter.explode)"
      }
      if parameter.allowsReserved && parameter.place == .query { arguments += ", allowsReserved: true" }
    }
    return "request.\(parameter.place.rawValue)(\(arguments))"
  }

  private func emitBody(_ payload: Payload, value: String, to out: SourcePrinter) {
    let label: String = "as: \(payload.mediaType.literal)"
    switch payload.format {
    case .json: out.line("request.json(\(value)\(payload.mediaType == "application/json" ? "" : ", " + label))")
    case .lines: out.line("request.jsonLines(\(value), \(label))")
    case .binary: out.line("request.binary(\(value), \(label))")
    case .form, .multipart:
      let head: String = "request.\(payload.format == .form ? "form" : "multipart")(\(value), \(label)"
      let encodings: [String] = payload.content.encodings.map(Self.spell)
      if encodings.isEmpty { out.line(head + ")") } else { out.list(head + ", encodings: [", encodings, "])") }
    default: out.line("request.text(\(value), \(label))")
    }
  }

  /// Naming any of style, explode and allowReserved switches a property from its content type to a style.
  static func spell(_ encoding: Content.Encoding) -> String {
    var arguments: [String] = [encoding.property.literal]
    if let contentType = encoding.contentType { arguments.append("contentType: \(contentType.literal)") }
    if let style = encoding.style ?? (encoding.explode != nil || encoding.allowsReserved ? .form : nil) {
      arguments.append("style: .\(style.rawValue)")
      if style != .deepObject && !(encoding.explode ?? (style == .form)) { arguments.append("explode: false") }
    }
    if encoding.allowsReserved { arguments.append("allowsReserved: true") }
    return "_FieldEncoding(\(arguments.joined(separator: ", ")))"
  }

  private func emit(_ paging: Paging, in request: Declaration, to out: SourcePrinter) {
    var arguments: [String]
    switch paging.style {
    case .cursor(let next): arguments = [".cursor(next: \(next.literal))"]
    case .lastID(let id): arguments = [".lastID(items: \(paging.items.map(\.key).literal), id: \(id.literal))"]
    case .offset: arguments = [".offset"]
    case .page(let first): arguments = [".page(first: \(first))"]
    case .link(let next): arguments = [".link(next: \(next.literal))"]
    }
    if case .query(let name) = paging.slot { arguments.append("in: .query(\(name.literal))") }
    if case .body(let path) = paging.slot { arguments.append("in: .body(\(path.literal))") }
    if let path = paging.hasMore { arguments.append("hasMore: \(path.literal)") }
    if let path = paging.total { arguments.append("total: \(path.literal)") }
    var (items, isOptional, mayBeNil): (String, Bool, Bool) = ("page", paging.isPageOptional, paging.isPageOptional)
    for field in paging.items {
      items += (isOptional ? "?." : ".") + field.name.escaped
      isOptional = field.storedType.isOptional
      mayBeNil = mayBeNil || isOptional
    }
    out.gap()
    out.list("\(access)static let _paging: _Paging = _Paging(", arguments, ")")
    out.gap()
    if paging.items.contains(where: \.isDeprecated) { out.line("@available(*, deprecated)") }
    let type: String = speller.spell(.array(paging.itemType), in: request)
    out.line("\(access)static func _items(in page: Output) -> \(type) { \(items)\(mayBeNil ? " ?? []" : "") }")
  }
}
