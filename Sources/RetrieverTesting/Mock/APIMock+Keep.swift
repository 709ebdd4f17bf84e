import RetrieverRuntime

extension APIMock {
  /// Makes the operations of a collection list, get, create, replace, patch and delete these models.
  ///
  /// Stubs and faults still win. Keeping the same collection again starts it afresh.
  ///
  /// - Parameters:
  ///   - models: What the collection starts with.
  ///   - parents: Whose models they are, by the names of the path's parameters.
  ///   - key: The JSON key that a model is found by, where the path does not make it clear.
  ///   - list: The operation that lists, where the spec does not make it clear. Naming one operation also chooses the
  ///     others at its path.
  ///   - get: The operation that returns one model.
  ///   - create: The operation that adds a model.
  ///   - replace: The operation that replaces a model.
  ///   - patch: The operation that changes some of a model's properties.
  ///   - delete: The operation that removes a model.
  /// - Returns: The collection, for a test to read.
  /// - Throws: A `MockError` that says what to name, if the spec leaves the operations or the key unclear.
  @discardableResult
  public func keep<Model: APIModel>(
    _ models: [Model], under parents: [String: String] = [:], key: String? = nil,
    list: (any APIRequest.Type)? = nil, get: (any APIRequest.Type)? = nil, create: (any APIRequest.Type)? = nil,
    replace: (any APIRequest.Type)? = nil, patch: (any APIRequest.Type)? = nil, delete: (any APIRequest.Type)? = nil
  ) throws -> RetrieverCollection<Model> {
    let requests = zip(CollectionRoute.Role.allCases, [list, get, create, replace, patch, delete])
    let named = try requests.compactMap { role, request in try request.map { try route(of: $0, as: role) } }

    let endpoints = try _core.catalog.operations.joined().map { try Endpoint(call: $0, operation: $0.type.operation) }
    // Blueprints name a type without its module.
    let modelName = String(reflecting: Model.self).halves(at: ".").after
    let plan = try CollectionPlan(
      finder: CollectionFinder(modelName: modelName, endpoints: endpoints), named: named, key: key,
      examples: models.map { try JSONValue(jsonData: $0.jsonData()) }, normalized: { Model.normalized($0) })

    let server = CollectionServer(plan)
    let collection = RetrieverCollection<Model>(server: server)
    try collection.add(models, under: parents)
    _core.state.update { state in
      for route in server.routes {
        state.keptReplies[route.endpoint.call.key] = QueuedReply(answer: {
          .response(try server.response(to: $0, route: route))
        })
      }
    }
    return collection
  }

  private func route(of request: any APIRequest.Type, as role: CollectionRoute.Role) throws -> CollectionRoute {
    guard let call = _core.catalog.callsByType[ObjectIdentifier(request)] else {
      throw MockError("\(request) is not an operation of \(Self.self).")
    }
    return CollectionRoute(role: role, endpoint: try Endpoint(call: call, operation: request.operation))
  }
}

extension APIModel {
  /// The JSON as this type reads and writes it. Paths and forms carry numbers as text, so that is tried second.
  fileprivate static func normalized(_ json: JSONValue) -> JSONValue? {
    guard let data = try? json.jsonData() else { return nil }
    let model: Self? = (try? Self(jsonData: data)) ?? (try? JSONDocument.decode(data, valuesAreText: true) as Self)

    // A union reads anything as its `unknown` case, which would let a new model lose what its branch requires.
    guard let model else { return nil }
    let mirror = Mirror(reflecting: model)
    guard mirror.displayStyle != .enum || mirror.children.first?.label != "unknown" else { return nil }
    return try? JSONValue(jsonData: model.jsonData())
  }
}
