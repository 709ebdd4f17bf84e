import Foundation
import RetrieverRuntime

/// Sends image requests: to the login's server through its pipeline, and to any other through one that holds no secret.
struct Downloader: Sendable {
  static let operationID: String = "downloadImage"
  /// The room that an error's body has, however small the limit for images is: 1 MiB.
  private static let minimumResponseSize: Int = 1024 * 1024

  let gate: DownloadGate
  private let server: LoginServer?
  private let publicPipeline: CallPipeline
  private let byteLimit: Int

  init(server: LoginServer?, configuration: ClientConfiguration, settings: ImageSettings) {
    self.server = server
    gate = DownloadGate(limit: settings.maximumConcurrentDownloads)
    byteLimit = settings.maximumByteCount

    // Only the settings named here are copied, so that one added later does not reach other hosts by default.
    let publicConfiguration = ClientConfiguration(
      transport: configuration.transport,
      retry: configuration.retry,
      timeout: configuration.timeout,
      deadline: configuration.deadline,
      maximumResponseSize: max(byteLimit, Self.minimumResponseSize),
      clock: configuration.clock)
    // This base URL is never used, since every plan brings its own.
    publicPipeline = CallPipeline(baseURL: URL(fileURLWithPath: "/"), configuration: publicConfiguration)
  }

  /// Downloads a file when its turn comes. The reply is a success, or may be a 304 if there are `conditions`.
  func download(_ url: URL, conditions: HTTPHeaders, urgency: Urgency) async throws -> APIResponse<Data> {
    let isHTTP = ["http", "https"].contains(url.scheme?.lowercased())
    let hasHost = url.host?.isEmpty == false
    guard isHTTP, hasHost else {
      throw RetrieverError(.invalidRequest, "an image URL needs a host and the scheme http or https")
    }

    try await gate.enter(urgency)
    defer { gate.leave(urgency) }

    let login = login(for: url)
    let pipeline = login?.pipeline ?? publicPipeline
    let reply = try await pipeline.perform(plan(for: url, conditions: conditions, login: login))
    let file = try await reply.value.collect(upTo: byteLimit)
    return reply.map { _ in file }
  }

  /// The login's server, if the URL has its origin.
  private func login(for url: URL) -> LoginServer? {
    guard let server, url.hasSameOrigin(as: server.baseURL) else { return nil }
    return server
  }

  private func plan(for url: URL, conditions: HTTPHeaders, login: LoginServer?) -> CallPlan<ResponseBody> {
    let isCrossOrigin = server != nil && login == nil
    var plan = CallPlan<ResponseBody>(
      operation: APIOperation(Self.operationID, .get, "/{image}", security: login?.security ?? []),
      options: CallOptions(headers: ["Accept": "image/*"], behaviors: [ByteLimitBehavior(byteLimit: byteLimit)]),
      encode: { baseURL in
        // The API's environment may have been switched since the origins were compared.
        guard url.hasSameOrigin(as: baseURL) else { throw RetrieverError.cancelled }
        var request = TransportRequest(url: url.absoluteURL, headers: conditions)
        request.isCrossOrigin = isCrossOrigin
        return request
      },
      decode: { $0.body })

    // The body is streamed, so that the limit for images stops a download, and not the API's much larger one.
    plan.delivery = .stream
    if login == nil {
      plan.baseURL = url
    }
    if !conditions.isEmpty {
      plan.acceptedStatuses = [ImageStatus.notModified]
    }
    return plan
  }
}
