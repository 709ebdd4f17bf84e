/// Makes the claims of top-level types.
struct SchemaNaming {
  /// FastAPI names the schema of a body like this, followed by the operation's ID.
  private static let bodyPrefix: String = "Body_"

  let api: APIDescription
  let renames: [Configuration.Setting]

  func claims(ofModelsIn graph: TypeGraph) -> [NameClaim] {
    let schemas = graph.schemasByType
    let models = graph.models
    let namesakes = Dictionary(grouping: models) { $0.suggestion }

    return models.map { model in
      let name = model.suggestion
      let schema = schemas[model.id]
      let location = (schema ?? model.schema)?.location ?? api.location
      let file = otherFile(at: location)
      let rounds = (plainTexts(of: name) + [name, textForNamesake(of: name, in: file)]).map { [$0] }

      return NameClaim(text: name, rounds: rounds, chosen: schema?.name.flatMap { renames[$0] }) {
        if schema != nil && namesakes[name]?.count == 1 {
          return NameClaim.Origin(section: .schemas, key: name, location: location)
        }
        let key = file.map { "\($0)#\(name)" } ?? name
        return NameClaim.Origin(section: .types, key: key, location: location, outline: model.schema?.outline ?? "")
      }
    }
  }

  private func plainTexts(of name: String) -> [String] {
    guard name.hasPrefix(Self.bodyPrefix) else { return [FrameworkNoise.removed(fromSchemaName: name)] }

    let id = String(name.dropFirst(Self.bodyPrefix.count))
    guard let operation = api.operations.first(where: { $0.id == id }) else { return [name] }

    let function = FrameworkNoise.removed(fromID: id, of: operation)
    return ["\(function) body", "\(function) in \(FrameworkNoise.subject(ofPath: operation.path)) body"]
  }

  /// `Job` in `lineage.yaml` is "lineage Job". In `jobs.yaml` it is "Job in jobs", which does not stutter.
  private func textForNamesake(of name: String, in file: String?) -> String {
    guard let stem = file?.split(separator: "/").last?.split(separator: ".").first else { return name + " model" }

    let subject = Plurals.singular(of: String(stem)) ?? String(stem)
    let repeatsFile = name.lowercased().hasPrefix(subject.lowercased())
    return repeatsFile ? "\(name) in \(stem)" : "\(stem) \(name)"
  }

  /// The file's path from the spec's folder, which is the same on every machine. Nil for the spec itself.
  private func otherFile(at location: SourceLocation) -> String? {
    guard location.path != api.location.path else { return nil }

    let parts = location.path.split(separator: "/")
    let common = zip(parts, api.location.path.split(separator: "/")).prefix { $0 == $1 }.count
    return parts.dropFirst(common).joined(separator: "/")
  }
}
