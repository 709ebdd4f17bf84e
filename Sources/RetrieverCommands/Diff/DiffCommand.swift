import RetrieverCommandCore
import RetrieverGenerator
import RetrieverInspection

/// `retriever diff`.
struct DiffCommand: Command {
  static let name: String = "diff"
  static let synopsis: String = "OLD NEW [--config FILE] [--json | --markdown]"
  static let summary: String = "tells what a new spec breaks; any file may be given as REVISION:path"
  static let options: [Option] = [.module, configuration, newConfiguration, json, markdown]

  private static let configuration: Option = .init("--config", "FILE", help: "the retriever.json of both specs")
  private static let newConfiguration: Option = .init("--new-config", "FILE", help: "another one for the new spec")
  private static let json: Option = .init("--json", help: "prints a JSON list")
  private static let markdown: Option = .init("--markdown", help: "prints Markdown, for a pull request")

  private let arguments: Arguments
  private let module: String

  init(_ arguments: Arguments) throws(UsageError) {
    guard arguments.operands.count == 2 else {
      throw UsageError("`diff` takes two specs, the old and the new, but got \(arguments.operands.count)")
    }
    guard !(arguments.has(Self.json) && arguments.has(Self.markdown)) else {
      throw UsageError("--json and --markdown cannot go together")
    }

    self.arguments = arguments
    module = try SpecInput.module(in: arguments)
  }

  func run() -> Outcome {
    let oldSpec = VersionedFile(arguments.operands[0])
    let newSpec = VersionedFile(arguments.operands[1])
    let settings = arguments.value(of: Self.configuration)
    let old = load(oldSpec, configuration: settings)
    let new = load(newSpec, configuration: arguments.value(of: Self.newConfiguration) ?? settings)

    guard var report = new.generator.changes(since: old.generator) else {
      return Outcome(status: .failure, messages: old.errors == new.errors ? old.errors : old.errors + new.errors)
    }
    report.oldPathPrefix = oldSpec.prefix
    report.newPathPrefix = newSpec.prefix
    return Outcome(status: report.breaksAnything ? .mismatch : .success, output: text(of: report))
  }

  /// Warnings are left to `check`.
  private func load(_ spec: VersionedFile, configuration: String?) -> (generator: Generator, errors: String) {
    let generator = Generator(spec: spec.path, module: module, configuration: configuration) { path in
      guard path == configuration else { return try spec.read(path) }
      let file = VersionedFile(path)
      return try file.read(file.path)
    }

    let errors = generator.diagnostics.filter { $0.severity == .error }.map { error in
      let prefix = error.location.path == configuration ? "" : spec.prefix
      return "\(prefix)\(error)\n"
    }
    return (generator, errors.joined())
  }

  private func text(of report: ChangeReport) -> String {
    if arguments.has(Self.json) {
      return report.json
    }
    return arguments.has(Self.markdown) ? report.markdown : report.text
  }
}
