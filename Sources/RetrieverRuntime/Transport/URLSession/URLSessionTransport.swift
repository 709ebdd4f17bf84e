import Foundation

#if canImport(FoundationNetworking)
  import FoundationNetworking
#endif

/// Sends requests through `URLSession`.
///
/// It follows up to 20 redirects, never from HTTPS to HTTP, and takes no credential to another origin.
public final class URLSessionTransport: HTTPTransport {
  /// The transport that clients use unless they are given another.
  public static let shared: URLSessionTransport = URLSessionTransport(configuration: defaultConfiguration)

  /// A new copy of what `shared` uses: no cookies, cache or stored credentials, and 128 connections to a host.
  public static var defaultConfiguration: URLSessionConfiguration {
    let configuration: URLSessionConfiguration = .ephemeral
    configuration.httpCookieStorage = nil
    configuration.httpCookieAcceptPolicy = .never
    configuration.httpShouldSetCookies = false
    configuration.urlCache = nil
    configuration.urlCredentialStorage = nil
    configuration.httpMaximumConnectionsPerHost = 128
    return configuration
  }

  private let sessions: Sessions
  private let additionalHeaders: HTTPHeaders

  /// A transport with connections of its own. Make few and keep them: on Linux each lasts as long as the process.
  ///
  /// A request's `timeout` replaces the configuration's. Background configurations are not supported, and on Linux
  /// `urlCache` is ignored.
  public init(configuration: URLSessionConfiguration) {
    let copy: URLSessionConfiguration = configuration.copy() as? URLSessionConfiguration ?? configuration
    // Left in the configuration, these would follow a redirect to any origin.
    additionalHeaders = HTTPHeaders(fields: copy.httpAdditionalHeaders ?? [:])
    copy.httpAdditionalHeaders = nil
    sessions = Sessions(configuration: copy)
  }

  public func send(_ original: TransportRequest) async throws -> TransportResponse {
    var request: TransportRequest = original
    request.headers = additionalHeaders
    request.headers.merge(original.headers)
    try request.validate()
    var upload: Upload? = try await Upload.prepare(request.body)
    var redirects: RedirectPolicy = RedirectPolicy()
    while true {
      let response: TransportResponse = try await exchange(request, upload: upload)
      guard let next = try redirects.request(following: response, to: request) else { return response }
      request = next
      if next.body == nil { upload = nil }
    }
  }

  private func exchange(_ request: TransportRequest, upload: Upload?) async throws -> TransportResponse {
    if upload != nil, request.method == .get || request.method == .head {
      throw RetrieverError(.invalidRequest, "URLSession cannot send a body with a \(request.method) request")
    }
    if Task.isCancelled { throw RetrieverError.cancelled }
    let channel: ReplyChannel = ReplyChannel(for: request)
    sessions.start(request, upload: upload, replyingTo: channel)
    return try await channel.response()
  }
}

extension TransportRequest {
  /// Refuses what `URLSession` would trap on, read from the disk, or put on the wire unchecked.
  fileprivate func validate() throws(RetrieverError) {
    guard url.isHTTP else { throw RetrieverError(.invalidRequest, "the URL needs a host and the scheme http or https") }
    guard HTTPHeaders.isToken(method.rawValue) else {
      throw RetrieverError(.invalidRequest, "\(method.rawValue.debugDescription) is not a valid method")
    }
    try headers.validate()
  }
}
