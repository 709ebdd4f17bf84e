/// Turns a union's alternatives into the simplest type that keeps them apart.
struct UnionPlanner {
  let types: TypePlanner

  private var schemas: SchemaFlattener { types.schemas }
  private var policies: Policies { types.policies }

  func type(of source: UnionSource, at place: TypePlace) -> SwiftType {
    guard let first = source.alternatives.first else {
      return types.diagnostics.untyped(source.schema, because: "its only branch is itself")
    }
    if source.alternatives.count == 1 && source.discriminator == nil {
      return types.type(of: first.whole, at: place)
    }

    let flats = source.alternatives.map { schemas.flat($0.whole) }
    if let scalar = commonScalar(of: flats, schema: source.schema, at: place) {
      return scalar
    }
    if policies.edition >= .second, let number = types.digits.numberType(among: flats) {
      return number
    }

    // Unions of bare scalars recur all over a spec, so one top-level type serves all that are alike.
    guard place.namedSchema == nil, let text = policies.inlineTypes.text(forUnionOfScalars: flats) else {
      return .declared(declare(source, at: place))
    }
    let id = types.scalarUnions[text] ?? declare(source, at: TypePlace(text: text))
    types.scalarUnions[text] = id
    return .declared(id)
  }

  /// The type of alternatives that are all one scalar.
  ///
  /// Enums are open, so listed values beside plain ones need no union.
  private func commonScalar(of flats: [FlatSchema], schema: Schema, at place: TypePlace) -> SwiftType? {
    guard let scalar = policies.scalars.type(of: flats[0]) else { return nil }
    let areAllThatScalar = flats.allSatisfy { flat in
      let isUnionItself = !flat.choices.isEmpty && flat.allowedValues == nil
      return !isUnionItself && policies.scalars.type(of: flat) == scalar
    }
    guard areAllThatScalar else { return nil }

    let listing = flats.filter { $0.allowedValues != nil }
    let hasPlainAlternative = listing.count < flats.count
    if hasPlainAlternative && listing.allSatisfy({ $0.constant == "" }) {
      return scalar
    }
    if listing.count == 1 && listing[0].schema.name != nil {
      return types.type(of: listing[0].schema, at: place)
    }
    return EnumerationPlanner(types: types).type(listing: listing, schema: schema, at: place) ?? scalar
  }

  private func declare(_ source: UnionSource, at place: TypePlace) -> TypeID {
    types.declare(.union(DraftUnion()), at: place, schema: source.schema) { id in
      let branches = branches(of: source, in: id)
      return .union(
        BranchTagger(source: source, branches: branches, types: types)?.union() ?? DraftUnion(branches: branches))
    }
  }

  private func branches(of source: UnionSource, in id: TypeID) -> [DraftBranch] {
    let tagFinder = source.discriminator.map { DiscriminatorTags(discriminator: $0, schemas: schemas) }
    let key = source.discriminator?.propertyName ?? ""
    let unnamed = UnnamedBranchTexts(of: source, schemas: schemas)
    var branches = [DraftBranch]()
    var texts = [String]()
    var seenTypes = Set<SwiftType>()

    for alternative in source.alternatives {
      let whole = schemas.flat(alternative.whole)
      let tags = tagFinder?.tags(of: alternative) ?? []
      let text = policies.unionCases.text(for: alternative, tags: tags, unnamed: unnamed, schemas: schemas)
      let content = content(of: alternative, text: text, in: id)
      if case .value(let type) = content, !seenTypes.insert(type).inserted, tags.isEmpty {
        continue
      }

      var branch = DraftBranch(content: content, schema: alternative.whole, declared: alternative.declared, tags: tags)
      // With no property to hold the tag, only the case can remember which one came.
      branch.standsForOneTag = tags.count > 1 && whole.property(named: key) == nil && whole.choices.isEmpty
      if branch.standsForOneTag {
        for tag in tags {
          branch.tags = [tag]
          branches.append(branch)
        }
        texts += tags
      } else {
        branches.append(branch)
        texts.append(text)
      }
    }

    let path = types.graph.path(of: id)
    let names = policies.unionCases.names(for: branches, texts: texts, of: source, path: path, schemas: schemas)
    for (position, name) in names.enumerated() {
      branches[position].name = name
    }
    return branches
  }

  private func content(of alternative: UnionSource.Alternative, text: String, in id: TypeID) -> DraftBranch.Content {
    let whole = schemas.flat(alternative.whole)
    if let constant = whole.constant {
      return .constant(constant)
    }

    let isNamedLikeCase = whole.kinds == [.object] || alternative.declared.title != nil
    let place = TypePlace(parent: id, text: isNamedLikeCase ? text : text + " value")
    return .value(types.exactType(of: alternative.whole, at: place).unwrapped)
  }
}
