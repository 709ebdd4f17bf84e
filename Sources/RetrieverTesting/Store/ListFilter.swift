import RetrieverRuntime

/// Keeps the models whose properties equal the parameters of the same names, or as lists hold them.
struct ListFilter {
  /// Values by which a filter asks for no filtering, as in `state=all`.
  private static let wildcards: [JSONValue] = ["", "all", "any"]
  /// Parameters that sort, even if the model has a property of that name.
  private static let sortNames: Set<String> = ["sort", "order", "direction"]
  private static let sortDirections: Set<String> = ["asc", "desc", "ascending", "descending"]

  /// The entries that pass.
  private(set) var entries: [ModelStore.Entry]
  /// The parameters that are no such filter.
  private(set) var ignoredParameters: Set<String> = []

  init(_ all: [ModelStore.Entry], parameters: [String: JSONValue], shape: ModelShape) {
    entries = all
    for (name, value) in parameters where !value.isBlank {
      let wanted = value.array ?? [value]
      let isComparable = wanted.allSatisfy { $0.scalarText != nil } && !Self.sorts(name, value: value, shape: shape)
      guard isComparable, let property = shape.property(filteredBy: name) else {
        ignoredParameters.insert(name)
        continue
      }

      // Such a word is an ordinary value if some model has it.
      let isWildcard = wanted.contains(where: Self.wildcards.contains)
      if !isWildcard || all.contains(where: { Self.holds($0.model, at: property, anyOf: wanted) }) {
        entries = entries.filter { Self.holds($0.model, at: property, anyOf: wanted) }
      }
    }
  }

  /// As `order=desc` and `sort=-name` do.
  private static func sorts(_ name: String, value: JSONValue, shape: ModelShape) -> Bool {
    guard sortNames.contains(name.folded), let text = value.string else { return false }
    return sortDirections.contains(text.folded) || shape.property(filteredBy: text) != nil
  }

  private static func holds(_ model: JSONValue, at property: [String], anyOf wanted: [JSONValue]) -> Bool {
    guard let value = model.value(at: property) else { return false }
    return (value.array ?? [value]).contains { wanted.contains(where: $0.matches) }
  }
}
