import RetrieverRuntime

/// The models that a mock keeps, for a test to read and add to.
public struct RetrieverCollection<Model: APIModel>: Sendable {
  let server: CollectionServer

  /// Every model as it now is, under whatever parent, the oldest first.
  public var models: [Model] {
    get throws { try models(under: [:]) }
  }

  /// The names of the client's methods that the collection answers.
  package var operations: [String] { server.routes.map(\.endpoint.blueprint.function) }

  /// The keys of bodies that were sent in vain, as in `owner.phone`: the model has no such property, the property
  /// cannot hold the value, or it is the model's ID.
  public var ignoredKeys: [String] { server.store.current.ignoredKeys.sorted() }

  /// The parameters that lists were sent but did not apply, such as a sort order or a search.
  public var ignoredParameters: [String] { server.store.current.ignoredParameters.sorted() }

  /// The models of one parent, which is given by the names of its path parameters.
  public func models(under parents: [String: String]) throws -> [Model] {
    let entries = try server.store.current.entries(under: server.parents(parents))
    return try entries.map { try Model(jsonData: $0.model.jsonData()) }
  }

  /// Adds models. It throws, and adds none, if one lacks its key or has that of another.
  ///
  /// A value in `parents` replaces that of the models' property for the parent, such as `seller_id`.
  public func add(_ models: [Model], under parents: [String: String] = [:]) throws {
    let parents = try server.parents(parents)
    let needsKey = server.routes.contains(where: \.role.actsOnOneModel)

    try server.store.withLock { store in
      var changed = store
      for (position, model) in models.enumerated() {
        try Self.add(model, at: position, to: &changed, under: parents, needsKey: needsKey)
      }
      store = changed
    }
  }

  private static func add(
    _ model: Model, at position: Int, to store: inout ModelStore, under parents: [ParentValue], needsKey: Bool
  ) throws {
    let json = try JSONValue(jsonData: model.jsonData())
    let key = store.shape.key ?? []
    let subject = "The \(store.shape.name) at index \(position)"
    let keyName = key.joined(separator: ".")
    guard !needsKey || json.value(at: key)?.scalarText != nil else {
      throw MockError("\(subject) has no `\(keyName)` to be found by.")
    }

    do {
      try store.add(json, under: parents)
    } catch {
      throw MockError("\(subject) has the same `\(keyName)` as another. Give each model one of its own.")
    }
  }
}
