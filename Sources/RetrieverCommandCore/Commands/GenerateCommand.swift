import RetrieverGenerator

/// `retriever generate`, which the plugins run too.
package struct GenerateCommand: Command {
  package static let name: String = "generate"
  package static let synopsis: String = "SPEC --module NAME [--output DIR] [--mocks DIR] [--config FILE] [--check]"
  package static let summary: String = "writes the SDK to --output and its mocks to --mocks; give either or both"
  package static let options: [Option] =
    [.output, .mocks, .layout, .check, .declaredInput, .declaredSpec] + SpecInput.options

  private let input: SpecInput
  private let sdkFolder: OutputFolder?
  private let mocksFolder: OutputFolder?
  private let layout: FileLayout?
  private let onlyChecks: Bool
  private let declaredInputs: [String]?
  private let declaredSpec: String?

  package init(_ arguments: Arguments) throws(UsageError) {
    input = try SpecInput(arguments, requiresModule: true)
    let module = input.module
    sdkFolder = arguments.value(of: .output).map { OutputFolder(path: $0, provenance: .sdk(module: module)) }
    mocksFolder = arguments.value(of: .mocks).map { OutputFolder(path: $0, provenance: .mocks(module: module)) }
    layout = try Self.layout(named: arguments.value(of: .layout))
    onlyChecks = arguments.has(.check)
    declaredInputs = arguments.allValues(of: .declaredInput)
    declaredSpec = arguments.value(of: .declaredSpec)

    guard sdkFolder != nil || mocksFolder != nil else { throw UsageError("`generate` needs --output or --mocks") }
  }

  package func run() -> Outcome {
    let generator = input.load(from: InputFiles(declared: declaredInputs), layout: layout)
    if let file = input.configuration, isBuildPlanOutdated(generator) {
      let message = #""spec" has changed since the build was planned; \#(InputFiles.howToReplan)"#
      return Outcome(status: .failure, messages: "\(file):1:1: error: \(message)\n")
    }

    var outcome = input.outcome(of: generator)
    guard generator.succeeded else { return outcome }

    do {
      let changes = try changes(toHoldOutputOf: generator)
      if !onlyChecks {
        try FileTransaction.apply(changes)
      } else if !changes.isEmpty {
        outcome.status = .mismatch
        outcome.messages += Self.report(on: changes)
      }
    } catch {
      outcome.fail(with: error)
    }
    return outcome
  }

  private func changes(toHoldOutputOf generator: Generator) throws(FileError) -> [FileChange] {
    let sdk = try sdkFolder?.changes(toHold: generator.sdkFiles(), layout: generator.layout) ?? []
    let mocks = try mocksFolder?.changes(toHold: generator.mockFiles(), layout: generator.layout) ?? []

    // Removals come first, since on macOS a leftover `DogId.swift` and a new `DogID.swift` are one file.
    let changes = sdk + mocks
    return changes.filter(\.isRemoval) + changes.filter { !$0.isRemoval }
  }

  private static func report(on changes: [FileChange]) -> String {
    let lines = changes.map { "  \($0.path) \($0.isRemoval ? "is no longer generated" : "is missing or differs")\n" }
    return "retriever: error: the generated code is out of date; run this again without --check\n" + lines.joined()
  }

  private static func layout(named name: String?) throws(UsageError) -> FileLayout? {
    guard let name else { return nil }
    guard let layout = FileLayout(rawValue: name) else { throw UsageError("--layout is `named` or `numbered`") }
    return layout
  }

  /// Whether the configuration names another spec than it did when a plugin planned the build. SwiftPM does not run
  /// a plugin again when only a file's text changes.
  private func isBuildPlanOutdated(_ generator: Generator) -> Bool {
    let isRunByPlugin = declaredInputs != nil
    // A configuration that cannot be read seems to have lost its key, but its own error is the one to show.
    let isSpecKeyKnown = generator.succeeded || generator.configuredSpec != nil
    return isRunByPlugin && isSpecKeyKnown && generator.configuredSpec != declaredSpec
  }
}

extension Option {
  fileprivate static let output: Option = .init("--output", "DIR", help: "the folder for the SDK")
  fileprivate static let mocks: Option = .init("--mocks", "DIR", help: "the folder for the mocks")
  fileprivate static let layout: Option = .init(
    "--layout", "NAME", help: "`named` or `numbered` files; by default numbered in edition 1, and named after it")
  fileprivate static let check: Option = .init(
    "--check", help: "writes nothing, and exits with 3 if the folders are out of date")

  /// Given by the plugins, once for each file whose changes cause a rebuild. No other file may be read.
  fileprivate static let declaredInput: Option = .init("--declared-input", "FILE", help: nil)
  /// Given by the plugins: the configuration's `spec` key as it was when the build was planned.
  fileprivate static let declaredSpec: Option = .init("--declared-spec", "PATH", help: nil)
}
