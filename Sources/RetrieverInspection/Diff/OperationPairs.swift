import RetrieverGenerator

/// Says which new operation each old one became: the one on its route, or else the one with its `operationId`.
struct OperationPairs {
  /// Positions among the new operations, by position among the old.
  private(set) var successors: [Int: Int] = [:]

  init(old: [DraftOperation], new: [DraftOperation]) {
    // Path keys that differ only in a `#suffix` share a route, so the strictest match comes first.
    successors.pair(old, new) { $0.source.wireRoute + " " + $0.id }
    successors.pair(old, new) { $0.source.method + " " + $0.source.pathKey }
    successors.pair(old, new) { $0.source.wireRoute }
    successors.pair(old, new) { $0.source.id }
  }
}

extension APIOperation {
  /// The method and the path without the names of its parameters, which no request carries.
  var wireRoute: String { wireRoute(under: "") }

  /// The same, with a server's URL before the path.
  func wireRoute(under baseURL: String) -> String {
    let template = pathParameterNames.reduce(path) { $0.replacing("{\($1)}", with: "{}") }
    return "\(method) \(baseURL)\(template)?\(fixedQuery ?? "")"
  }

  /// What tells a parameter from the others on the wire: its position in the path, or its place and name.
  func wireKey(of parameter: Parameter) -> String {
    switch parameter.place {
    case .path: "path \(pathParameterNames.firstIndex(of: parameter.name) ?? 0)"
    case .header: "header \(parameter.name.lowercased())"
    case .query, .cookie: "\(parameter.place.rawValue) \(parameter.name)"
    case .querystring: parameter.place.rawValue
    }
  }

  private var pathParameterNames: [String] {
    let pieces = path.split(separator: "{", omittingEmptySubsequences: false).dropFirst()
    return pieces.map { piece in String(piece.prefix { $0 != "}" }) }
  }
}

extension DraftCall {
  var sentPayload: DraftPayload? {
    guard case .body(let payload, _) = arguments.last?.source else { return nil }
    return payload
  }
}
