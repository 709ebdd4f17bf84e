import Foundation
import RetrieverRuntime

/// Sends image requests: to the login's server through its pipeline, and to any other through one that holds no secret.
struct Downloader: Sendable {
  static let operationID: String = "downloadImage"

  let gate: DownloadGate
  private let server: LoginServer?
  private let plain: CallPipeline
  private let byteLimit: Int

  init(server: LoginServer?, configuration: ClientConfiguration, settings: ImageSettings) {
    self.server = server
    gate = DownloadGate(limit: settings.maximumConcurrentDownloads)
    byteLimit = settings.maximumByteCount
    // Built from the harmless parts, so that a setting added later does not reach other hosts by default.
    let harmless: ClientConfiguration = ClientConfiguration(
      transport: configuration.transport, retry: configuration.retry, timeout: configuration.timeout,
      deadline: configuration.deadline, maximumResponseSize: max(byteLimit, 1 << 20), clock: configuration.clock)
    // Every plan brings its own base URL.
    plain = CallPipeline(baseURL: URL(fileURLWithPath: "/"), configuration: harmless)
  }

  /// The reply is a success, or a 304 if there are `conditions`.
  func download(_ url: URL, conditions: HTTPHeaders, urgency: Urgency) async throws -> APIResponse<Data> {
    guard ["http", "https"].contains(url.scheme?.lowercased()), url.host?.isEmpty == false else {
      throw RetrieverError(.invalidRequest, "an image URL needs a host and the scheme http or https")
    }
    try await gate.enter(urgency)
    defer { gate.leave() }
    let login: LoginServer? = server.flatMap { url.hasSameOrigin(as: $0.baseURL) ? $0 : nil }
    let isForeign: Bool = server != nil && login == nil
    var plan: CallPlan<ResponseBody> = CallPlan(
      operation: APIOperation(Self.operationID, .get, "/{image}", security: login?.security ?? []),
      options: CallOptions(headers: ["Accept": "image/*"], behaviors: [ImageTransfer(byteLimit: byteLimit)]),
      encode: { baseURL in
        // The API's environment may have been switched since the origins were compared.
        guard url.hasSameOrigin(as: baseURL) else { throw RetrieverError.cancelled }
        var request: TransportRequest = TransportRequest(url: url.absoluteURL, headers: conditions)
        request.isForeign = isForeign
        return request
      },
      decode: { $0.body })
    // Streamed, so that the image limit stops a download and not the API's much larger one.
    plan.delivery = .stream
    if login == nil { plan.baseURL = url }
    if !conditions.isEmpty { plan.acceptedStatuses = [304] }
    let reply: APIResponse<ResponseBody> = try await (login?.pipeline ?? plain).perform(plan)
    return APIResponse(
      value: try await reply.value.collect(upTo: byteLimit), status: reply.status, headers: reply.headers)
  }
}

/// The innermost behavior of a download.
private struct ImageTransfer: RequestBehavior {
  let byteLimit: Int

  func intercept(_ request: TransportRequest, call: CallContext, next: @escaping Next) async throws -> TransportResponse
  {
    var response: TransportResponse = try await next(request)
    guard response.isSuccess else { return response }
    if let length = response.headers["Content-Length"].flatMap({ Int($0) }), length > byteLimit {
      response.body.close()
      throw RetrieverError(.decoding, "the image has \(length) bytes, more than the limit of \(byteLimit)")
    }
    // Read here, so that a connection lost halfway is retried.
    response.body = ResponseBody(try await response.body.collect(upTo: byteLimit))
    return response
  }
}
