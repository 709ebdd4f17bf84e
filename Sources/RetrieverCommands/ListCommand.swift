import RetrieverCommandCore
import RetrieverInspection

/// `retriever list`.
struct ListCommand: Command {
  static let name: String = "list"
  static let synopsis: String = "SPEC [--config FILE] [--json]"
  static let summary: String = "shows each operation and the Swift method that it becomes"
  static let options: [Option] = SpecInput.options + [json]
  private static let json: Option = .init("--json", help: "lists as JSON")

  private let input: SpecInput
  private let listsJSON: Bool

  init(_ arguments: Arguments) throws(UsageError) {
    input = try SpecInput(arguments)
    listsJSON = arguments.has(Self.json)
  }

  func run() -> Outcome {
    let generator = input.load()
    var outcome = input.outcome(of: generator)
    if generator.succeeded {
      outcome.output = generator.listing(asJSON: listsJSON)
    }
    return outcome
  }
}
