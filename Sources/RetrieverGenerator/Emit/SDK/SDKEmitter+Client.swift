extension SDKEmitter {
  func emitClient(to out: SourcePrinter) {
    out.doc("A client for \(plan.title.isEmpty ? plan.name : plan.title), with a method for each operation.")
    out.block(header("struct", plan.clientName, "APIClient")) {
      out.line("\(access)var _core: _ClientCore")
      out.gap()
      let main: String? = plan.servers.first.map { "Servers.\($0.name.escaped)\($0.labels.isEmpty ? "" : "()")" }
      let parameters: [String] = [
        "baseURL: URL" + (main.map { " = " + $0 } ?? ""), "credentials: Credentials = Credentials()",
        "configuration: ClientConfiguration = ClientConfiguration()",
      ]
      out.block("\(access)init(", parameters, ")") {
        let arguments: [String] = [
          "baseURL: baseURL", "defaultURL: \(main ?? "nil")", "schemes: credentials._schemes",
          "configuration: configuration",
        ]
        out.list("_core = _ClientCore(", arguments, ")")
      }
      emitCredentials(to: out)
      emitServers(to: out)
    }
    out.gap()
    out.doc("A request type for each operation, for `send` and `response(for:)`.")
    out.line("\(access)nonisolated enum Requests {}")
    out.gap()
    for name in speller.aliased.sorted() { out.line("\(access)typealias _TopLevel\(name) = \(name)") }
    out.line("private typealias RuntimeFormat = _ThisSDKNeedsRuntimeFormat1RegenerateItOrUpdateRetriever")
  }

  func emitMethods(_ call: PlannedCall, of operation: PlannedOperation, to out: SourcePrinter) {
    let source: APIOperation = operation.source
    let name: String = call.function.escaped
    let parameters: [String] = parameters(of: call, in: speller.client)
    let output: String = outputType(of: call, in: speller.client)
    let arguments: [String] = call.arguments.map { "\($0.label): \($0.label.escaped)" }
    let send: String =
      "\(call.arguments.contains { $0.label == "send" } ? "self." : "")send(Requests.\(call.request.name)("
    out.gap()
    out.block("nonisolated extension \(plan.clientName)") {
      let summary: String? = source.summary == source.description ? nil : source.summary
      out.doc(
        summary, source.description, call.variantNote, "`\(source.method) \(source.path)`", Self.parameterNotes(call))
      if source.isDeprecated { out.line("@available(*, deprecated)") }
      if source.method != "GET" && output != "Void" { out.line("@discardableResult") }
      out.block(
        "\(access)func \(name)(", parameters,
        ") async throws(RetrieverError)" + (output == "Void" ? "" : " -> \(output)")
      ) {
        out.list("try await " + send, arguments, "))")
      }
      out.gap()
      out.doc("Starts `\(call.function)` at once, and runs `completion` on the response queue.")
      if source.isDeprecated { out.line("@available(*, deprecated)") }
      out.line("@discardableResult")
      out.block(
        "\(access)func \(name)(", parameters + ["completion: @escaping CallCompletion<\(output)>"], ") -> CallTask"
      ) {
        out.list(send, arguments, "), completion: completion)")
      }
    }
  }

  private static func parameterNotes(_ call: PlannedCall) -> String? {
    let notes: [String] = call.arguments.compactMap { argument in
      var lines: [String]
      switch argument.source {
      case .body(_, let body): lines = body.description?.commentLines ?? []
      case .parameter(let parameter):
        lines = parameter.description?.commentLines ?? []
        if let value = parameter.schema.defaultValue, !value.isNull {
          lines.append("The server's default is `\(value.jsonText)`.")
        }
        if parameter.isDeprecated { lines.append("Deprecated.") }
      }
      return lines.isEmpty ? nil : "- Parameter \(argument.label): " + lines.joined(separator: "\n  ")
    }
    return notes.isEmpty ? nil : notes.joined(separator: "\n")
  }

  private func emitCredentials(to out: SourcePrinter) {
    let types: [String] = plan.credentials.map {
      if case .basic = $0.scheme.kind { "BasicCredential?" } else { "TokenCredential?" }
    }
    out.gap()
    out.doc("One credential for each security scheme. Each goes only to the operations that ask for it.")
    out.block(header("struct", "Credentials", "Sendable")) {
      for (credential, type) in zip(plan.credentials, types) {
        out.doc(credential.scheme.description, credential.scheme.tokenURL.map { "Tokens come from `\($0)`." })
        out.line("\(access)var \(credential.name.escaped): \(type)")
      }
      out.gap()
      out.block("\(access)init(", zip(plan.credentials, types).map { "\($0.name): \($1) = nil" }, ")") {
        for credential in plan.credentials { out.line("self.\(credential.name.escaped) = \(credential.name.escaped)") }
      }
      out.gap()
      out.block("fileprivate var _schemes: [_SecurityScheme]") { out.list("[", plan.credentials.map(Self.scheme), "]") }
    }
  }

  private static func scheme(_ credential: PlannedCredential) -> String {
    let (name, value): (String, String) = (credential.scheme.name.literal, credential.name.escaped)
    switch credential.scheme.kind {
    case .basic: return ".basic(\(name), \(value))"
    case .bearer: return ".bearer(\(name), \(value))"
    case .http(let scheme): return ".http(\(name), scheme: \(scheme.literal), \(value))"
    case .apiKey(let key, let place): return ".apiKey(\(name), \(place.rawValue): \(key.literal), \(value))"
    }
  }

  private func emitServers(to out: SourcePrinter) {
    if plan.servers.isEmpty { return }
    out.gap()
    out.doc("The base URLs that the spec lists.")
    out.block("\(access)nonisolated enum Servers") {
      for planned in plan.servers {
        let (server, name): (Server, String) = (planned.server, planned.name.escaped)
        let variables: [(label: String, variable: Server.Variable)] = Array(zip(planned.labels, server.variables))
        let notes: [String?] = variables.map { label, variable in
          let choices: String = variable.allowedValues.isEmpty ? "" : " One of \(variable.allowedValues.literal)."
          return "- Parameter \(label): \(variable.description ?? "A part of the URL.")\(choices)"
        }
        out.gap()
        out.doc([server.description] + notes)
        guard !variables.isEmpty else {
          out.line("\(access)static let \(name): URL = _ClientCore.serverURL(\(server.url.literal))")
          continue
        }
        out.block(
          "\(access)static func \(name)(",
          variables.map { "\($0.label): String = \($0.variable.defaultValue.literal)" }, ") -> URL"
        ) {
          out.list(
            "_ClientCore.serverURL(\(server.url.literal), [",
            variables.map { "\($0.variable.name.literal): \($0.label.escaped)" }, "])")
        }
      }
    }
  }
}
