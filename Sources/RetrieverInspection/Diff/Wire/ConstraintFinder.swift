import RetrieverGenerator

/// Finds the alternatives of schemas, once each.
final class ConstraintFinder {
  private let schemas: SchemaFlattener
  private var known: [Schema: [Constraints]] = [:]

  init(schemas: SchemaFlattener) {
    self.schemas = schemas
  }

  /// One for each branch of a `oneOf` or `anyOf` that is not null. Never empty.
  func alternatives(of schema: Schema?) -> [Constraints] {
    guard let schema else { return [Constraints()] }
    if let alternatives = known[schema] {
      return alternatives
    }

    var seen: Set<Schema> = [schema]
    let alternatives = alternatives(of: schemas.flat(schema), within: Constraints(), seen: &seen)
    known[schema] = alternatives
    return alternatives
  }

  private func alternatives(of flat: FlatSchema, within outer: Constraints, seen: inout Set<Schema>) -> [Constraints] {
    let own = outer.narrowed(by: flat, using: schemas)
    guard own.values == nil, let choice = flat.choices.first else { return [own] }

    var found: [Constraints] = []
    for branch in choice.branches where seen.insert(branch).inserted && !schemas.isOnlyNull(schemas.flat(branch)) {
      found += alternatives(of: schemas.flat(branch), within: own, seen: &seen)
    }
    return found.isEmpty ? [own] : found
  }
}
