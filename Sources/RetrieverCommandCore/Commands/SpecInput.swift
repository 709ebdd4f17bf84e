import RetrieverGenerator

/// What the commands that read one spec share: the spec, its configuration, and which of their problems to show.
package struct SpecInput {
  package static let options: [Option] = [.module, .configuration, .verbose, .quiet]
  private static let defaultModule: String = "GeneratedAPI"

  let configuration: String?
  private let spec: String
  let module: String
  private let isVerbose: Bool
  private let isQuiet: Bool

  package init(_ arguments: Arguments, requiresModule: Bool = false) throws(UsageError) {
    spec = try arguments.onlySpec()
    module = try Self.module(in: arguments, isRequired: requiresModule)
    configuration = arguments.value(of: .configuration)
    isVerbose = arguments.has(.verbose)
    isQuiet = arguments.has(.quiet)
  }

  package static func module(in arguments: Arguments, isRequired: Bool = false) throws(UsageError) -> String {
    let fallback = isRequired ? nil : defaultModule
    guard let module = arguments.value(of: .module) ?? fallback, module.isIdentifier else {
      throw UsageError("--module needs a module's name, made of letters, digits and underscores")
    }
    return module
  }

  package func load(from files: InputFiles = InputFiles(), layout: FileLayout? = nil) -> Generator {
    Generator(spec: spec, module: module, configuration: configuration, layout: layout, readFile: files.read)
  }

  /// Whether the spec could be used, and its problems, one to a line.
  package func outcome(of generator: Generator) -> Outcome {
    let diagnostics = isVerbose ? generator.allDiagnostics : generator.diagnostics
    let shown = isQuiet ? diagnostics.filter { $0.severity == .error } : diagnostics
    return Outcome(status: generator.succeeded ? .success : .failure, messages: shown.lines)
  }
}

extension Option {
  package static let module: Option = .init("--module", "NAME", help: "the module that the SDK is compiled in")
  fileprivate static let configuration: Option = .init("--config", "FILE", help: "a retriever.json")
  fileprivate static let verbose: Option = .init(
    "--verbose", help: "prints every warning, where repeats would be summarised")
  fileprivate static let quiet: Option = .init("--quiet", help: "prints errors only")
}

extension [Diagnostic] {
  /// As they are printed, one to a line.
  package var lines: String { map { "\($0)\n" }.joined() }
}
