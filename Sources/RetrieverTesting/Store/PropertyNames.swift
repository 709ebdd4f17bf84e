import RetrieverRuntime

/// The paths of a model's properties, by their folded names.
struct PropertyNames: Sendable {
  /// The object in which some models keep their name and their ID.
  private static let metadataKey: String = "metadata"

  /// The model's own scalars, and those of its metadata.
  private(set) var scalars: [String: [String]] = [:]
  /// The scalars of the objects that it holds, so `sellerid` gives `seller.id`.
  private(set) var innerScalars: [String: [String]] = [:]
  /// Its lists of scalars.
  private(set) var lists: [String: [String]] = [:]

  init(of model: JSONValue) {
    for key in Self.scalarKeys(of: model[Self.metadataKey]) {
      scalars[key.folded] = [Self.metadataKey, key]
    }
    for key in Self.scalarKeys(of: model) {
      scalars[key.folded] = [key]
    }

    for (key, value) in (model.object ?? [:]).sorted(by: { $0.key > $1.key }) {
      for innerKey in Self.scalarKeys(of: value) {
        innerScalars[key.folded + innerKey.folded] = [key, innerKey]
      }
      if value.array?.first?.scalarText != nil {
        lists[key.folded] = [key]
      }
    }
  }

  func firstScalar(among names: [String]) -> [String]? { names.compactMap { scalars[$0] }.first }

  /// They are sorted, so that the same one wins on every run when two fold alike.
  private static func scalarKeys(of value: JSONValue?) -> [String] {
    (value?.object ?? [:]).filter { $0.value.scalarText != nil }.keys.sorted(by: >)
  }
}
