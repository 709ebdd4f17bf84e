/// Prints the request type of a call.
struct RequestEmitter {
  /// The methods that `HTTPMethod` has a constant for.
  private static let namedMethods: Set<String> = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS", "TRACE"]

  let call: Call
  let operation: OperationModel
  let sdk: SDKModel
  let out: SourcePrinter

  func emit() {
    let request = sdk.types[call.request]
    out.gap()
    out.block("extension Requests") {
      out.doc("The arguments of `\(sdk.client.name).\(operation.memberPath(of: call))`.")
      out.type("struct", request.name, conformingTo: call.paging == nil ? "APIRequest" : "PagedRequest") {
        emitOperation()
        emitTraits()
        emitArguments()
        RequestEncodingEmitter(call: call, operation: operation, clientName: sdk.client.name, out: out).emit()

        let replies = ReplyEmitter(call: call, types: sdk.types, out: out)
        replies.emitOutput()
        if let paging = call.paging {
          PagingEmitter(paging: paging, out: out).emit()
        }
        replies.emitFailure()
        replies.emitHeaders()

        TypeEmitter(types: sdk.types, out: out).emitTypes(nestedIn: request)
      }
    }
  }

  /// The property is computed, since a stored constant takes longer to compile.
  private func emitOperation() {
    let isNamed = Self.namedMethods.contains(operation.method)
    let method = isNamed ? "." + operation.method.lowercased() : "HTTPMethod(rawValue: \(operation.method.literal))"

    var arguments = [operation.id.literal, method, operation.path.literal]
    if !operation.security.isEmpty {
      arguments.append("security: [\(operation.security.map(\.literal).commaSeparated)]")
    }
    if !operation.tags.isEmpty {
      arguments.append("tags: \(operation.tags.literal)")
    }
    out.list("\(out.access)static var operation: APIOperation { APIOperation(", arguments, ") }")
  }

  private func emitTraits() {
    var traits = [String]()
    if call.output.isStream {
      traits.append("streams: true")
    }
    if let url = operation.serverURL {
      traits.append("server: \(url.literal)")
    }

    guard !traits.isEmpty else { return }
    out.list("\(out.access)static let _traits: _RequestTraits = _RequestTraits(", traits, ")")
  }

  private func emitArguments() {
    out.gap()
    for argument in call.arguments {
      out.doc(argument.docLines.joined(separator: "\n"), destination(of: argument))
      out.line("\(out.access)var \(argument.label.escaped): \(argument.reference.source)")
    }

    out.gap()
    out.doc("Creates a request for `\(operation.method) \(operation.path)`.", call.parameterDocs)
    out.block("\(out.access)init(", call.arguments.map { $0.parameter(ofType: $0.reference) }, ")") {
      for argument in call.arguments {
        out.line("self.\(argument.label.escaped) = \(argument.label.escaped)")
      }
    }
  }

  private func destination(of argument: Argument) -> String {
    switch argument.destination {
    case .parameter(let parameter): "Sent as the \(parameter.place.rawValue) parameter `\(parameter.name)`."
    case .body(let payload, _): "Sent as the body, in `\(payload.mediaType)`."
    }
  }
}
