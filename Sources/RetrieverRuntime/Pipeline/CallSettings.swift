import Foundation

/// What holds for all of a pipeline's calls, unless a call's options say otherwise.
///
/// Each property means what the one of the same name does in a client's configuration. It is a class so that handing it
/// to a call copies nothing.
final class CallSettings: Sendable {
  let services: CallContext.Services
  let behaviors: [any RequestBehavior]
  let responseQueue: DispatchQueue?
  let headers: HTTPHeaders
  let retry: RetryPolicy
  let timeout: Duration
  let deadline: Duration?
  let maximumResponseSize: Int
  let decodingOptions: DecodingOptions
  /// Serves every reply that can have no repair and that no hook hears of, since such a log stays empty.
  private let silentLog: DeviationLog?

  init(
    transport: any HTTPTransport, behaviors: [any RequestBehavior], responseQueue: DispatchQueue?, headers: HTTPHeaders,
    retry: RetryPolicy, timeout: Duration, deadline: Duration?, maximumResponseSize: Int, clock: any RetrieverClock,
    decodingOptions: DecodingOptions
  ) {
    services = CallContext.Services(transport: transport, clock: clock)
    self.behaviors = behaviors
    self.responseQueue = responseQueue
    self.headers = headers
    self.retry = retry
    self.timeout = timeout
    self.deadline = deadline
    self.maximumResponseSize = maximumResponseSize
    self.decodingOptions = decodingOptions
    silentLog =
      decodingOptions.decoding.repairs ? nil : DeviationLog(operation: "", options: decodingOptions.unreported)
  }

  var transport: any HTTPTransport { services.transport }

  var clock: any RetrieverClock { services.clock }

  /// The log for one reply. Unless `isReported`, the client's hook hears nothing from it.
  func deviationLog(operation: String, isReported: Bool) -> DeviationLog {
    if isReported, decodingOptions.onDeviation != nil {
      return DeviationLog(operation: operation, options: decodingOptions)
    }
    return silentLog ?? DeviationLog(operation: operation, options: decodingOptions.unreported)
  }
}
