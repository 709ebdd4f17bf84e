import RetrieverGenerator

/// A command line that makes sense.
struct Arguments {
  enum Command: String {
    case generate, check, list
  }

  struct Misuse: Error {
    let message: String
  }

  static let usage: String = """
    usage: retriever generate SPEC --module NAME [--output DIR] [--mocks DIR] [--config FILE]
           retriever check SPEC [--config FILE] [--verbose]
           retriever list SPEC [--config FILE] [--json]

      generate   writes the SDK to --output and its mocks to --mocks; give either or both
      check      prints the spec's errors and warnings
      list       shows each operation and the Swift method that it becomes

      --module NAME   the module that the SDK is compiled in
      --config FILE   a retriever.json
      --verbose       prints every warning, where repeats would be summarised
      --quiet         prints errors only
      --json          lists as JSON

    """

  let command: Command
  let spec: String
  let module: String
  private var values: [String: [String]] = [:]
  private var flags: Set<String> = []

  var output: String? { values["--output"]?.last }
  var mocks: String? { values["--mocks"]?.last }
  var configuration: String? { values["--config"]?.last }
  /// Given by the plugins: the only files whose changes cause a rebuild, and so the only ones that may be read.
  var declaredInputs: [String]? { values["--declared-input"] }
  /// Given by the plugins: the configuration's `spec` key as it was when the build was planned.
  var declaredSpec: String? { values["--declared-spec"]?.last }
  var isVerbose: Bool { flags.contains("--verbose") }
  var isQuiet: Bool { flags.contains("--quiet") }
  var listsJSON: Bool { flags.contains("--json") }

  init(_ words: [String]) throws(Misuse) {
    guard let command = words.first.flatMap(Command.init) else {
      throw Misuse(message: words.first.map { "there is no command `\($0)`" } ?? "a command is missing")
    }
    let options: [String] =
      ["--config", "--module"]
      + (command == .generate ? ["--output", "--mocks", "--declared-input", "--declared-spec"] : [])
    var (rest, paths): (ArraySlice<String>, [String]) = (words.dropFirst(), [])
    while let word = rest.popFirst() {
      let pair: [String] = word.split(separator: "=", maxSplits: 1).map(String.init)
      if let name = pair.first, options.contains(name) {
        guard let value = pair.count == 2 ? pair[1] : rest.popFirst(), !value.hasPrefix("--"), !value.isEmpty else {
          throw Misuse(message: "\(name) needs a value")
        }
        values[name, default: []].append(value)
      } else if word == "--verbose" || word == "--quiet" || (word == "--json" && command == .list) {
        flags.insert(word)
      } else if word.hasPrefix("-") {
        throw Misuse(message: "`\(command)` has no option \(word)")
      } else {
        paths.append(word)
      }
    }
    guard paths.count == 1 else { throw Misuse(message: "`\(command)` takes one spec, but got \(paths.count)") }
    guard let module = values["--module"]?.last ?? (command == .generate ? nil : "GeneratedAPI"), module.isIdentifier
    else {
      throw Misuse(message: "--module needs a module's name, made of letters, digits and underscores")
    }
    (self.command, spec, self.module) = (command, paths[0], module)
    if command == .generate && output == nil && mocks == nil {
      throw Misuse(message: "`generate` needs --output or --mocks")
    }
  }
}
