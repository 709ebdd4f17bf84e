/// The contents of `retriever.json`.
package struct Configuration {
  /// A value with the place where it was written, for reporting one that matches nothing.
  package struct Setting {
    let key: String
    package let value: String
    let location: SourceLocation
  }

  /// How the methods of the client and the stubs of the mock are arranged.
  enum Grouping: String {
    case flat = "none"
    case tags
  }

  package var edition: Edition = .first
  /// The spec's path, which only the plugins act on.
  var spec: String?
  /// What the names of the client and the mock start with.
  var name: String?
  var accessLevel: AccessLevel = .public
  var imports: [String] = []
  var grouping: Grouping = .flat
  /// Whether each method has a twin that takes a callback.
  var hasCallbacks: Bool = true
  /// The header and query parameters that are set on the client. Each name is both a key and its value.
  package var clientParameters: [Setting] = []

  package var include: OperationFilter = .init()
  package var exclude: OperationFilter = .init()

  var schemaRenames: [Setting] = []
  var operationRenames: [Setting] = []
  /// Keyed by `Schema.property`.
  var propertyRenames: [Setting] = []
  /// For cases, arguments and the like, and for the properties of inline objects. Keyed by their path.
  var memberRenames: [Setting] = []
  /// For types that no schema's name identifies. Keyed by their path.
  var typeRenames: [Setting] = []

  /// The user's own types, by the name of the schema that each replaces.
  package var schemaTypes: [Setting] = []
  /// The user's own types, by the format that each replaces.
  package var formatTypes: [Setting] = []
  /// The user's own types, by the path of the property that takes each, as in `Dog.cost`.
  package var propertyTypes: [Setting] = []

  /// Each rule, with the operations that it is meant for.
  package var pagination: [(filter: OperationFilter, rule: PaginationRule)] = []

  package init() {}
}

extension [Configuration.Setting] {
  subscript(key: String) -> String? { first { $0.key == key }?.value }
}
