import RetrieverRuntime

/// Finds the operations that act on a collection of one model, from their methods, paths and replies.
struct CollectionFinder {
  let modelName: String
  let endpoints: [Endpoint]

  /// The operations at the collection's own path, after those that the user has named.
  ///
  /// The first named operation says which path that is. With none, it is the path that most looks like a collection.
  func ownRoutes(named: [CollectionRoute]) throws -> [CollectionRoute] {
    let all = endpoints.compactMap(conventionalRoute)
    let path = try named.first?.endpoint.collectionPath ?? likeliestPath(among: all)

    let conventional = all.filter { route in
      let isOverridden = named.contains { $0.role == route.role || $0.endpoint.call === route.endpoint.call }
      return route.endpoint.collectionPath == path && !isOverridden
    }
    return named + conventional
  }

  /// The operations that reach the same models through other parents, as `/sellers/{seller_id}/dogs` does `/dogs`.
  func otherRoutes(beside own: [CollectionRoute], shape: ModelShape) -> [CollectionRoute] {
    guard let home = own.first else { return [] }
    let ownSlots = Set(own.flatMap(\.parents).map(\.slot))
    let lacksList = !own.contains { $0.role == .list }

    return endpoints.compactMap(conventionalRoute).filter { route in
      let isTaken = own.contains { $0.endpoint.call === route.endpoint.call }
      let isElsewhere = route.endpoint.collectionPath != home.endpoint.collectionPath
      let isAlike = route.endpoint.pathWithoutParents == home.endpoint.pathWithoutParents
      guard !isTaken, isElsewhere, isAlike, returnsModel(route) else { return false }

      let knowsParents = route.parents.allSatisfy { ownSlots.contains($0.slot) || shape.property(for: $0) != nil }
      return knowsParents || (lacksList && !route.role.actsOnOneModel)
    }
  }

  private func conventionalRoute(_ endpoint: Endpoint) -> CollectionRoute? {
    conventionalRole(of: endpoint).map { CollectionRoute(role: $0, endpoint: endpoint) }
  }

  private func conventionalRole(of endpoint: Endpoint) -> CollectionRoute.Role? {
    let returnsOne = endpoint.place(of: modelName, isList: false) != nil
    let returnsOnlyList = !returnsOne && endpoint.place(of: modelName, isList: true) != nil
    let takesFields = [.json, .form, .multipart].contains(endpoint.body?.format)
    let returnsObject = endpoint.blueprint.sampleReply.format == .json && endpoint.blueprint.sample?.object != nil

    switch (endpoint.operation.method, endpoint.endsInVariable) {
    case (.get, false) where endpoint.listPlace(of: modelName) != nil: return .list
    case (.post, false) where !returnsOnlyList && (takesFields || returnsOne): return .create
    case (.get, true) where !returnsOnlyList && returnsObject: return .get
    case (.put, true) where takesFields: return .replace
    case (.patch, true) where takesFields: return .patch
    case (.post, true) where takesFields && returnsOne: return .patch
    case (.delete, true): return .delete
    default: return nil
    }
  }

  private func returnsModel(_ route: CollectionRoute) -> Bool {
    route.endpoint.place(of: modelName, isList: route.role == .list) != nil
  }

  private func likeliestPath(among routes: [CollectionRoute]) throws -> [Substring] {
    let collections = Dictionary(grouping: routes, by: \.endpoint.collectionPath).values.filter { routes in
      routes.contains { $0.role != .create && returnsModel($0) }
    }
    let candidates = collections.filter { routes in !collections.contains { isView(routes, of: $0) } }

    let bestRank = candidates.map(rank).max { $0.lexicographicallyPrecedes($1) }
    let best = candidates.filter { rank(of: $0) == bestRank }.map { $0[0] }

    guard let only = best.first else {
      throw MockError(
        "No operation lists \(modelName) or gets one by a parameter at the end of its path. Name the operations, as "
          + "in `keep(models, list: Requests.Search.self, get: Requests.Show.self)`.")
    }
    guard best.count == 1 else { throw ambiguity(among: best) }
    return only.endpoint.collectionPath
  }

  /// Whether some operations only narrow a collection to a parent, as `/sellers/{id}/dogs` does `/dogs`.
  private func isView(_ routes: [CollectionRoute], of whole: [CollectionRoute]) -> Bool {
    let isAlike = routes[0].endpoint.pathWithoutParents == whole[0].endpoint.pathWithoutParents
    let hasMoreParents = routes[0].parents.count > whole[0].parents.count
    let doesMore = Self.reach(of: whole).lexicographicallyPrecedes(Self.reach(of: routes))
    return isAlike && hasMoreParents && !doesMore
  }

  /// How much some operations look like the model's collection, the weightiest measure first.
  private func rank(of routes: [CollectionRoute]) -> [Int] {
    let returnsOne = routes.contains { $0.role.actsOnOneModel && returnsModel($0) }
    let returnsList = routes.contains { $0.role == .list && returnsModel($0) }
    let isNamedForModel = routes[0].endpoint.collectionPath.last?.singulars.contains(modelName.folded) ?? false
    return Self.reach(of: routes) + Self.ranks(returnsOne, returnsList, isNamedForModel)
  }

  /// Reaching one model counts for more than listing.
  private static func reach(of routes: [CollectionRoute]) -> [Int] {
    ranks(routes.contains(where: \.role.actsOnOneModel), routes.contains { $0.role == .list })
  }

  private static func ranks(_ measures: Bool...) -> [Int] { measures.map { $0 ? 1 : 0 } }

  private func ambiguity(among routes: [CollectionRoute]) -> MockError {
    let choices = routes.map { route in
      "`\(route.role): Requests.\(route.endpoint.call.type).self` for \(route.endpoint.operation.path)"
    }
    return MockError(
      "\(modelName) has more than one collection. Choose by giving `keep` one of its operations: "
        + choices.sorted().joined(separator: ", or ") + ".")
  }
}
