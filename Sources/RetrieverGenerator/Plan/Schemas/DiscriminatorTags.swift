/// Finds the values of a discriminator that select each alternative of a union.
struct DiscriminatorTags {
  private let discriminator: Schema.Discriminator
  private let schemas: SchemaFlattener
  /// Where the mapping lists each schema.
  private var positionsBySchema: [Schema: [Int]] = [:]
  private var schemasByTag: [String: Schema] = [:]

  init(discriminator: Schema.Discriminator, schemas: SchemaFlattener) {
    self.discriminator = discriminator
    self.schemas = schemas
    for (position, entry) in discriminator.mapping.enumerated() {
      positionsBySchema[entry.schema, default: []].append(position)
      schemasByTag[entry.tag] = entry.schema
    }
  }

  /// The schema that the mapping gives a tag.
  func mappedSchema(of tag: String) -> Schema? { schemasByTag[tag] }

  /// The mapping comes first, then the values that the alternative allows, then its schema's name.
  func tags(of alternative: UnionSource.Alternative) -> [String] {
    let original = alternative.declared.template ?? alternative.declared
    let positions = Set([alternative.declared, original]).flatMap { positionsBySchema[$0] ?? [] }
    guard positions.isEmpty else { return positions.sorted().map { discriminator.mapping[$0].tag } }

    let property = schemas.flat(alternative.whole).property(named: discriminator.propertyName)
    let allowed = property.flatMap(schemas.allowedValues)?.compactMap(\.scalarText) ?? []
    let unmapped = allowed.filter { mappedSchema(of: $0) == nil }
    guard let name = original.name else { return unmapped }

    if allowed.isEmpty {
      let isUnionItself = !schemas.flat(alternative.declared).choices.isEmpty
      return isUnionItself ? [] : [name]
    }
    return unmapped.contains(name) ? [name] : unmapped
  }
}
