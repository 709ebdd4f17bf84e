/// Collects the deviations of one reply, and passes each to the client's hook.
///
/// A stream keeps adding to it after its call has returned.
final class DeviationLog: Sendable {
  typealias Hook = @Sendable (RetrieverDeviation) -> Void

  private struct State {
    var repairs: [RetrieverDeviation] = []
    var eventNumber: Int?
  }

  let options: DecodingOptions
  private let operation: String
  private let state: Locked<State> = .init(State())

  init(operation: String, options: DecodingOptions) {
    self.operation = operation
    self.options = options
  }

  /// The repairs that have been reported so far.
  var repairs: [RetrieverDeviation] { options.decoding.repairs ? state.current.repairs : [] }

  /// How many more repairs would be reported, counting the report that stands for the rest.
  private var room: Int { RetrieverDeviation.reportLimit + 1 - repairs.count }

  /// Has the reports that follow name this event of a stream.
  func beginEvent(number: Int) {
    state.withLock { $0.eventNumber = number }
  }

  func addRepair(at path: String, reason: String, outcome: RetrieverDeviation.Outcome) {
    guard room > 0 else { return }

    let report = room == 1 ? truncation : deviation(at: path, reason: reason, outcome: outcome)
    state.withLock { $0.repairs.append(report) }
    options.onDeviation?(report)
  }

  /// A reply fails only once, so a failure is reported whatever came before it.
  ///
  /// A stream can also fail between events, and then the report names none.
  func addFailure(at path: String, reason: String, isInEvent: Bool) {
    if !isInEvent {
      state.withLock { $0.eventNumber = nil }
    }
    options.onDeviation?(deviation(at: path, reason: reason, outcome: .failed))
  }

  private var truncation: RetrieverDeviation {
    let reason = "the reply needs more than \(RetrieverDeviation.reportLimit) repairs, and the rest are not reported"
    return RetrieverDeviation(operation: operation, path: "$", reason: reason, outcome: .truncated)
  }

  private func deviation(at path: String, reason: String, outcome: RetrieverDeviation.Outcome) -> RetrieverDeviation {
    let event = state.current.eventNumber.map { "event \($0): " } ?? ""
    return RetrieverDeviation(operation: operation, path: path, reason: event + reason, outcome: outcome)
  }
}
