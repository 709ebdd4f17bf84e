import Foundation
import RetrieverRuntime

/// The operations of one collection, and what they find its models by.
struct CollectionPlan: Sendable {
  private(set) var shape: ModelShape
  private(set) var routes: [CollectionRoute]
  /// Whether the user has said what the key is.
  private let hasNamedKey: Bool

  /// Throws and says what to name, if the operations or the key are unclear.
  ///
  /// `examples` are models of the collection, which may have properties that the spec's samples lack.
  init(
    finder: CollectionFinder, named: [CollectionRoute], key: String?, examples: [JSONValue],
    normalized: @escaping @Sendable (JSONValue) -> JSONValue?
  ) throws {
    let name = finder.modelName
    let own = try finder.ownRoutes(named: named)
    let samples = own.flatMap { route in Self.places(of: name, in: route).compactMap(route.endpoint.sampleModel) }
    guard let shape = ModelShape(name: name, examples: samples + examples, normalized: normalized) else {
      throw MockError("`keep` needs an object to model a new \(name) on. Give it at least one.")
    }

    self.shape = shape
    routes = own + finder.otherRoutes(beside: own, shape: shape)
    hasNamedKey = key != nil
    self.shape.writeOnlyPaths = routes.flatMap { Self.places(of: name, in: $0) }.first?.writeOnlyPaths ?? []
    self.shape.key = try key.map(path(ofKey:)) ?? likeliestKey()

    // An operation that finds its model by something else is left to stubs, unless the user has named it.
    routes = named + routes.dropFirst(named.count).filter(findsByKey)
  }

  /// The parents that a model is always reached through.
  var keyScope: [Endpoint.Variable] {
    let reaching = itemRoutes.isEmpty ? routes : itemRoutes
    return (reaching.first?.parents ?? []).filter { parent in
      reaching.allSatisfy { $0.parents.map(\.slot).contains(parent.slot) }
    }
  }

  /// The properties that an operation finds a model by, the collection's key first.
  func keys(of route: CollectionRoute) -> [[String]] {
    guard let key = shape.key else { return [] }
    return hasNamedKey ? [key] : [key] + suggestedKeys(of: route).filter { $0 != key }
  }

  private var itemRoutes: [CollectionRoute] { routes.filter(\.role.actsOnOneModel) }

  private static func places(of name: String, in route: CollectionRoute) -> [Blueprint.ModelPlace] {
    route.endpoint.blueprint.models.filter { $0.typeName == name }
  }

  private func suggestedKeys(of route: CollectionRoute) -> [[String]] {
    route.keyVariable.map(shape.keys) ?? shape.identifier.map { [$0] } ?? []
  }

  private func findsByKey(_ route: CollectionRoute) -> Bool {
    hasNamedKey || route.keyVariable == nil || suggestedKeys(of: route).contains { $0 == shape.key }
  }

  private func path(ofKey key: String) throws -> [String] {
    let path = key.components(separatedBy: ".")
    guard shape.template.value(at: path)?.scalarText != nil else {
      throw MockError("\(shape.name) has no string or number under the JSON key \"\(key)\".")
    }
    return path
  }

  /// Of the keys that the first operation suggests, the one that most of the others do too.
  private func likeliestKey() throws -> [String]? {
    guard let route = itemRoutes.first else { return shape.identifier }

    let suggestions = itemRoutes.map(suggestedKeys).filter { !$0.isEmpty }
    func support(for key: [String]) -> Int { suggestions.filter { $0.contains(key) }.count }

    guard let key = suggestions.first?.max(by: { support(for: $0) < support(for: $1) }) else {
      throw MockError(
        "It is not clear by which property \(route.endpoint.operation.path) finds a \(shape.name). Give its JSON key, "
          + "as in `keep(models, key: \"name\")`.")
    }
    return key
  }
}
