/// Prints the client methods of a call: the async one, and any twin that takes a callback.
struct MethodEmitter {
  private let call: Call
  private let operation: OperationModel
  /// The client or one of its groups.
  private let owner: String
  private let hasCallback: Bool
  private let out: SourcePrinter

  private let parameters: [String]
  private let arguments: [String]
  private let outputType: String
  /// The start of the expression that sends the request, up to its arguments.
  private let sending: String

  init(call: Call, operation: OperationModel, sdk: SDKModel, out: SourcePrinter) {
    self.call = call
    self.operation = operation
    self.out = out
    owner = sdk.client.name + (operation.group.map { "." + $0.typeName } ?? "")
    hasCallback = sdk.hasCallbacks

    let requestName = sdk.types[call.request].qualifiedName
    parameters = call.arguments.map { $0.parameter(ofType: $0.referenceInClient) }
    arguments = call.arguments.map { "\($0.label): \($0.label.escaped)" }
    outputType = call.output.source(requestName: requestName) { call.output.referenceInClient ?? $0.reference }
    sending = (operation.group == nil ? "_send" : "_client._send") + "(\(requestName)("
  }

  func emit() {
    out.gap()
    out.block("nonisolated extension \(owner)") {
      emitAsyncMethod()
      if hasCallback {
        out.gap()
        emitCallbackMethod()
      }
    }
  }

  private var head: String { "\(out.access)func \(call.function.escaped)(" }

  /// Has a public method compiled where it is called. An app calls few of them, and the compiler would keep them all.
  private func emitPlacement() {
    if out.isPublic {
      out.line("@_alwaysEmitIntoClient")
    }
  }

  private func emitAsyncMethod() {
    out.doc(
      operation.summary,
      operation.description,
      call.variant.map(DocSentences.variant),
      "`\(operation.method) \(operation.path)`",
      call.parameterDocs)
    out.deprecation(if: operation.isDeprecated)
    if call.isResultDiscardable {
      out.line("@discardableResult")
    }
    emitPlacement()

    let result = outputType == "Void" ? "" : " -> \(outputType)"
    out.block(head, parameters, ") async throws(RetrieverError)" + result) {
      out.list("try await " + sending, arguments, "))")
    }
  }

  private func emitCallbackMethod() {
    out.doc("Starts `\(call.function)` at once, and runs `completion` on the response queue.")
    out.deprecation(if: operation.isDeprecated)
    out.line("@discardableResult")
    emitPlacement()

    let completion = "completion: @escaping CallCompletion<\(outputType)>"
    out.block(head, parameters + [completion], ") -> CallTask") {
      out.list(sending, arguments, "), completion: completion)")
    }
  }
}
