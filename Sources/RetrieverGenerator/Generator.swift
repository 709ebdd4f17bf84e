/// Runs the stages, from a spec's bytes to source text. It reads files only through `readFile`, and writes none.
package struct Generator {
  package static let largestFileSize: Int = Limits.fileMegabytes << 20

  /// The problems found, with repeats of one warning summarised.
  package let diagnostics: [Diagnostic]
  package let allDiagnostics: [Diagnostic]
  /// The configuration's `spec` key, which only the plugins act on.
  package let configuredSpec: String?
  /// Nil after an error.
  let plan: SDKPlan?

  package init(spec: String, module: String, configuration: String? = nil, readFile: (String) throws -> [UInt8]) {
    let diagnostics: Diagnostics = Diagnostics()
    let settings: Configuration? = configuration.flatMap { Self.read($0, readFile, diagnostics) }
    let plan: SDKPlan? = SpecLoader.load(path: spec, readFile: readFile, diagnostics: diagnostics).map { api in
      onLargeStack {
        Planner(api: api, module: module, configuration: settings ?? Configuration(), diagnostics: diagnostics).plan()
      }
    }
    configuredSpec = settings?.spec
    self.plan = diagnostics.hasErrors ? nil : plan
    self.diagnostics = diagnostics.summarised
    allDiagnostics = diagnostics.all
  }

  package var succeeded: Bool { plan != nil }

  package func sdkFiles() -> [GeneratedFile] {
    plan.map { plan in onLargeStack { SDKEmitter(plan: plan).files() } } ?? []
  }

  package func mockFiles() -> [GeneratedFile] {
    plan.map { plan in onLargeStack { MocksEmitter(plan: plan).files() } } ?? []
  }

  package func listing(asJSON: Bool) -> String {
    plan.map { asJSON ? OperationListing(plan: $0).json : OperationListing(plan: $0).text } ?? ""
  }

  private static func read(_ path: String, _ readFile: (String) throws -> [UInt8], _ diagnostics: Diagnostics)
    -> Configuration?
  {
    do {
      let root: Node? = DocumentParser.parse(try readFile(path), path: path, diagnostics: diagnostics)
      return root.map(ConfigurationReader(diagnostics: diagnostics).read)
    } catch {
      diagnostics.error("\(error)", at: SourceLocation(path: path))
      return nil
    }
  }
}
