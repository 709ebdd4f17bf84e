/// The client type, apart from its methods.
package struct ClientModel: Sendable {
  /// A member of `Servers`.
  package struct BaseURL: Sendable {
    package let name: String
    package let server: Server
    /// One for each of the server's variables.
    package let labels: [String]
  }

  /// A property of `Credentials`.
  package struct Credential: Sendable {
    package let name: String
    package let scheme: SecurityScheme
    package let endpoints: [OAuth2Endpoint]
  }

  /// A constant of `Credentials` that holds a URL of an OAuth 2 flow.
  package struct OAuth2Endpoint: Sendable {
    package let name: String
    package let url: String
    /// The argument or property of the runtime that takes it.
    package let use: String
  }

  /// A second name for a top-level type, for places where its own is hidden and the module's name cannot help.
  struct Alias: Sendable {
    let name: String
    let target: String
  }

  package static let parametersTypeName: String = "Parameters"

  package let name: String
  /// What the API is called in documentation.
  let title: String
  /// The spec's absolute servers. The first is the client's default.
  package let baseURLs: [BaseURL]
  /// The servers that have no host, such as `/api/v3`.
  package let relativeURLs: [BaseURL]
  package let credentials: [Credential]
  /// The values that are set once, for every operation that declares them.
  package let parameters: [Argument]
  let groups: [OperationGroup]
  let aliases: [Alias]
}
