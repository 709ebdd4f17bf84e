import Foundation
import RetrieverCommandCore
import RetrieverGenerator

/// `retriever init`.
struct InitCommand: Command {
  static let name: String = "init"
  static let synopsis: String = "SPEC --name NAME --output DIR [--retriever PATH-OR-URL]"
  static let summary: String = "writes a package with the spec's SDK, its mocks and a first test"
  static let options: [Option] = [sdkName, output, retriever]

  private static let sdkName: Option = .init(
    "--name", "NAME", help: "Shop gives the modules ShopAPI and ShopMocks, and the client ShopClient")
  private static let output: Option = .init("--output", "DIR", help: "the package's folder; no file is overwritten")
  private static let retriever: Option = .init(
    "--retriever", "PATH-OR-URL", help: "where the package finds Retriever; by default, where this command was built")

  private let spec: String
  private let template: PackageTemplate
  private let folder: String
  private let retrieverLocation: String?

  init(_ arguments: Arguments) throws(UsageError) {
    spec = try arguments.onlySpec()
    template = PackageTemplate(name: try arguments.requiredValue(of: Self.sdkName))
    folder = try arguments.requiredValue(of: Self.output)
    retrieverLocation = arguments.value(of: Self.retriever)

    guard template.name.isIdentifier else {
      throw UsageError("--name needs a name made of letters, digits and underscores, such as Shop")
    }
  }

  func run() -> Outcome {
    let copy: SpecCopy
    do {
      copy = try SpecCopy(of: spec, module: template.sdkModule, in: path(of: template.sdkFolder))
    } catch {
      return Outcome(status: .failure, messages: error.diagnostics.lines)
    }

    var outcome = Outcome(status: .success)
    do {
      try write(copy)
      outcome.messages = copy.warnings.lines
      outcome.output = "Wrote the package \(template.name). Run `swift test` in \(AbsolutePath(folder).text)\n"
    } catch {
      outcome.fail(with: error)
    }
    return outcome
  }

  private func write(_ copy: SpecCopy) throws(FileError) {
    let dependency = try RetrieverDependency(location: retrieverLocation, packageFolder: folder)
    var changes = template.files(dependency: dependency).map(change) + copy.files
    if let taken = changes.first(where: { FileManager.default.hasItem(at: $0.path) }) {
      throw FileError("\(taken.path) exists, and `init` overwrites nothing; choose another --output")
    }

    // The package does not need this one, so a repository's own may stay.
    let ignoreList = change(writing: PackageTemplate.ignoreList)
    if !FileManager.default.hasItem(at: ignoreList.path) {
      changes.append(ignoreList)
    }
    try FileTransaction.apply(changes)
  }

  private func change(writing file: PackageTemplate.File) -> FileChange {
    FileChange(path: path(of: file.path), contents: Data(file.text.utf8))
  }

  private func path(of item: String) -> String {
    LexicalPath.normalised("\(folder)/\(item)")
  }
}
