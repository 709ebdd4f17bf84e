/// Turns an object's schema into a struct, or into a dictionary if it has no properties.
struct StructurePlanner {
  let types: TypePlanner

  private var schemas: SchemaFlattener { types.schemas }

  func type(of flat: FlatSchema, at place: TypePlace) -> SwiftType {
    let properties = flat.properties + schemas.conditionalProperties(of: flat)
    var additional = flat.parts.flatMap { part in part.patternProperties.map { $0.schema } }
    if let schema = schemas.additionalProperties(of: flat) {
      additional.append(schema)
    }

    let allowsAdditional = !flat.forbidsAdditionalProperties || !additional.isEmpty
    if properties.isEmpty && allowsAdditional {
      let valuePlace = types.policies.inlineTypes.element(of: place, noun: "value")
      return .dictionary(types.type(ofAnyOf: additional, at: valuePlace))
    }

    let id = types.declare(.structure(DraftStructure()), at: place, schema: flat.schema) { [additional] id in
      .structure(structure(id, of: flat, properties: properties, additional: additional))
    }
    return .declared(id)
  }

  private func structure(_ id: TypeID, of flat: FlatSchema, properties: [FlatSchema.Property], additional: [Schema])
    -> DraftStructure
  {
    let possible = properties.filter { property in !property.schemas.contains { $0.matchesNothing } }
    let names = types.policies.properties.names(
      forKeys: possible.map { $0.name }, of: flat, path: types.graph.path(of: id),
      hasAdditionalProperties: !additional.isEmpty)
    let required = Set(flat.required)

    var structure = DraftStructure()
    structure.fields = possible.enumerated().map { position, property in
      let fieldID = FieldID(owner: id, position: position)
      return field(
        fieldID, for: property, of: flat, name: names[position], isRequired: required.contains(property.name))
    }

    if additional.isEmpty {
      warnOfUnknownRequiredKeys(in: flat, structure)
    } else {
      structure.additionalValue = types.type(
        ofAnyOf: additional, at: TypePlace(parent: id, text: "additional property"))
    }
    return structure
  }

  private func field(
    _ id: FieldID, for property: FlatSchema.Property, of owner: FlatSchema, name: String, isRequired: Bool
  ) -> DraftField {
    let schema = schemas.allOf(property.schemas)
    let flat = schemas.flat(schema)
    let place = TypePlace(parent: declaringType(of: property) ?? id.owner, text: property.name)
    let chosenType = types.policies.propertyTypes
      .chosenType(forKey: property.name, holding: flat, of: owner, path: types.graph.path(of: id.owner))
      .map { schemas.allowsNull(flat) ? $0.nullable : $0 }
    let onlyValue = types.policies.edition >= .second && chosenType == nil ? OnlyValue(of: flat) : nil
    return DraftField(
      id: id,
      key: property.name,
      name: name,
      type: chosenType ?? onlyValue?.type(allowingNull: schemas.allowsNull(flat)) ?? types.type(of: schema, at: place),
      schema: schema,
      isListedAsRequired: isRequired,
      isReadOnly: flat.isReadOnly,
      isWriteOnly: flat.isWriteOnly,
      isDeprecated: property.schemas.contains { $0.isDeprecated && $0.name == nil },
      onlyValue: onlyValue?.value)
  }

  /// The named type that declares a property. An inline type nests there, whichever subtype is planned first.
  private func declaringType(of property: FlatSchema.Property) -> TypeID? {
    guard property.schemas.count == 1, property.owner.name != nil else { return nil }
    let needsInlineType = property.schemas[0].name == nil && property.schemas[0].hasStructure
    guard needsInlineType, let owner = types.declaration(ofNamed: property.owner) else { return nil }

    let canNestTypes = types.graph.structure(owner) != nil || types.graph.union(owner) != nil
    return canNestTypes ? owner : nil
  }

  private func warnOfUnknownRequiredKeys(in flat: FlatSchema, _ structure: DraftStructure) {
    var seenKeys = Set(structure.fields.map { $0.key })
    for part in flat.parts {
      for key in part.required where flat.property(named: key) == nil && seenKeys.insert(key).inserted {
        types.diagnostics.warn(
          "`required` names \(key.jsonQuoted), which is not a property, so it is ignored; declare or remove it",
          topic: "`required` entries that name no property", at: part.location)
      }
    }
  }
}
