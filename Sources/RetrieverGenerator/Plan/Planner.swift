/// Turns an API description into a plan, pass by pass.
struct Planner {
  let api: APIDescription
  let module: String
  let configuration: Configuration
  let diagnostics: Diagnostics

  func plan() -> SDKPlan {
    configuration.warnOfStrays(in: api, diagnostics: diagnostics)
    let types: TypePlanner = TypePlanner(
      namedSchemas: api.namedSchemas, configuration: configuration, diagnostics: diagnostics)
    let requests: Declaration = Declaration(suggestion: "Requests", parent: nil)
    requests.name = "Requests"
    let operationPlanner: OperationPlanner = OperationPlanner(types: types, requests: requests)
    // Types are planned on demand, so a filter prunes the models that only excluded operations use.
    if configuration.include.isEmpty && configuration.exclude.isEmpty {
      for schema in api.namedSchemas { _ = types.type(of: schema, at: .init(text: "")) }
      types.finish()
    }
    var operations: [PlannedOperation] = operationPlanner.plan(api.operations, keeping: isKept)
    let incoming: [SwiftType] = api.incomingOperations.filter(isKept).flatMap(operationPlanner.planModels)
    types.finish()

    let calls: [PlannedCall] = operations.flatMap(\.calls)
    let sent: Set<Declaration> = types.reachable(from: calls.flatMap { $0.arguments.map(\.type) }, sending: true)
    let replies: [StatusCase] = calls.flatMap { $0.result.replies + ($0.failures?.members ?? []) }
    types.applyDirections(
      sent: sent, received: types.reachable(from: replies.compactMap(\.payload?.type) + incoming, sending: false))
    types.relaxRequiredCycles()
    types.describeBranches()
    types.declareInputs(sent: sent)
    types.boxLargeAndRecursiveFields()
    for index in operations.indices { operations[index].calls = operations[index].calls.map(takingInputs) }
    PagingPlanner(configuration: configuration, diagnostics: diagnostics).apply(to: &operations)

    let name: String = sdkName()
    TypeNames(module: module, sdkName: name, diagnostics: diagnostics).assign(types, requests: requests)
    return SDKPlan(
      module: module, name: name, accessLevel: configuration.accessLevel, imports: configuration.imports,
      title: api.title,
      models: types.declarations.filter { $0.parent == nil }.sorted { $0.name < $1.name }, requests: requests,
      operations: operations, servers: servers(), credentials: credentials())
  }

  private func isKept(_ operation: APIOperation) -> Bool {
    (configuration.include.isEmpty || configuration.include.matches(operation))
      && !configuration.exclude.matches(operation)
  }

  private func takingInputs(_ original: PlannedCall) -> PlannedCall {
    var call: PlannedCall = original
    call.arguments = original.arguments.map { argument in
      guard case .body(var payload, let body) = argument.source else {
        return Argument(label: argument.label, type: argument.type.asInput, source: argument.source)
      }
      payload.type = payload.type.asInput
      return Argument(label: argument.label, type: argument.type.asInput, source: .body(payload, body))
    }
    let flag: Field? = call.arguments.last.flatMap { $0.label == "body" ? $0 : nil }?.type.declaration?.structure?
      .fields.first { $0.key == "stream" }
    if flag?.storedType != .optional(.scalar(.bool)) || flag?.name != "stream" || flag?.isDeprecated == true {
      call.streamFlag = nil
    }
    return call
  }

  private func sdkName() -> String {
    let suffix: String? = ["API", "SDK", "Client"].first { module.hasSuffix($0) && module != $0 }
    let name: String = configuration.name ?? String(module.dropLast(suffix?.count ?? 0))
    if ReservedNames.types.contains(name + "Client") {
      diagnostics.error(
        "the client would be named \(name)Client, like a type of the runtime; set \"name\" in retriever.json",
        at: api.location)
    } else if module == name + "Client" {
      diagnostics.warn(
        "the client is named like its module, which hides qualified names such as \(module).Requests; "
          + "rename the target to \(name)API, or set \"name\" in retriever.json", topic: "names like the module's",
        at: api.location)
    }
    return name
  }

  private func servers() -> [PlannedServer] {
    let absolute: [Server] = api.servers.filter { server in
      ["http://", "https://"].contains(where: server.defaultURL.lowercased().hasPrefix)
    }
    let texts: [String] = absolute.enumerated().map { index, server in
      if let text = server.description, !text.isEmpty, text.split(separator: " ").count <= 3 { return text }
      return index == 0 ? "main" : server.defaultURL.split(separator: "/").dropFirst().joined(separator: " ")
    }
    return zip(NameScope.members().names(for: texts), absolute).map { name, server in
      PlannedServer(name: name, server: server, labels: NameScope.members().names(for: server.variables.map(\.name)))
    }
  }

  private func credentials() -> [PlannedCredential] {
    zip(NameScope.members().names(for: api.securitySchemes.map(\.name)), api.securitySchemes).map(
      PlannedCredential.init)
  }
}

extension Server {
  /// The URL with each variable's default.
  var defaultURL: String { variables.reduce(url) { $0.replacing("{\($1.name)}", with: $1.defaultValue) } }
}
