/// How a call gets from one page to the next.
package struct Paging: Sendable {
  package enum Style: Sendable {
    case cursor(next: [String])
    case lastID(id: String)
    case offset
    case page(first: Int)
    /// With no path, the `Link` header.
    case link(next: [String])
  }

  /// Where a request says which page it wants.
  package enum Slot: Sendable {
    case query(String)
    case body([String])
  }

  package let style: Style
  package let slot: Slot?
  /// The properties that lead from the page to its items.
  package let itemsPath: [Structure.Property]
  package let item: TypeReference
  let isPageOptional: Bool
  package let hasMore: [String]?
  package let total: [String]?
}
