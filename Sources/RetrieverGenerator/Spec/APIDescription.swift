/// Everything a spec says, with references resolved and no trace of its version.
package struct APIDescription {
  var title: String = ""
  var description: String?
  package var location: SourceLocation
  package var servers: [Server] = []
  /// In the spec's order.
  package var operations: [APIOperation] = []
  /// Webhooks and callbacks. The server sends these, so they yield only models. `path` holds their key.
  var incomingOperations: [APIOperation] = []
  /// Every schema with a name: the root document's in its order, then those that other files supply.
  var namedSchemas: [Schema] = []
  /// Every schema of a spec that has a `$dynamicRef`, whose meaning can depend on any of them. Otherwise empty.
  var dynamicallyScopedSchemas: [Schema] = []
  /// The schemas whose `items` is a list of schemas.
  var schemasWithItemLists: [Schema] = []
  package var securitySchemes: [SecurityScheme] = []
  /// Where each reference leads, by the identity of its text node.
  var referenceTargets: [ObjectIdentifier: Node] = [:]
}

/// A base URL for the API's operations.
package struct Server {
  package struct Variable {
    package let name: String
    package var defaultValue: String
    package var allowedValues: [String] = []
    var description: String?
  }

  /// May be relative, and may hold `{variable}` placeholders.
  package let url: String
  let location: SourceLocation
  var description: String?
  package var variables: [Variable] = []
}

/// One way of presenting credentials.
package struct SecurityScheme {
  package enum Kind {
    case basic
    /// HTTP bearer, OAuth2 and OpenID Connect.
    case bearer
    /// Any other HTTP scheme, by the word that goes before the token.
    case http(scheme: String)
    case apiKey(name: String, place: Parameter.Place)
  }

  package let name: String
  package let kind: Kind
  let location: SourceLocation
  var description: String?
  /// An OAuth2 flow's token endpoint.
  var tokenURL: String?
  package var flows: [OAuth2Flow] = []
}
