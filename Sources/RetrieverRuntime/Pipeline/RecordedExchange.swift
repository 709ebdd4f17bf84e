/// A request as the transport was given it, after all behaviors and credentials, and the reply if one came.
struct RecordedExchange: Sendable {
  /// The kinds of reply that refuse a write. A 404 or a 409 is none, since it means that the data had changed.
  private static let plainRefusals: Set<RetrieverError.Kind> = [.invalidRequest, .invalidCredentials, .rateLimited]

  let request: TransportRequest
  var response: TransportResponse?
  /// Whether an earlier attempt of the same call may have changed the server's data.
  private let followsPossibleChange: Bool

  init(request: TransportRequest, after previous: RecordedExchange?) {
    self.request = request
    followsPossibleChange = previous?.mayHaveChangedData ?? false
  }

  /// False only if the server refused every attempt at a write. It may have acted on one whose reply was lost.
  var mayHaveChangedData: Bool {
    guard let response, !followsPossibleChange else { return true }
    return response.redirects.followsWrite || !Self.plainRefusals.contains(.forStatus(response.status))
  }
}

// These are not inlined, since their copies would take room in the memory of every waiting call.
extension Locked where Value == RecordedExchange? {
  @inline(never)
  func record(_ request: TransportRequest) {
    withLock { $0 = RecordedExchange(request: request, after: $0) }
  }

  @inline(never)
  func record(_ response: TransportResponse) {
    withLock { $0?.response = response }
  }
}

extension UntypedCallPlan {
  /// Has the call keep its latest exchange in the returned box, which stays empty if nothing reaches the transport.
  mutating func recordExchanges() -> Locked<RecordedExchange?> {
    let latest = latestExchange ?? Locked<RecordedExchange?>(nil)
    latestExchange = latest
    return latest
  }
}
