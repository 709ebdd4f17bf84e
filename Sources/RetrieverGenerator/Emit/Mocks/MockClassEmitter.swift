/// Prints the mock class, with the catalog of its operations.
struct MockClassEmitter {
  /// Operations are listed this many to an expression, since a long one is slow to type-check.
  private static let listLength: Int = 50

  let mocks: MockModel
  let out: SourcePrinter

  /// The position of the first operation in each list.
  private var listStarts: [Int] { Array(stride(from: 0, to: mocks.operations.count, by: Self.listLength)) }

  private var hasParameters: Bool { mocks.parameterSamples != nil }
  private var parametersType: String { "\(mocks.clientName).\(ClientModel.parametersTypeName)" }

  func emit() {
    out.doc("Stands in for the server of `\(mocks.clientName)`, with a stub for each operation.")
    out.type("final class", mocks.name, conformingTo: "APIMock") {
      out.line("\(out.access)let _core: _MockCore")
      emitInitializer()
      emitClientFactory()
      for group in mocks.groups {
        GroupEmitter(group: group, out: out).emitInMock()
      }
      emitCatalog()
    }
    if let samples = mocks.parameterSamples {
      emitSampleParameters(samples)
    }
    for start in listStarts {
      emitList(from: start)
    }
  }

  private func emitInitializer() {
    out.gap()
    out.doc("With `answersWithSamples`, a call that has no stub gets its operation's sample and does not fail.")
    out.block("\(out.access)init(answersWithSamples: Bool = false)") {
      out.line("_core = _MockCore(Self._catalog, answersWithSamples: answersWithSamples)")
    }
  }

  private func emitClientFactory() {
    let client = mocks.clientName
    var parameters = [
      "credentials: \(client).Credentials = .init()",
      "configure: (inout ClientConfiguration) -> Void = { _ in }",
    ]
    var leading = "baseURL: _core.baseURL"
    if hasParameters {
      parameters.insert("parameters: \(parametersType) = .sample", at: 0)
      leading += ", parameters: parameters"
    }

    out.gap()
    out.doc("A client whose calls go to this mock. It does not retry unless `configure` sets a policy.")
    out.block("\(out.access)func client(", parameters, ") -> \(client)") {
      out.line("\(client)(\(leading), credentials: credentials, configuration: _configuration(configure))")
    }
  }

  private func emitCatalog() {
    out.gap()
    out.line("\(out.access)static let _catalog: _MockCatalog = _MockCatalog(")
    out.indented {
      out.line("operations: [\(listStarts.map(listName).commaSeparated)],")
      out.line("basePaths: \(mocks.basePaths.literal),")
      out.line("hosts: \(mocks.hosts.literal)")
    }
    let parameters = hasParameters ? " parameters: .sample," : ""
    out.line(") { \(mocks.clientName)(baseURL: $0,\(parameters) configuration: $1) }")
  }

  private func emitSampleParameters(_ samples: [MockModel.ParameterSample]) {
    let arguments = samples.map { "\($0.label): _decodeSample(\($0.json.jsonLiteral))" }
    out.gap()
    out.block("nonisolated extension \(parametersType)") {
      out.doc("A value for each parameter that is required.")
      out.block("\(out.access)static var sample: Self") { out.list("Self(", arguments, ")") }
    }
  }

  private func emitList(from start: Int) {
    let rows = mocks.operations[start...].prefix(Self.listLength).map { calls in
      "[" + calls.map { $0.requestName + "._mock" }.commaSeparated + "]"
    }
    out.gap()
    out.block("private nonisolated var \(listName(from: start)): [[_MockedCall]]") { out.list("[", rows, "]") }
  }

  private func listName(from start: Int) -> String { "_operations\(start)" }
}
