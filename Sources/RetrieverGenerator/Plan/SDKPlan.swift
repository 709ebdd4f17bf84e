/// Everything that is to be generated, with every name and type decided.
struct SDKPlan {
  let module: String
  /// Gives `<name>Client` and `<name>Mock`.
  let name: String
  let accessLevel: AccessLevel
  /// Modules that hold the user's own types.
  let imports: [String]
  let title: String
  /// The top-level types. Each holds those nested in it.
  let models: [Declaration]
  /// The scope that holds the request types.
  let requests: Declaration
  /// In the spec's order.
  let operations: [PlannedOperation]
  let servers: [PlannedServer]
  let credentials: [PlannedCredential]

  var clientName: String { name + "Client" }
  var mockName: String { name + "Mock" }
}

enum AccessLevel: String {
  case `public`, `package`, `internal`
}

/// An absolute server. The first is the client's default.
struct PlannedServer {
  let name: String
  let server: Server
  /// One for each of the server's variables.
  let labels: [String]
}

struct PlannedCredential {
  let name: String
  let scheme: SecurityScheme
}
