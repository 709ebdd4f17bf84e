/// Finds the branches that the runtime would try for a value.
package struct BranchMatcher {
  private enum Match {
    case impossible
    case plausible
    /// A constant names the branch, so the runtime tries no looser one.
    case named

    init(isPlausible: Bool) {
      self = isPlausible ? .plausible : .impossible
    }
  }

  /// How many unions inside one another are looked into.
  private static let deepestUnion: Int = 8

  private let types: TypeCatalog

  package init(types: TypeCatalog) {
    self.types = types
  }

  /// The candidates if the union did not have those branches.
  package func candidates(for node: Node, in union: Union, without excluded: [Union.Branch]) -> [Union.Branch] {
    let rest = union.branches.filter { branch in !excluded.contains { $0.name == branch.name } }
    let smaller = Union(discriminator: union.discriminator, fallback: nil, branches: rest, literals: [])
    return candidates(for: node, in: smaller)
  }

  package func candidates(for node: Node, in union: Union, depth: Int = 0) -> [Union.Branch] {
    let tag = union.discriminator.flatMap { node[$0] }
    if let text = tag?.scalarText {
      let tagged = union.branches.filter { $0.tags.contains(text) }
      if !tagged.isEmpty {
        return tagged
      }
    }

    var named = [Union.Branch]()
    var plausible = [Union.Branch]()
    for branch in union.branches where tag == nil || branch.tags.isEmpty {
      switch match(node, to: branch.shape, depth: depth) {
      case .named: named.append(branch)
      case .plausible: plausible.append(branch)
      case .impossible: break
      }
    }
    return named.isEmpty ? plausible : named
  }

  private func match(_ node: Node, to shape: BranchShape, depth: Int) -> Match {
    switch shape {
    case .any: return .plausible
    case .string: return Match(isPlausible: node.string != nil)
    case .integer, .number: return Match(isPlausible: node.number != nil)
    case .boolean: return Match(isPlausible: node.bool != nil)
    case .map: return Match(isPlausible: node.members != nil)
    case .formatted(let plain, _): return match(node, to: plain, depth: depth)
    case .object(let object): return match(node, toObject: object)
    case .union(let reference): return match(node, toUnion: reference.type, depth: depth)
    case .values(let values, let isInteger):
      guard let text = isInteger ? node.number : node.string, values.contains(text) else { return .impossible }
      return .named
    case .array(let elementShape):
      guard let elements = node.elements else { return .impossible }
      guard let elementShape, let first = elements.first, !first.isNull else { return .plausible }
      return Match(isPlausible: match(first, to: elementShape, depth: depth) != .impossible)
    }
  }

  private func match(_ node: Node, toObject object: BranchShape.Object) -> Match {
    guard node.members != nil else { return .impossible }

    var isNamed = false
    for constant in object.constants {
      guard let value = node[constant.key], !value.isNull else { continue }
      guard let text = value.scalarText, constant.values.contains(text) else { return .impossible }
      isNamed = isNamed || constant.values.count == 1
    }
    return isNamed ? .named : Match(isPlausible: object.required.allSatisfy { node[$0] != nil })
  }

  private func match(_ node: Node, toUnion type: SwiftType, depth: Int) -> Match {
    guard depth < Self.deepestUnion, let inner = types.union(of: type) else { return .impossible }
    guard let best = candidates(for: node, in: inner, depth: depth + 1).first else { return .impossible }

    // A candidate whose shape does not match was chosen by its tag.
    let byShape = match(node, to: best.shape, depth: depth + 1)
    return byShape == .impossible ? .named : byShape
  }
}
