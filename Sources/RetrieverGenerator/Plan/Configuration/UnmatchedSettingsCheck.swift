/// Warns of each setting that names nothing in the spec, since it would otherwise be ignored without a word.
struct UnmatchedSettingsCheck {
  private let api: APIDescription
  private let diagnostics: Diagnostics
  private let suggestions: NameSuggestions = .init()

  init(api: APIDescription, diagnostics: Diagnostics) {
    self.api = api
    self.diagnostics = diagnostics
  }

  func check(_ configuration: Configuration) {
    let filters = [configuration.include, configuration.exclude] + configuration.pagination.map(\.filter)
    for pattern in filters.flatMap(\.patterns) {
      check(pattern)
    }

    check(configuration.schemaRenames + configuration.schemaTypes, against: api.namedSchemas.compactMap(\.name))
    check(
      configuration.operationRenames, against: api.operations.map(\.nameInConfiguration) + api.operations.map(\.route))
    check(configuration.propertyRenames, against: api.namedSchemas.flatMap(Self.propertyKeys))
    for setting in configuration.clientParameters {
      checkClientParameter(setting)
    }
  }

  /// `keys` are those of the planned structs. A filter leaves out others, whose settings are no mistake.
  func checkPropertyTypes(in configuration: Configuration, against keys: [String], hasFilter: Bool) {
    check(configuration.propertyTypes, against: hasFilter ? keys + api.namedSchemas.flatMap(Self.propertyKeys) : keys)
  }

  /// The keys of these renames are known only once the SDK is planned.
  func checkRenamesByPath(in configuration: Configuration, against keys: [NameClaim.Section: [String]]) {
    check(configuration.memberRenames, against: keys[.members] ?? [])
    check(configuration.typeRenames, against: keys[.types] ?? [])
  }

  private func checkClientParameter(_ setting: Configuration.Setting) {
    let parameters = api.operations.flatMap(\.parameters).filter { $0.place == .header || $0.place == .query }
    guard !parameters.contains(where: { $0.isClientParameter(named: setting.key) }) else { return }

    let hint = suggestions.hint(for: setting.key, among: parameters.map(\.name)) ?? "; correct or remove it"
    diagnostics.warn(
      "\(setting.key.jsonQuoted) is no header or query parameter of any operation\(hint)", topic: "stray settings",
      at: setting.location)
  }

  private func check(_ pattern: OperationFilter.Pattern) {
    let operations = api.operations + api.incomingOperations
    guard !operations.contains(where: pattern.matches) else { return }
    warn(of: pattern.text, at: pattern.location, candidates: api.operations.flatMap(pattern.texts))
  }

  /// The names are listed only if there is a setting to check, because a large spec has very many.
  private func check(_ settings: [Configuration.Setting], against names: @autoclosure () -> [String]) {
    guard !settings.isEmpty else { return }

    let known = names()
    for setting in settings where !known.contains(setting.key) {
      warn(of: setting.key, at: setting.location, candidates: known)
    }
  }

  private func warn(of name: String, at location: SourceLocation, candidates: [String]) {
    let hint = suggestions.hint(for: name, among: candidates) ?? "; correct or remove it"
    diagnostics.warn("\(name.jsonQuoted) matches nothing in the spec\(hint)", topic: "stray settings", at: location)
  }

  /// `Schema.property` for each of a schema's properties.
  private static func propertyKeys(of schema: Schema) -> [String] {
    FlatSchema(schema).properties.map { "\(schema.name ?? "").\($0.name)" }
  }
}
