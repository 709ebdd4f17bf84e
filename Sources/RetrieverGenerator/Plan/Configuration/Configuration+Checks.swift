extension Configuration {
  /// Warns of each setting that names nothing in the spec, which would otherwise do nothing without a word.
  func warnOfStrays(in api: APIDescription, diagnostics: Diagnostics) {
    let suggestions: NameSuggestions = NameSuggestions()
    func warn(_ text: String, _ location: SourceLocation, candidates: [String]) {
      let hint: String = suggestions.hint(for: text, among: candidates) ?? "; correct or remove it"
      diagnostics.warn("\(text.jsonQuoted) matches nothing in the spec\(hint)", topic: "stray settings", at: location)
    }
    func check(_ settings: [Setting], against names: @autoclosure () -> [String]) {
      if settings.isEmpty { return }
      let known: [String] = names()
      for setting in settings where !known.contains(setting.key) {
        warn(setting.key, setting.location, candidates: known)
      }
    }

    let patterns: [OperationFilter.Pattern] =
      include.patterns + exclude.patterns + pagination.flatMap(\.filter.patterns)
    for pattern in patterns where !(api.operations + api.incomingOperations).contains(where: pattern.matches) {
      warn(pattern.text, pattern.location, candidates: api.operations.flatMap(pattern.texts))
    }
    check(schemaRenames + schemaTypes, against: api.namedSchemas.compactMap(\.name))
    check(operationRenames, against: api.operations.map { $0.id ?? Words($0.nameSuggestion).member })
    check(
      propertyRenames,
      against: api.namedSchemas.flatMap { schema in
        FlatSchema(schema).properties.map { "\(schema.name ?? "").\($0.name)" }
      })
  }
}
