/// The tags of some schemas, from every place that states one: a union, the bases that they extend, and extensions.
struct SchemaTags {
  /// One discriminator with all that is stated. Of two statements about a tag, the nearer counts.
  let discriminator: Schema.Discriminator
  private let finder: DiscriminatorTags
  private let schemas: SchemaFlattener

  /// `mapping` is that of a union which has the schemas as its branches.
  init(key: String, mapping: [(tag: String, schema: Schema)] = [], of subjects: [Schema], schemas: SchemaFlattener) {
    var entries = mapping
    var seenParts = Set<Schema>()
    for part in subjects.flatMap({ schemas.flat($0).parts.reversed() }) where seenParts.insert(part).inserted {
      if let inherited = part.discriminator, inherited.propertyName == key {
        entries += inherited.mapping
      }
    }
    for subject in subjects {
      entries += subject.ownParts.compactMap(\.discriminatorValue).map { (tag: $0, schema: subject) }
    }

    var seenTags = Set<String>()
    discriminator = Schema.Discriminator(
      propertyName: key, mapping: entries.filter { seenTags.insert($0.tag).inserted })
    finder = DiscriminatorTags(discriminator: discriminator, schemas: schemas)
    self.schemas = schemas
  }

  /// The tags that a value is written with, the usual one first.
  func mainTags(of alternative: UnionSource.Alternative) -> [String] {
    finder.tags(of: alternative)
  }

  /// The tags that also select it, although a mapping gives it others: its schema's name, and its own default.
  func otherTags(of alternative: UnionSource.Alternative) -> [String] {
    let allowed = tagSchema(in: alternative.whole)?.allowedValues?.compactMap(\.scalarText)
    let candidates = [alternative.declared.name, ownDefault(of: alternative.declared)].compactMap { $0 }
    return candidates.filter { tag in
      let isMappedElsewhere = finder.mappedSchema(of: tag).map { $0 !== alternative.declared } ?? false
      return !isMappedElsewhere && allowed?.contains(tag) != false
    }
  }

  /// The tag of a value that is known to be of this schema. Nil if it could be one of several.
  func impliedTag(of alternative: UnionSource.Alternative) -> String? {
    let tags = mainTags(of: alternative)
    let hasOnlyItsName = tags == [alternative.declared.name]
    if let tag = ownDefault(of: alternative.declared), tags.contains(tag) || hasOnlyItsName {
      return tag
    }
    return tags.count == 1 ? tags[0] : nil
  }

  /// What a schema says of the tag's property. Nil if it has no such property.
  func tagSchema(in schema: Schema) -> FlatSchema? {
    schemas.flat(schema).property(named: discriminator.propertyName).map { schemas.flat(schemas.allOf($0.schemas)) }
  }

  /// A default that is inherited is the base's tag, and so does not count.
  private func ownDefault(of schema: Schema) -> String? {
    let properties = schema.ownParts.flatMap(\.properties).filter { $0.name == discriminator.propertyName }
    return properties.compactMap { $0.schema.defaultValue?.scalarText }.first
  }
}
