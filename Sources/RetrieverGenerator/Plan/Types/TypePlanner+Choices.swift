/// Works out which `oneOf` and `anyOf` make a union, and of what.
extension TypePlanner {
  /// Two choices multiply. Past this many cases, the later ones add optional properties instead.
  private static let mostCombinations: Int = 32

  func allowsNull(_ flat: FlatSchema, depth: Int = 0) -> Bool {
    if flat.isNullable { return true }
    return depth < 4
      && flat.choices.contains {
        $0.branches.contains { isNull(self.flat($0)) || allowsNull(self.flat($0), depth: depth + 1) }
      }
  }

  /// Nil when the schema makes no union.
  func unionType(of flat: FlatSchema, at place: Place) -> SwiftType? {
    let choices: [FlatSchema.Choice] = flat.choices.filter { makesUnion($0, in: flat) }
    guard let choice = choices.first else { return subtypeUnion(of: flat, at: place) }
    let discriminator: Schema.Discriminator? = choice.owner.discriminator ?? flat.discriminator
    let branches: [Schema] = leaves(of: choice.branches + (discriminator?.mapping.map(\.schema) ?? []), in: flat)
    let siblings: Schema = siblings(of: flat, besides: choice, choices: choices)
    let alternatives: [Alternative] = branches.map {
      Alternative(declared: $0, whole: combine($0, with: siblings, in: flat))
    }
    return type(of: alternatives, discriminator: discriminator, schema: flat.schema, at: place)
  }

  func unionOfKinds(_ flat: FlatSchema, at place: Place) -> SwiftType {
    let alternatives: [Alternative] = splitByKind(flat).map { Alternative(declared: $0, whole: $0) }
    return type(of: alternatives, discriminator: nil, schema: flat.schema, at: place)
  }

  /// A base with a discriminator stands for any schema that extends it, whose properties would otherwise be lost.
  private func subtypeUnion(of flat: FlatSchema, at place: Place) -> SwiftType? {
    guard let discriminator = flat.discriminator else { return nil }
    let heirs: [Schema] = heirs[flat.schema] ?? []
    // The middle of a hierarchy inherits a mapping that also lists its siblings.
    let candidates: [Schema] =
      flat.schema.discriminator == nil
      ? heirs.filter { self.flat($0).properties.count > flat.properties.count }
      : discriminator.mapping.map(\.schema) + heirs
    let subtypes: [Schema] = leaves(of: candidates, in: flat)
    if subtypes.isEmpty { return nil }
    let base: Schema = siblings(of: flat, besides: nil, choices: [])
    base.title = "Base"
    base.description = flat.description
    var alternatives: [Alternative] = subtypes.map {
      Alternative(declared: $0, whole: combine($0, with: base, in: flat))
    }
    alternatives.append(Alternative(declared: flat.schema, whole: base))
    return type(of: alternatives, discriminator: discriminator, schema: flat.schema, at: place)
  }

  /// Branches that only list required keys or bounds say nothing about the type.
  private func makesUnion(_ choice: FlatSchema.Choice, in outer: FlatSchema, depth: Int = 0) -> Bool {
    choice.branches.contains { branch in
      let inner: FlatSchema = flat(branch)
      if isNull(inner) { return false }
      if inner.allowedValues != nil || !inner.items.isEmpty || !inner.rest.isEmpty { return true }
      if !inner.kinds.isEmpty && inner.kinds != outer.kinds { return true }
      let refinesProperty: Bool = inner.properties.contains { property in
        outer.property(named: property.name) == nil
          || property.schemas.contains { $0.hasStructure || !$0.allOf.isEmpty }
      }
      return refinesProperty || depth > 4 || inner.choices.contains { makesUnion($0, in: outer, depth: depth + 1) }
    }
  }

  /// Some generators write a null branch as `{"nullable": true}` or `{"enum": [null]}`.
  private func isNull(_ flat: FlatSchema) -> Bool {
    flat.parts.contains { $0.isOnlyNull || $0.allowedValues?.allSatisfy(\.isNull) == true }
      || (flat.isNullable && flat.kinds.isEmpty && flat.choices.isEmpty)
  }

