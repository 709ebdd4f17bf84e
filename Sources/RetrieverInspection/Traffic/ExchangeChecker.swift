import RetrieverGenerator

/// Compares the request and the reply of an entry with the operation that it is a call of.
struct ExchangeChecker {
  private static let successes: Range<Int> = 200..<300
  private static let interimStatuses: Range<Int> = 100..<200
  private static let redirectStatuses: Set<Int> = [301, 302, 303, 307, 308]
  private static let ok: Int = 200
  private static let notModified: Int = 304
  private static let statusesPerDigit: Int = 100

  let types: TypeCatalog
  let operation: OperationModel
  let entry: TrafficEntry

  /// Nil when the body cannot be judged.
  func requestDepartures() -> [Departure]? {
    let bodies = operation.calls.compactMap { call -> (payload: Payload, isRequired: Bool)? in
      guard case .body(let payload, let isRequired) = call.arguments.last?.destination else { return nil }
      return (payload, isRequired)
    }
    let sentType = entry.request.mediaType.mediaTypeEssence
    guard let body = bodies.first(where: { $0.payload.mediaType.mediaTypeEssence == sentType }) ?? bodies.first else {
      return []
    }

    guard entry.request.bytes?.isEmpty != true else {
      guard body.isRequired, body.payload.format == .json else { return [] }
      return [Departure(severity: .tolerated, message: "the body is missing", location: body.payload.location)]
    }
    return BodyChecker(types: types, payload: body.payload, isRequest: true).check(entry.request)?.map(\.harmless)
  }

  /// Nil when the body cannot be judged.
  func replyDepartures(status: Int) -> [Departure]? {
    guard !Self.interimStatuses.contains(status) else { return [] }
    // The SDK reads the reply of the redirect's target, which is another entry.
    guard !Self.redirectStatuses.contains(status) else { return nil }
    if status == Self.notModified {
      // A browser writes its cached body into the entry.
      return entry.reply.bytes?.isEmpty == false ? replyDepartures(status: Self.ok) : []
    }

    let call = answeredCall
    let isSuccess = Self.successes.contains(status)
    let cases = isSuccess ? call.output.replies : call.failures?.members ?? []
    if let documented = cases.first(where: { Self.status($0.status, covers: status) }) {
      let departures = checkReply(as: documented.payload)
      return isSuccess ? departures : departures?.map(\.harmless)
    }

    // With no other success, `default` describes every status, though the SDK reads only the successful ones with it.
    guard call.output.replies.last?.status != .fallback else { return [] }
    return isSuccess ? checkUndocumentedSuccess(of: call.output) : [undocumentedStatus(.tolerated)]
  }

  /// The call that asked for this reply, where the operation offers several kinds.
  private var answeredCall: Call {
    let receivedType = entry.reply.mediaType.mediaTypeEssence
    let byReply = operation.calls.first { call in
      call.output.replies.contains { $0.payload?.mediaType.mediaTypeEssence == receivedType }
    }
    return operation.calls.first { $0.accept != nil && $0.accept == entry.accept } ?? byReply ?? operation.calls[0]
  }

  /// The SDK reads it as the operation's result, unless that depends on the status.
  private func checkUndocumentedSuccess(of output: CallOutput) -> [Departure] {
    switch output.shape {
    case .cases: [undocumentedStatus(.failsCall)]
    case .void: [undocumentedStatus(.tolerated)]
    case .optional where entry.reply.bytes?.isEmpty == true: [undocumentedStatus(.tolerated)]
    case .value(let payload), .optional(let payload): [undocumentedStatus(.tolerated)] + (checkReply(as: payload) ?? [])
    }
  }

  private func checkReply(as payload: Payload?) -> [Departure]? {
    guard let payload else { return [] }
    return BodyChecker(types: types, payload: payload, isRequest: false).check(entry.reply)
  }

  private func undocumentedStatus(_ severity: Departure.Severity) -> Departure {
    Departure(severity: severity, message: "the spec does not document this status", location: operation.location)
  }

  private static func status(_ documented: Response.Status, covers code: Int) -> Bool {
    switch documented {
    case .exact(let exact): exact == code
    case .range(let digit): digit == code / statusesPerDigit
    case .fallback: true
    }
  }
}
