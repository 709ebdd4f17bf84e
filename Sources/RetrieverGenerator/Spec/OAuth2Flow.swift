/// A way of obtaining an OAuth 2 token that the runtime can follow. Its URLs may be relative.
package struct OAuth2Flow: Equatable {
  package enum Grant {
    case authorizationCode
    case password
    case clientCredentials

    /// Takes OpenAPI's name for a flow, or Swagger's.
    init?(name: String) {
      switch name {
      case "authorizationCode", "accessCode": self = .authorizationCode
      case "password": self = .password
      case "clientCredentials", "application": self = .clientCredentials
      default: return nil
      }
    }
  }

  package let grant: Grant
  package var authorizationURL: String?
  package var tokenURL: String?
  package var refreshURL: String?
}
