/// Prints the mock of an SDK, and the samples of its models and requests.
struct MocksEmitter {
  /// Operations are listed this many to an expression, since a long one is slow to type-check.
  private static let listLength: Int = 50

  private let plan: SDKPlan
  private let speller: TypeSpeller
  private let access: String

  init(plan: SDKPlan) {
    self.plan = plan
    speller = TypeSpeller(plan)
    access = plan.accessLevel == .internal ? "" : plan.accessLevel.rawValue + " "
  }

  func files() -> [GeneratedFile] {
    let mocks: MockPlan = MockPlan(plan)
    let set: FileSet = FileSet(prefix: "Mock", count: 8)
    for model in mocks.models {
      let name: String = speller.spell(model.declaration)
      let sample: String = "\(access)static var sample: Self { _decodeSample(\(model.json.jsonLiteral)) }"
      set.printer(for: name).line("nonisolated extension \(name) { \(sample) }")
    }
    for mocked in mocks.operations.joined() { print(mocked, to: set.printer(for: mocked.call.function)) }
    let main: SourcePrinter = SourcePrinter()
    printMock(mocks, to: main)
    return [GeneratedFile(name: "Mock.swift", imports: imports, body: main)] + set.files(imports: imports)
  }

  /// Exported, so that a test needs to import only the mocks, and so that no file is warned of an unused public import.
  private var imports: [String] {
    let sdk: String = plan.accessLevel == .internal ? "@testable import" : "@_exported public import"
    let testing: String = plan.accessLevel == .internal ? "import" : "@_exported public import"
    return ["\(sdk) \(plan.module)", "\(testing) RetrieverTesting"] + plan.imports.map { "import \($0)" }
  }

  private func print(_ mocked: MockPlan.MockedCall, to out: SourcePrinter) {
    let request: String = speller.spell(mocked.call.request)
    let arguments: [String] = mocked.call.arguments.map {
      "\($0.label): $0.\($0.type.isOptional ? "optional" : "required")()"
    }
    out.gap()
    out.block("nonisolated extension \(plan.mockName)") {
      out.doc("Stubs and records `\(mocked.operation.method) \(mocked.operation.path)`.", mocked.call.variantNote)
      out.line("\(access)var \(mocked.call.function.escaped): Stub<\(request)> { Stub(_core: _core) }")
    }
    out.block("nonisolated extension \(request)") {
      if mocked.hasSampleRequest { out.line("\(access)static var sample: Self { _mock.sample() }") }
      out.block("static var _mock: _MockedCall") {
        out.block("_MockedCall(\(mocked.blueprint.jsonLiteral))", opening: arguments.isEmpty ? " { _ in" : " {") {
          out.list(arguments.isEmpty ? "Self(" : "try Self(", arguments, ")")
        }
      }
    }
  }

  private func printMock(_ mocks: MockPlan, to out: SourcePrinter) {
    let client: String = plan.clientName
    let starts: [Int] = Array(stride(from: 0, to: mocks.operations.count, by: Self.listLength))
    out.doc("Stands in for the server of `\(client)`, with a stub for each operation.")
    out.block("\(access)nonisolated final class \(plan.mockName): APIMock") {
      out.line("\(access)let _core: _MockCore")
      out.gap()
      out.doc("With `answersWithSamples`, a call that has no stub gets its operation's sample and does not fail.")
      out.block("\(access)init(answersWithSamples: Bool = false)") {
        out.line("_core = _MockCore(Self._catalog, answersWithSamples: answersWithSamples)")
      }
      out.gap()
      out.doc("A client whose calls go to this mock. It does not retry unless `configure` sets a policy.")
      let parameters: [String] = [
        "credentials: \(client).Credentials = .init()", "configure: (inout ClientConfiguration) -> Void = { _ in }",
      ]
      out.block("\(access)func client(", parameters, ") -> \(client)") {
        out.line(
          "\(client)(baseURL: _core.baseURL, credentials: credentials, configuration: _configuration(configure))")
      }
      out.gap()
      out.line("\(access)static let _catalog: _MockCatalog = _MockCatalog(")
      out.line("  operations: [\(starts.map { "_operations\($0)" }.joined(separator: ", "))],")
      out.line("  basePaths: \(mocks.basePaths.literal)")
      out.line(") { \(client)(baseURL: $0, configuration: $1) }")
    }
    for start in starts {
      out.gap()
      out.block("private nonisolated var _operations\(start): [[_MockedCall]]") {
        let rows: [String] = mocks.operations[start...].prefix(Self.listLength).map { calls in
          "[" + calls.map { speller.spell($0.call.request) + "._mock" }.joined(separator: ", ") + "]"
        }
        out.list("[", rows, "]")
      }
    }
  }
}
