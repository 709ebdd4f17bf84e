/// Flattens and joins schemas. It gives the same object for the same question, which is what ends recursion.
package final class SchemaFlattener {
  /// How many choices inside one another are searched for a null branch. They can form a cycle.
  private static let deepestNullSearch: Int = 4

  private var flats: [Schema: FlatSchema] = [:]
  private var joins: [[Schema]: Schema] = [:]

  package init() {}

  package func flat(_ schema: Schema) -> FlatSchema {
    if let known = flats[schema] {
      return known
    }
    let flat = FlatSchema(schema)
    flats[schema] = flat
    return flat
  }

  /// A schema that means all of these, of which there must be at least one.
  package func allOf(_ schemas: [Schema]) -> Schema {
    guard schemas.count > 1 else { return schemas[0] }
    if let known = joins[schemas] {
      return known
    }

    let joined = Schema(at: schemas[schemas.count - 1].location)
    joined.allOf = schemas
    joins[schemas] = joined
    return joined
  }

  /// The schema that each element of an array must follow.
  package func items(of flat: FlatSchema) -> Schema? { flat.items.isEmpty ? nil : allOf(flat.items) }

  /// The schemas of an array's positions, and then that of any further elements.
  func elements(of flat: FlatSchema) -> [Schema] {
    guard let rest = items(of: flat) else { return flat.prefixItems }
    let endsTuple = !flat.prefixItems.isEmpty && rest.matchesNothing
    return endsTuple ? flat.prefixItems : flat.prefixItems + [rest]
  }

  /// The schema that each undeclared member of an object must follow.
  package func additionalProperties(of flat: FlatSchema) -> Schema? {
    flat.additionalProperties.isEmpty ? nil : allOf(flat.additionalProperties)
  }

  func allowedValues(of property: FlatSchema.Property) -> [Node]? { flat(allOf(property.schemas)).allowedValues }

  func allowsNull(_ outer: FlatSchema, depth: Int = 0) -> Bool {
    guard !outer.isNullable else { return true }
    guard !outer.choices.isEmpty, depth < Self.deepestNullSearch else { return false }
    return outer.choices.contains { choice in
      choice.branches.contains { branch in
        let inner = flat(branch)
        return isOnlyNull(inner) || allowsNull(inner, depth: depth + 1)
      }
    }
  }

  /// Whether a branch stands for null. Some generators write one as `{"nullable": true}` or `{"enum": [null]}`.
  package func isOnlyNull(_ flat: FlatSchema) -> Bool {
    let isBareNullable = flat.isNullable && flat.kinds.isEmpty && flat.choices.isEmpty
    return isBareNullable || flat.parts.contains { $0.isOnlyNull || $0.allowedValues?.allSatisfy(\.isNull) == true }
  }

  /// Whether a schema says `type: object` and nothing more of a value, except that it may be null.
  func isBareObject(_ outer: FlatSchema) -> Bool {
    guard outer.kinds.isEmpty else { return saysOnlyObject(outer) }

    let branches = outer.choices.flatMap(\.branches).map(flat).filter { !isOnlyNull($0) }
    return branches.count == 1 && saysOnlyObject(branches[0])
  }

  private func saysOnlyObject(_ flat: FlatSchema) -> Bool {
    guard flat.kinds == [.object], flat.required.isEmpty, !flat.forbidsAdditionalProperties else { return false }
    return !flat.parts.contains { $0.hasStructure || $0.minProperties != nil || $0.maxProperties != nil }
  }

  /// The properties that only `then`, `else` or a branch of a choice declares.
  func conditionalProperties(of outer: FlatSchema) -> [FlatSchema.Property] {
    var pending = conditionalSchemas(of: outer)
    var seen = Set<Schema>()
    var found = [FlatSchema.Property]()
    var indicesByName = [String: Int]()
    while !pending.isEmpty {
      let source = flat(pending.removeFirst())
      guard seen.insert(source.schema).inserted else { continue }
      pending += conditionalSchemas(of: source)

      for property in source.properties where outer.property(named: property.name) == nil {
        if let index = indicesByName[property.name] {
          let either = Schema(at: property.owner.location)
          either.anyOf = [allOf(found[index].schemas), allOf(property.schemas)]
          found[index].schemas = [either]
        } else {
          indicesByName[property.name] = found.count
          found.append(property)
        }
      }
    }
    return found
  }

  private func conditionalSchemas(of flat: FlatSchema) -> [Schema] {
    flat.choices.flatMap { $0.branches } + flat.parts.flatMap { $0.conditionals }
  }
}
