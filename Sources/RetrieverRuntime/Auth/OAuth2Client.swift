import Foundation

/// An app as an OAuth 2 authorization server knows it. The secret never shows in a description or a `dump`.
public struct OAuth2Client: Sendable {
  private let tokenURL: URL
  private let clientID: String
  private let clientSecret: Redacted<String?>
  private let scopes: [String]
  private let parameters: Redacted<[String: String]>
  private let sendsSecretInBody: Bool

  /// - Parameters:
  ///   - tokenURL: Where tokens are requested, through the transport of the client that needs one.
  ///   - clientID: The app's identifier.
  ///   - clientSecret: Nil, the default, for a public client.
  ///   - scopes: With none, the default, the server chooses.
  ///   - parameters: Further form fields, such as `audience`.
  ///   - sendsSecretInBody: For servers that do not take Basic authentication. The default is false.
  public init(
    tokenURL: URL, clientID: String, clientSecret: String? = nil, scopes: [String] = [],
    parameters: [String: String] = [:], sendsSecretInBody: Bool = false
  ) {
    self.tokenURL = tokenURL
    self.clientID = clientID
    self.clientSecret = Redacted(clientSecret)
    self.scopes = scopes
    self.parameters = Redacted(parameters)
    self.sendsSecretInBody = sendsSecretInBody
  }

  /// Goes straight to the transport, so that no behavior logs the form or holds it up.
  func requestToken(_ grant: [String: String], for call: CallContext) async throws -> OAuth2Reply {
    var request: TransportRequest = request(for: grant)
    request.timeout = call.timeout
    request.hasSecretBody = true
    let response: TransportResponse = try await call.transport.send(request)
    return try OAuth2Reply(response, body: try await response.body.collect(upTo: 1 << 20))
  }

  private func request(for grant: [String: String]) -> TransportRequest {
    var form: [String: String] = parameters.value.merging(grant) { $1 }
    var headers: HTTPHeaders = ["Content-Type": "application/x-www-form-urlencoded", "Accept": "application/json"]
    if !scopes.isEmpty { form["scope"] = scopes.joined(separator: " ") }
    if let secret = clientSecret.value, !sendsSecretInBody {
      // RFC 6749 has both halves form-encoded first.
      let pair: BasicCredential = BasicCredential(
        username: PercentEncoding.encode(clientID), password: PercentEncoding.encode(secret))
      headers["Authorization"] = "Basic " + pair.encoded
    } else {
      form["client_id"] = clientID
      form["client_secret"] = clientSecret.value
    }
    let fields: [String] = form.map { PercentEncoding.encode($0.key) + "=" + PercentEncoding.encode($0.value) }
    let body: TransportBody = TransportBody(Data(fields.sorted().joined(separator: "&").utf8))
    return TransportRequest(method: .post, url: tokenURL, headers: headers, body: body)
  }
}

extension TokenCredential {
  /// OAuth 2's client-credentials grant. A token is requested when there is none, it expires or it is rejected.
  public static func clientCredentials(_ client: OAuth2Client) -> TokenCredential {
    let keeper: TokenKeeper = TokenKeeper { call in
      try await client.requestToken(["grant_type": "client_credentials"], for: call).grant
    }
    return TokenCredential(.kept(keeper))
  }

  /// OAuth 2's refresh-token grant. `reset()` forgets both tokens.
  ///
  /// - Parameters:
  ///   - refreshToken: The refresh token from signing in.
  ///   - client: The app's registration.
  ///   - accessToken: A token to use until it is rejected. By default, the first call requests one.
  ///   - onRotation: Receives each refresh token that the server issues in place of the last.
  public static func refreshToken(
    _ refreshToken: String, client: OAuth2Client, accessToken: String? = nil,
    onRotation: @escaping @Sendable (String) -> Void = { _ in }
  ) -> TokenCredential {
    let store: MemoryTokenStore = MemoryTokenStore(refreshToken) { $0.map(onRotation) }
    return .refreshToken(in: store, client: client, accessToken: accessToken)
  }

  /// OAuth 2's refresh-token grant, with the refresh token in a store. Rotation updates it and `reset()` empties it.
  public static func refreshToken(
    in store: some TokenStore, client: OAuth2Client, accessToken: String? = nil
  ) -> TokenCredential {
    let keeper: TokenKeeper = TokenKeeper(initial: accessToken, refreshTokenStore: store) { call in
      guard let current = try await store.token() else {
        throw RetrieverError(.invalidCredentials, "there is no refresh token")
      }
      let reply: OAuth2Reply = try await client.requestToken(
        ["grant_type": "refresh_token", "refresh_token": current], for: call)
      var grant: TokenGrant = reply.grant
      if let rotated = reply.refreshToken, rotated != current { grant.save = { try await store.setToken(rotated) } }
      return grant
    }
    return TokenCredential(.kept(keeper))
  }
}
