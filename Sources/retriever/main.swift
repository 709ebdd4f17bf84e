import Foundation
import RetrieverGenerator

func stop(status: Int32, _ message: String) -> Never {
  FileHandle.standardError.write(Data(message.utf8))
  exit(status)
}

let words: [String] = Array(CommandLine.arguments.dropFirst())
if words.contains("--help") || words.contains("-h") || words == ["help"] {
  print(Arguments.usage, terminator: "")
  exit(0)
}

let arguments: Arguments
do {
  arguments = try Arguments(words)
} catch {
  stop(status: 2, "retriever: error: \(error.message)\n\n\(Arguments.usage)")
}

let generator: Generator = Generator(
  spec: arguments.spec, module: arguments.module, configuration: arguments.configuration,
  readFile: InputFiles(declared: arguments.declaredInputs).read)
let report: String = (arguments.isVerbose ? generator.allDiagnostics : generator.diagnostics)
  .filter { !arguments.isQuiet || $0.severity == .error }
  .map { "\($0)\n" }
  .joined()
let isPlanOutdated: Bool = arguments.declaredInputs != nil && generator.configuredSpec != arguments.declaredSpec
// A configuration that cannot be read has no keys, and the report says why.
if isPlanOutdated, generator.succeeded || generator.configuredSpec != nil, let file = arguments.configuration {
  stop(status: 1, "\(file):1:1: error: \"spec\" has changed since the build was planned; \(InputFiles.howToReplan)\n")
}
guard generator.succeeded else { stop(status: 1, report) }

switch arguments.command {
case .check: break
case .list: print(generator.listing(asJSON: arguments.listsJSON), terminator: "")
case .generate:
  do {
    if let folder = arguments.output { try write(generator.sdkFiles(), to: folder) }
    if let folder = arguments.mocks { try write(generator.mockFiles(), to: folder) }
  } catch {
    stop(status: 1, "\(report)retriever: error: \(error)\n")
  }
}
stop(status: 0, report)
