/// The contents of `retriever.json`.
struct Configuration {
  /// A value with the place where it was written, for reporting one that matches nothing.
  struct Setting {
    let key: String
    let value: String
    let location: SourceLocation
  }

  var spec: String?
  var name: String?
  var accessLevel: AccessLevel = .public
  var imports: [String] = []
  var include: OperationFilter = OperationFilter()
  var exclude: OperationFilter = OperationFilter()
  var schemaRenames: [Setting] = []
  var operationRenames: [Setting] = []
  /// Keyed by `Schema.property`.
  var propertyRenames: [Setting] = []
  var schemaTypes: [Setting] = []
  var formatTypes: [Setting] = []
  var pagination: [(filter: OperationFilter, rule: PaginationRule)] = []
}

extension [Configuration.Setting] {
  subscript(key: String) -> String? { first { $0.key == key }?.value }
}