  /// The distinct branches, with those of plain inline unions lifted out.
  private func leaves(of branches: [Schema], in outer: FlatSchema) -> [Schema] {
    var (found, seen): ([Schema], Set<Schema>) = ([], [outer.schema])
    var pending: [Schema] = branches.reversed()
    while let branch = pending.popLast() {
      let inner: FlatSchema = flat(branch)
      guard seen.insert(branch).inserted, !isNull(inner), !branch.matchesNothing else { continue }
      let isPlain: Bool = branch.name == nil && branch.allOf.isEmpty && branch.discriminator == nil
      if isPlain && inner.choices.count == 1 && inner.properties.isEmpty && inner.allowedValues == nil
        && makesUnion(inner.choices[0], in: inner)
      {
        pending += inner.choices[0].branches.reversed()
      } else if isPlain && inner.kinds.count > 1 && inner.choices.isEmpty && scalarType(of: inner) == nil {
        found += splitByKind(inner)
      } else {
        found.append(branch)
      }
    }
    return found
  }

  private func splitByKind(_ flat: FlatSchema) -> [Schema] {
    flat.kinds.compactMap { kind in
      let narrowed: Schema = Schema(at: flat.schema.location)
      narrowed.kinds = [kind]
      narrowed.allOf = [flat.schema]
      narrowed.allowedValues = flat.allowedValues?.filter {
        $0.schemaKind == kind || (kind == .number && $0.number != nil)
      }
      return narrowed.allowedValues?.isEmpty == true ? nil : narrowed
    }
  }

  /// What the schema says besides one of its choices.
  private func siblings(of flat: FlatSchema, besides choice: FlatSchema.Choice?, choices: [FlatSchema.Choice]) -> Schema
  {
    let siblings: Schema = Schema(at: flat.schema.location)
    siblings.kinds = flat.kinds.count == 1 ? flat.kinds : []
    siblings.format = flat.format
    siblings.required = flat.required
    siblings.items = flat.items.isEmpty ? nil : conjunction(flat.items)
    if !flat.rest.isEmpty { siblings.additionalProperties = .allowed(conjunction(flat.rest)) }
    siblings.properties = flat.properties.flatMap { property in
      property.schemas.map { Schema.Property(name: property.name, schema: $0, location: $0.location) }
    }
    siblings.conditionals = flat.parts.flatMap(\.conditionals)
    var combinations: Int = choice?.branches.count ?? 1
    for other in choices.dropFirst() {
      combinations = min(combinations * other.branches.count, Self.mostCombinations + 1)
      if combinations > Self.mostCombinations {
        siblings.conditionals += other.branches
      } else {
        let remaining: Schema = Schema(at: other.owner.location)
        (remaining.anyOf, remaining.discriminator) = (other.branches, other.owner.discriminator)
        siblings.allOf.append(remaining)
      }
    }
    return siblings
  }

  /// The branch itself if it has all that its siblings add, which keeps its own named type.
  private func combine(_ branch: Schema, with siblings: Schema, in outer: FlatSchema) -> Schema {
    let inner: FlatSchema = flat(branch)
    if inner.includes(outer.schema) { return branch }
    let isKindless: Bool = inner.kinds.isEmpty && inner.choices.isEmpty && !siblings.kinds.isEmpty
    let lacksItems: Bool = inner.kinds == [.array] && inner.items.isEmpty && siblings.items != nil
    let lacksMembers: Bool =
      (inner.kinds.isEmpty || inner.kinds == [.object])
      && (!siblings.allOf.isEmpty || !siblings.conditionals.isEmpty
        || siblings.properties.contains { property in
          guard let own = inner.property(named: property.name) else { return true }
          return branch.name == nil && !own.schemas.contains(property.schema)
        })
    return isKindless || lacksItems || lacksMembers ? conjunction([siblings, branch]) : branch
  }
}
