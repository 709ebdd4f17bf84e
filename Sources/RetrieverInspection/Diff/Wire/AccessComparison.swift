import RetrieverGenerator

/// Compares the credentials that an operation asks for, and the ways to get them.
struct AccessComparison {
  let old: ComparedSDK
  let new: ComparedSDK
  let before: APIOperation
  let after: APIOperation
  let position: Position

  func run() {
    compareSecurity()
    compareGrants()
    compareEndpoints()
  }

  /// An app may hold the credentials of any one alternative, so each must still be enough.
  private func compareSecurity() {
    let accepted = alternatives(of: after, in: new)
    for held in alternatives(of: before, in: old) where !accepted.contains(where: held.isSuperset) {
      let demands = accepted.map { $0.sorted().joined(separator: " and ") }.joined(separator: ", or ")
      let subject = old.subject(of: before, detail: "security").shown(at: new.subject(of: after))
      position.at(subject).report("now needs \(demands)", breaksSending: true)
    }
  }

  /// Each scheme is given by what it puts on the wire, so its name does not matter. Never empty.
  private func alternatives(of operation: APIOperation, in sdk: ComparedSDK) -> [Set<String>] {
    guard !operation.security.isEmpty else { return [[]] }
    return operation.security.map { names in
      Set(sdk.api.securitySchemes.filter { names.contains($0.name) }.map(words))
    }
  }

  private func words(for scheme: SecurityScheme) -> String {
    switch scheme.kind {
    case .basic: "a user name and password"
    case .bearer: "a bearer token"
    case .http(let word): "a \(word.lowercased().asCode) token"
    case .apiKey(let name, .header): "a key in the header \(name.lowercased().asCode)"
    case .apiKey(let name, let place): "a key in the \(place.rawValue) \(name.asCode)"
    }
  }

  private func compareGrants() {
    let offered = flows(of: after, in: new).map(\.grant)
    guard !offered.isEmpty else { return }

    for flow in flows(of: before, in: old) where !offered.contains(flow.grant) {
      let position = position.at(old.globalSubject("OAuth 2 flow", "\(flow.grant)"))
      position.reportBreak("is no longer offered", so: "an app that uses it can get no token")
    }
  }

  private func compareEndpoints() {
    let listed = Set(endpoints(of: after, in: new))
    guard !listed.isEmpty else { return }

    for url in endpoints(of: before, in: old) where !listed.contains(url) {
      let position = position.at(old.globalSubject("OAuth 2 endpoint", url))
      position.reportBreak("is no longer listed", so: "an app that uses it can get no token")
    }
  }

  private func endpoints(of operation: APIOperation, in sdk: ComparedSDK) -> [String] {
    flows(of: operation, in: sdk).flatMap { [$0.authorizationURL, $0.tokenURL, $0.refreshURL] }.compactMap { $0 }
  }

  private func flows(of operation: APIOperation, in sdk: ComparedSDK) -> [OAuth2Flow] {
    let names = Set(operation.security.joined())
    return sdk.api.securitySchemes.filter { names.contains($0.name) }.flatMap(\.flows)
  }
}
