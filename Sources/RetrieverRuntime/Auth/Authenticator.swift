/// Sends the credentials that an operation asks for, and after a 401 replays the request once with new ones.
package struct Authenticator: RequestBehavior {
  private typealias Choice = [(scheme: _SecurityScheme, token: IssuedToken)]

  private let schemes: [_SecurityScheme]
  private var secretHeaders: [String] = []
  private var secretQueryNames: [String] = []

  package init(_ schemes: [_SecurityScheme]) {
    self.schemes = schemes
    for scheme in schemes {
      switch scheme.place {
      case .header("Authorization", _), .cookie: break  // Secret in every request.
      case .header(let header, _): secretHeaders.append(header.lowercased())
      case .query(let key): secretQueryNames.append(key)
      }
    }
  }

  /// Covers every declared scheme, since the user may have filled its place by hand.
  func markSecrets(in request: inout TransportRequest) {
    for header in secretHeaders { request.secretHeaders.insert(header) }
    for key in secretQueryNames { request.secretQueryNames.insert(key) }
  }

  package func intercept(_ request: TransportRequest, call: CallContext, next: @escaping Next) async throws
    -> TransportResponse
  {
    try await send(request, satisfying: call.operation.security, call: call, next: next)
  }

  package func reset() async {
    for scheme in schemes { await scheme.credential?.reset() }
  }

  func send(
    _ original: TransportRequest, satisfying alternatives: [[String]], call: CallContext, next: Next
  ) async throws -> TransportResponse {
    var request: TransportRequest = original
    markSecrets(in: &request)
    guard !alternatives.isEmpty, schemes.contains(where: { $0.credential != nil }), call.isOwnOrigin(request.url)
    else { return try await next(request) }

    var choice: Choice = try await choose(from: alternatives, for: request, call: call)
    let response: TransportResponse = try await next(try sign(request, with: choice))
    guard response.status == 401 else { return response }

    var isRenewed: Bool = false
    for (index, (scheme, rejected)) in choice.enumerated() {
      guard let token = try await scheme.credential?.replacement(for: rejected, call: call) else { continue }
      choice[index].token = token
      isRenewed = true
    }
    guard isRenewed, request.body?.isReplayable ?? true else { return response }
    response.body.close()
    return try await next(try sign(request, with: choice))
  }

  /// With no alternative to satisfy, the request goes without credentials and the server decides.
  private func choose(
    from alternatives: [[String]], for request: TransportRequest, call: CallContext
  ) async throws -> Choice {
    var lastResort: Choice?
    for names in alternatives where !names.isEmpty {
      guard let choice = try await satisfy(names, for: request, call: call) else { continue }
      if !choice.contains(where: { $0.token.isStale }) { return choice }
      lastResort = lastResort ?? choice
    }
    return lastResort ?? []
  }

  private func satisfy(_ names: [String], for request: TransportRequest, call: CallContext) async throws -> Choice? {
    var needed: [_SecurityScheme] = []
    for name in names {
      guard let scheme = schemes.first(where: { $0.name == name }) else { return nil }
      if scheme.isFilled(in: request) { continue }
      guard scheme.credential != nil else { return nil }
      needed.append(scheme)
    }
    var choice: Choice = []
    for scheme in needed {
      guard let token = try await scheme.credential?.token(for: call) else { return nil }
      choice.append((scheme, token))
    }
    return choice
  }

  private func sign(_ request: TransportRequest, with choice: Choice) throws -> TransportRequest {
    var signed: TransportRequest = request
    for (scheme, token) in choice { try scheme.put(token.value, in: &signed) }
    return signed
  }
}
