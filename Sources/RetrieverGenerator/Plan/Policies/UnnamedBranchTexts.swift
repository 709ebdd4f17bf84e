/// Finds what edition 1 names a union's case for when the spec gives no name: what sets it apart from those of its kind.
struct UnnamedBranchTexts {
  /// Counts of the branches that are of one kind.
  private struct Peers {
    var count: Int = 0
    var countWithProperties: Int = 0
    var countsByRequiredKey: [String: Int] = [:]
    var countsByKey: [String: Int] = [:]

    mutating func add(_ branch: FlatSchema) {
      count += 1
      if !branch.properties.isEmpty {
        countWithProperties += 1
      }
      for key in Set(branch.required) {
        countsByRequiredKey[key, default: 0] += 1
      }
      for property in branch.properties {
        countsByKey[property.name, default: 0] += 1
      }
    }
  }

  private let schemas: SchemaFlattener
  private var peersByKinds: [[Schema.Kind]: Peers] = [:]

  init(of union: UnionSource, schemas: SchemaFlattener) {
    self.schemas = schemas

    var seen = Set<Schema>()
    for alternative in union.alternatives where seen.insert(alternative.whole).inserted {
      let branch = schemas.flat(alternative.whole)
      peersByKinds[branch.kinds, default: Peers()].add(branch)
    }
  }

  /// The text for one of the union's branches.
  func text(for branch: FlatSchema) -> String {
    let peers = peersByKinds[branch.kinds] ?? Peers()
    switch branch.kinds.first {
    case .object where branch.properties.isEmpty:
      return "dictionary"
    case .object:
      guard peers.countWithProperties > 1 else { return "object" }
      return distinction(of: branch, among: peers) ?? "object"
    case .array:
      guard peers.count > 1, let item = branch.items.last else { return "array" }
      let itemKind = schemas.flat(item).kinds.first?.rawValue ?? "mixed"
      return (item.name ?? item.title ?? itemKind) + " array"
    case let kind?:
      let isEnum = branch.allowedValues != nil && kind != .boolean
      return isEnum ? "known" : kind.rawValue
    case nil:
      return "other"
    }
  }

  /// The constant, or else the key, that sets an object apart.
  private func distinction(of object: FlatSchema, among peers: Peers) -> String? {
    for property in object.properties {
      if let values = schemas.allowedValues(of: property), values.count == 1, let text = values[0].string {
        return text
      }
    }

    let ownRequiredKey = object.required.first { peers.countsByRequiredKey[$0] == 1 }
    return ownRequiredKey ?? object.properties.first { peers.countsByKey[$0.name] == 1 }?.name
  }
}
