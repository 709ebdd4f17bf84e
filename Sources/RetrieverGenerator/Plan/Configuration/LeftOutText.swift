/// Finds the parts of a spec that a filter leaves out, so that nobody is warned of what they do not use.
struct LeftOutText {
  let api: APIDescription

  /// The places that only the other operations and the other named schemas hold or refer to.
  func locations(keeping isKept: (APIOperation) -> Bool, schemas keptSchemas: [Schema]) -> Set<SourceLocation> {
    let operations = api.operations + api.incomingOperations
    let everything = operations.compactMap(\.text) + api.namedSchemas.compactMap(\.text)

    // A subtype can be kept with nothing referring to it, so references alone do not find every kept schema.
    let keptSchemaTexts = keptSchemas.map { $0.template ?? $0 }.filter { $0.name != nil }.compactMap(\.text)
    let kept = operations.filter(isKept).compactMap(\.text) + keptSchemaTexts
    return locations(reachedFrom: everything).subtracting(locations(reachedFrom: kept))
  }

  private func locations(reachedFrom roots: [Node]) -> Set<SourceLocation> {
    var locations = Set<SourceLocation>()
    var seen = Set<ObjectIdentifier>()
    var pending = roots
    while let node = pending.popLast() {
      guard seen.insert(ObjectIdentifier(node)).inserted else { continue }

      locations.insert(node.location)
      pending += node.elements ?? []
      for member in node.members ?? [] {
        locations.insert(member.keyLocation)
        pending.append(member.value)
      }
      if let target = api.referenceTargets[ObjectIdentifier(node)] {
        pending.append(target)
      }
    }
    return locations
  }
}
