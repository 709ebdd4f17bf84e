import RetrieverRuntime

/// Plays the server's side of one collection, which starts empty.
final class CollectionServer: Sendable {
  /// The model that a call was about.
  private struct Outcome {
    let model: JSONValue
    var isNew: Bool = false
  }

  let store: Locked<ModelStore>
  private let plan: CollectionPlan

  init(_ plan: CollectionPlan) {
    self.plan = plan
    store = Locked(ModelStore(shape: plan.shape, keyScope: plan.keyScope))
  }

  var routes: [CollectionRoute] { plan.routes }

  func response(to received: ReceivedCall, route: CollectionRoute) throws -> TransportResponse {
    let request = CollectionRequest(received, route: route)
    if route.role == .list {
      let list = try ListServer(request, store: store.current)
      store.withLock { $0.ignoredParameters.formUnion(list.ignoredParameters) }
      return try list.response()
    }

    let writer = ModelReplyWriter(endpoint: route.endpoint, shape: store.current.shape)
    do {
      let outcome = try store.withLock { try perform(request, on: &$0) }
      return try writer.response(holding: outcome.model, isNew: outcome.isNew)
    } catch let refusal as ModelStore.Refusal {
      return try writer.response(refusing: refusal)
    }
  }

  /// Parents that the user gives by the names of their parameters.
  func parents(_ values: [String: String]) throws -> [ParentValue] {
    let variables = routes.flatMap(\.parents)
    return try values.sorted { $0.key < $1.key }.map { name, value in
      guard let variable = variables.first(where: { $0.name == name }) else {
        let known = Set(variables.map(\.name)).sorted()
        throw MockError("The collection of \(plan.shape.name) has no parent \"\(name)\". Its parents are \(known).")
      }
      return ParentValue(variable: variable, value: .string(value))
    }
  }

  private func perform(_ request: CollectionRequest, on store: inout ModelStore) throws -> Outcome {
    let role = request.route.role
    if role == .create {
      let change = try request.change(to: store.shape)
      return Outcome(model: try store.create(change, under: request.parents), isNew: true)
    }

    let address = try request.address(keys: plan.keys(of: request.route))
    guard let entry = store.entry(at: address) else {
      let documentsCreation = request.received.blueprint.replies.contains {
        $0.status == ModelReplyWriter.createdStatus
      }
      guard role == .replace && documentsCreation else { throw ModelStore.Refusal.notFound }

      let change = try request.change(to: store.shape)
      return Outcome(model: try store.create(change, key: address.key, under: address.parents), isNew: true)
    }

    switch role {
    case .replace, .patch:
      let change = try request.change(to: store.shape)
      return Outcome(model: try store.update(entry, with: change, under: address.parents))
    case .delete:
      store.remove(entry)
      return Outcome(model: entry.model)
    case .list, .get, .create:
      return Outcome(model: entry.model)
    }
  }
}
