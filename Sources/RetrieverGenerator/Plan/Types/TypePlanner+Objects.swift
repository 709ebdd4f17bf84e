extension TypePlanner {
  func objectType(of flat: FlatSchema, at place: Place) -> SwiftType {
    let optional: [FlatSchema.Property] = optionalProperties(of: flat)
    let patterned: [Schema] = flat.parts.flatMap { $0.patternProperties.map(\.schema) }
    let rest: [Schema] = patterned + (flat.rest.isEmpty ? [] : [conjunction(flat.rest)])
    if flat.properties.isEmpty && optional.isEmpty && (!flat.forbidsRest || !rest.isEmpty) {
      return .dictionary(type(ofAnyOf: rest, at: place.element("value")))
    }
    let declaration: Declaration = declare(at: place, flat.schema)
    let structure: Structure = Structure()
    declaration.kind = .structure(structure)
    unfinished.append { [unowned self] in
      let required: Set<String> = Set(flat.required)
      for property in flat.properties + optional where !property.schemas.contains(where: { $0.matchesNothing }) {
        structure.fields.append(field(property, isRequired: required.contains(property.name), in: declaration))
      }
      if !rest.isEmpty {
        structure.rest = type(ofAnyOf: rest, at: Place(parent: declaration, text: "additional property"))
      }
      name(structure, of: flat)
      warnOfStrayRequirements(flat, structure)
    }
    return .declared(declaration)
  }

  /// The properties that only `then`, `else` or a choice that makes no union declares.
  func optionalProperties(of flat: FlatSchema) -> [FlatSchema.Property] {
    var sources: [Schema] = flat.choices.flatMap(\.branches)
    for part in flat.parts where !part.conditionals.isEmpty { sources += part.conditionals }
    var (seen, found): (Set<Schema>, [FlatSchema.Property]) = ([], [])
    while !sources.isEmpty {
      let source: FlatSchema = self.flat(sources.removeFirst())
      guard seen.insert(source.schema).inserted else { continue }
      sources += source.choices.flatMap(\.branches) + source.parts.flatMap(\.conditionals)
      for property in source.properties where flat.property(named: property.name) == nil {
        guard let index = found.firstIndex(where: { $0.name == property.name }) else {
          found.append(property)
          continue
        }
        let either: Schema = Schema(at: property.owner.location)
        either.anyOf = [conjunction(found[index].schemas), conjunction(property.schemas)]
        found[index].schemas = [either]
      }
    }
    return found
  }

  private func field(_ property: FlatSchema.Property, isRequired: Bool, in declaration: Declaration) -> Field {
    let schema: Schema = conjunction(property.schemas)
    let flat: FlatSchema = flat(schema)
    let place: Place = Place(parent: home(of: property, flat) ?? declaration, text: property.name)
    var field: Field = Field(
      key: property.name, name: "", type: type(of: schema, at: place), schema: schema, isRequired: isRequired)
    field.isReadOnly = flat.isReadOnly
    field.isWriteOnly = flat.isWriteOnly
    field.isDeprecated = property.schemas.contains { $0.isDeprecated && $0.name == nil }
    return field
  }

  /// An inherited property's inline type belongs to the base, whichever heir is planned first.
  private func home(of property: FlatSchema.Property, _ flat: FlatSchema) -> Declaration? {
    guard property.schemas.count == 1, property.owner.name != nil, flat.schema.name == nil, flat.schema.hasStructure
    else {
      return nil
    }
    _ = type(of: property.owner, at: Place(text: ""))
    return namedDeclarations[property.owner].flatMap { $0.structure != nil || $0.union != nil ? $0 : nil }
  }

  private func name(_ structure: Structure, of flat: FlatSchema) {
    var chosen: [Int: String] = [:]
    if !configuration.propertyRenames.isEmpty {
      for owner in flat.parts.compactMap(\.name) {
        for (index, field) in structure.fields.enumerated() {
          chosen[index] = configuration.propertyRenames["\(owner).\(field.key)"] ?? chosen[index]
        }
      }
    }
    let scope: NameScope = .members(reserved: structure.rest == nil ? [] : ["additionalProperties"])
    for (index, name) in scope.names(for: structure.fields.map(\.key), chosen: chosen).enumerated() {
      structure.fields[index].name = name
    }
  }

  private func warnOfStrayRequirements(_ flat: FlatSchema, _ structure: Structure) {
    guard structure.rest == nil else { return }
    for key in flat.required
    where flat.property(named: key) == nil && !structure.fields.contains(where: { $0.key == key }) {
      diagnostics.warn(
        "`required` names \(key.jsonQuoted), which is not a property, so it is ignored; declare or remove it",
        topic: "`required` entries that name no property",
        at: (flat.parts.first { $0.required.contains(key) } ?? flat.schema).location)
    }
  }
}
