/// Finds the properties of a model that a server accepts but never sends.
final class WriteOnlyFinder {
  private struct Search: Hashable {
    let id: TypeID
    let depth: Int
  }

  /// How many structs and unions deep it looks, since types may lead back to themselves.
  private static let depthLimit: Int = 4

  private let drafts: TypeGraph
  private var found: [Search: [[String]]] = [:]

  init(drafts: TypeGraph) {
    self.drafts = drafts
  }

  /// The keys that lead to each. A path passes through lists and unions.
  func paths(in id: TypeID, depth: Int = 0) -> [[String]] {
    guard depth < Self.depthLimit else { return [] }

    let search = Search(id: id, depth: depth)
    if let known = found[search] {
      return known
    }

    var all = (drafts.union(id)?.branches ?? []).compactMap(\.type).flatMap { paths(in: $0, depth: depth + 1) }
    for field in drafts.structure(id)?.fields ?? [] {
      let inner: [[String]] = field.isWriteOnly ? [[]] : paths(in: field.type, depth: depth + 1)
      all += inner.map { [field.key] + $0 }
    }

    let distinct = Set(all).sorted { $0.lexicographicallyPrecedes($1) }
    found[search] = distinct
    return distinct
  }

  private func paths(in type: SwiftType, depth: Int) -> [[String]] {
    if let element = type.element {
      return paths(in: element, depth: depth)
    }
    return type.id.map { paths(in: $0, depth: depth) } ?? []
  }
}
