/// An operation, with what it does to a collection.
struct CollectionRoute: Sendable {
  /// Each is also the label under which `keep` takes such an operation.
  enum Role: String, CaseIterable {
    case list, get, create, replace, patch, delete

    var actsOnOneModel: Bool { self != .list && self != .create }
  }

  let role: Role
  let endpoint: Endpoint

  /// The parameter that says which model is meant.
  var keyVariable: Endpoint.Variable? { role.actsOnOneModel ? endpoint.variables.last : nil }

  /// The parameters that say whose collection is meant.
  var parents: [Endpoint.Variable] { endpoint.variables.dropLast(role.actsOnOneModel ? 1 : 0) }
}
