/// Runs the stages, from a spec's bytes to source text. It reads files only through `readFile`, and writes none.
package struct Generator {
  private static let bytesPerMegabyte: Int = 1 << 20
  package static let largestFileSize: Int = Limits.fileMegabytes * bytesPerMegabyte
  package static let latestEdition: Int = Edition.latest.rawValue

  /// The problems found, with repeats of one warning summarised.
  package let diagnostics: [Diagnostic]
  package let allDiagnostics: [Diagnostic]
  /// The configuration's `spec` key, which only the plugins act on.
  package let configuredSpec: String?
  package let layout: FileLayout
  /// Nil after an error.
  package let plan: SDKPlan?
  /// Nil if the spec could not be read.
  package let api: APIDescription?
  package let settings: Configuration

  /// Without a `layout`, it is the edition's own.
  package init(
    spec: String, module: String, configuration: String? = nil, layout: FileLayout? = nil,
    readFile: (String) throws -> [UInt8]
  ) {
    let diagnostics = Diagnostics()
    let settings = configuration.flatMap { Self.readConfiguration(at: $0, with: readFile, diagnostics: diagnostics) }
    let edition = settings?.edition ?? .first
    let layout = layout ?? FileLayout(defaultFor: edition)
    let hashMeaning: HashMeaning = edition == .first ? .wholeFile : .enclosingSchema
    let api = SpecLoader.load(path: spec, hashMeans: hashMeaning, readFile: readFile, diagnostics: diagnostics)
    let plan = api.map { api in
      let planner = Planner(
        api: api, module: module, configuration: settings ?? Configuration(), layout: layout, diagnostics: diagnostics)
      return onLargeStack { planner.plan() }
    }

    configuredSpec = settings?.spec
    self.api = api
    self.settings = settings ?? Configuration()
    self.layout = layout
    self.plan = diagnostics.hasErrors ? nil : plan
    self.diagnostics = diagnostics.summarised
    allDiagnostics = diagnostics.all
  }

  package var succeeded: Bool { plan != nil }

  package func sdkFiles() -> [GeneratedFile] {
    guard let plan else { return [] }
    return onLargeStack { SDKEmitter(sdk: plan.model).files() }
  }

  package func mockFiles() -> [GeneratedFile] {
    guard let plan else { return [] }
    return onLargeStack { MocksEmitter(mocks: MockPlanner(plan: plan).model()).files() }
  }

  private static func readConfiguration(
    at path: String, with readFile: (String) throws -> [UInt8], diagnostics: Diagnostics
  ) -> Configuration? {
    do {
      let root = DocumentParser.parse(try readFile(path), path: path, diagnostics: diagnostics)
      return root.map(ConfigurationReader(diagnostics: diagnostics).read)
    } catch {
      diagnostics.error("\(error)", at: SourceLocation(path: path))
      return nil
    }
  }
}
