import Foundation

/// What a token endpoint answered.
struct OAuth2Reply {
  /// Only these are quoted in an error, since other text from the server may repeat a secret.
  private static let errorCodes: [String] = [
    "invalid_request", "invalid_client", "invalid_grant", "unauthorized_client", "unsupported_grant_type",
    "invalid_scope",
  ]

  let grant: TokenGrant
  let refreshToken: String?

  init(_ response: TransportResponse, body: Data) throws {
    let fields: Fields? = try? JSONDecoder().decode(Fields.self, from: body)
    guard response.isSuccess, let token = fields?.accessToken, !token.isEmpty else {
      let code: String? = Self.errorCodes.first { $0 == fields?.error }
      var error: RetrieverError = RetrieverError(
        response.isSuccess ? .decoding : .forStatus(response.status),
        "the token endpoint answered with status \(response.status) and \(code ?? "no access token")")
      error.status = response.status
      error.headers = response.headers
      error.body = response.isSuccess ? nil : body
      throw error
    }
    // A lifetime that makes no sense is left to the server, which answers 401 in the end.
    let lifetime: Duration? = fields?.expiresIn.flatMap { $0 > 0 && $0 < 1e9 ? .seconds($0) : nil }
    grant = TokenGrant(token: token, lifetime: lifetime)
    refreshToken = fields?.refreshToken.flatMap { $0.isEmpty ? nil : $0 }
  }

  private struct Fields: Decodable {
    private enum Key: String, CodingKey {
      case accessToken = "access_token"
      case refreshToken = "refresh_token"
      case expiresIn = "expires_in"
      case error
    }

    let accessToken: String?
    let refreshToken: String?
    let expiresIn: Double?
    let error: String?

    init(from decoder: any Decoder) throws {
      let object: KeyedDecodingContainer<Key> = try decoder.container(keyedBy: Key.self)
      func text(_ key: Key) -> String? { try? object.decode(String.self, forKey: key) }
      accessToken = text(.accessToken)
      refreshToken = text(.refreshToken)
      error = text(.error)
      // Some servers quote the number.
      expiresIn = (try? object.decode(Double.self, forKey: .expiresIn)) ?? text(.expiresIn).flatMap { Double($0) }
    }
  }
}
