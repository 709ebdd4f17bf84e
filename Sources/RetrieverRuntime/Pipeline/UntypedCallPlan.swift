import Foundation

/// One call, described apart from how it is run, and with the type of its value erased.
///
/// The pipeline and the cache work on this. Generic over an SDK's types they could not be specialised, and would look
/// up a type at nearly every step.
struct UntypedCallPlan: Sendable {
  var operation: APIOperation
  @Indirect var options: CallOptions
  var delivery: BodyDelivery
  /// The operation's own server, which takes the place of the environment's base URL.
  var baseURL: URL?
  /// Statuses outside 2xx that go to `decode` and not to an error, such as 304.
  var acceptedStatuses: Set<Int> = []
  /// Whether a redirect that the options stop at goes to `decode`, and not to an error.
  var returnsRedirects: Bool = false
  /// Where the transport stage notes what it sent and received, if a cache wants to know.
  var latestExchange: Locked<RecordedExchange?>?
  /// Gives the body to read in place of a stream's own.
  var replaceStream: (@Sendable (TransportResponse) -> ResponseBody)?
  /// Makes the request for a base URL.
  var encode: @Sendable (URL) throws -> TransportRequest
  /// Returns a value of `valueType`, as must any closure that takes its place.
  var decode: @Sendable (TransportResponse) throws -> any Sendable
  let valueType: any Sendable.Type

  /// The options stay where they are, as most calls have only their client's.
  init<Value: Sendable>(
    operation: APIOperation,
    sharing options: Indirect<CallOptions>,
    delivery: BodyDelivery = .collect,
    baseURL: URL? = nil,
    encode: @escaping @Sendable (URL) throws -> TransportRequest,
    decode: @escaping @Sendable (TransportResponse) throws -> Value
  ) {
    self.operation = operation
    _options = options
    self.delivery = delivery
    self.baseURL = baseURL
    self.encode = encode
    self.decode = { try decode($0) }
    valueType = Value.self
  }
}

/// What happens to the body of a successful reply. The body of a failing reply is always collected.
package enum BodyDelivery: Sendable {
  case collect
  case stream
  case file(URL)

  /// Whether the body is passed on as it arrives, to the caller or to a file, and so can be read only once.
  var isStreaming: Bool {
    guard case .collect = self else { return true }
    return false
  }

  var isFile: Bool {
    guard case .file = self else { return false }
    return true
  }
}
