/// Names the cases of a union.
struct UnionCaseNaming {
  let namer: Namer
  let scalars: ScalarTyping
  let schemaRenames: [Configuration.Setting]

  /// A name for each branch. `texts` are edition 1's, and `path` is what a rename calls the union.
  func names(
    for branches: [DraftBranch], texts: [String], of union: UnionSource, path: String, schemas: SchemaFlattener
  )
    -> [String]
  {
    let claims = zip(branches, texts).map { branch, text in
      let declared = branch.declared
      let key = branch.tags.min() ?? text
      var claim = NameClaim(text: text) {
        NameClaim.Origin(key: "\(path).\(key)", location: declared.location, outline: declared.name ?? declared.outline)
      }
      guard namer.edition >= .second else { return claim }

      let isBase = declared === union.schema && branch.schema.title == UnionSource.baseTitle
      let name = schemaName(of: declared).map(FrameworkNoise.removed(fromSchemaName:)) ?? declared.title
      // A tag that only repeats the schema's name gives way to what the user calls that schema.
      let tags = branch.tags.filter { $0 != declared.name }
      let source = BranchTexts(schema: branch.schema, name: name, tags: tags, schemas: schemas, scalars: scalars)
      claim.rounds = (isBase ? [["base"]] : []) + source.rounds
      claim.isGeneric = source.isUnnamed
      return claim
    }
    return namer.members(claims, reserved: ReservedNames.cases)
  }

  /// The text that edition 1 names an alternative's case from.
  func text(
    for alternative: UnionSource.Alternative, tags: [String], unnamed: UnnamedBranchTexts, schemas: SchemaFlattener
  ) -> String {
    let declared = alternative.declared
    let whole = schemas.flat(alternative.whole)
    if alternative.whole.title == UnionSource.baseTitle && schemas.flat(declared).discriminator != nil {
      return "base"
    }
    if let constant = whole.constant {
      return constant
    }
    if let scalar = scalars.bareScalar(of: whole) {
      return scalar == .uint64 ? "uint64" : scalar.rawValue
    }
    if let text = schemaName(of: declared) ?? declared.title {
      return text
    }
    if tags.count == 1 {
      return tags[0]
    }
    return unnamed.text(for: whole)
  }

  /// The name of the schema, or of the only one that it wraps. A schema of several kinds names none of them.
  private func schemaName(of declared: Schema) -> String? {
    let isWrapper = declared.name == nil && declared.allOf.count == 1
    let schema = isWrapper ? declared.allOf[0] : declared
    guard schema.kinds.count <= 1, let name = schema.name else { return nil }
    return schemaRenames[name] ?? name
  }
}
