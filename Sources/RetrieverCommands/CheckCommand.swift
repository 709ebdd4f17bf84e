import RetrieverCommandCore
import RetrieverInspection

/// `retriever check`.
struct CheckCommand: Command {
  static let name: String = "check"
  static let synopsis: String = "SPEC [--config FILE] [--verbose] [--traffic FILE.har [--host HOST]]"
  static let summary: String = "prints the spec's errors and warnings, and where recorded traffic departs from it"
  static let options: [Option] = SpecInput.options + [traffic, host]
  private static let traffic: Option = .init(
    "--traffic", "FILE.har", help: "traffic to compare with the spec; exits 3 if it departs from it")
  private static let host: Option = .init("--host", "HOST", help: "the host in the traffic that is the API")

  private let input: SpecInput
  private let trafficPath: String?
  private let host: String?

  init(_ arguments: Arguments) throws(UsageError) {
    input = try SpecInput(arguments)
    trafficPath = arguments.value(of: Self.traffic)
    host = arguments.value(of: Self.host)
    guard host == nil || trafficPath != nil else { throw UsageError("--host needs --traffic") }
  }

  func run() -> Outcome {
    let generator = input.load()
    var outcome = input.outcome(of: generator)
    guard let trafficPath, generator.succeeded else { return outcome }

    do {
      let report = try generator.trafficReport(of: InputFiles().read(trafficPath), host: host)
      outcome.output = report.text
      outcome.status = report.hasDepartures ? .mismatch : .success
    } catch {
      outcome.fail(with: error as? FileError ?? FileError("\(trafficPath) cannot be checked: \(error)"))
    }
    return outcome
  }
}
