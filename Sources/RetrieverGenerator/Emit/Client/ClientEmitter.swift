/// Prints the client type, and the declarations that stand beside it.
struct ClientEmitter {
  let client: ClientModel
  let out: SourcePrinter

  func emit() {
    out.doc("A client for \(client.title), with a method for each operation.")
    out.type("struct", client.name, conformingTo: "APIClient") {
      out.line("\(out.access)var _core: _ClientCore")
      emitInitializer()
      ClientParametersEmitter(parameters: client.parameters, out: out).emit()
      CredentialsEmitter(credentials: client.credentials, out: out).emit()
      ServersEmitter(baseURLs: client.baseURLs, relativeURLs: client.relativeURLs, out: out).emit()
      for group in client.groups {
        GroupEmitter(group: group, out: out).emit(inClient: client.name)
      }
    }

    out.gap()
    out.doc("A request type for each operation, for `send` and `response(for:)`.")
    out.line("\(out.access)nonisolated enum Requests {}")

    out.gap()
    for alias in client.aliases {
      out.line("\(out.access)typealias \(alias.name) = \(alias.target)")
    }
    out.line("private typealias RuntimeFormat = _ThisSDKNeedsRuntimeFormat2RegenerateItOrUpdateRetriever")
  }

  private func emitInitializer() {
    var parameters = [
      defaultURL.map { "baseURL: URL = \($0)" } ?? "baseURL: URL",
      "credentials: Credentials = Credentials()",
      "configuration: ClientConfiguration = ClientConfiguration()",
    ]
    var arguments = [
      "baseURL: baseURL",
      "defaultURL: \(defaultURL ?? "nil")",
      "schemes: credentials._schemes",
      "configuration: configuration",
    ]
    if !client.parameters.isEmpty {
      let type = ClientModel.parametersTypeName
      let areAllOptional = client.parameters.allSatisfy(\.reference.type.isOptional)
      parameters.insert("parameters: \(type)" + (areAllOptional ? " = \(type)()" : ""), at: 1)
      arguments.append("parameters: parameters")
    }

    out.gap()
    out.doc("Creates a client for the server at `baseURL`.", noteOnRelativeServer)
    out.block("\(out.access)init(", parameters, ")") { out.list("_core = _ClientCore(", arguments, ")") }
  }

  private var noteOnRelativeServer: String? {
    guard client.baseURLs.isEmpty, let first = client.relativeURLs.first else { return nil }
    return "The spec's server is `\(first.server.url)`, which `Servers.\(first.name)` adds to a host."
  }

  /// An expression for the first server's URL.
  private var defaultURL: String? {
    guard let first = client.baseURLs.first else { return nil }
    let member = "Servers.\(first.name.escaped)"
    return first.labels.isEmpty ? member : member + "()"
  }
}
