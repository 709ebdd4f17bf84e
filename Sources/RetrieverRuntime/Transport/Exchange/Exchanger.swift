import Foundation

/// Makes single exchanges with servers. Checks, uploads and redirects are the same for all that do.
protocol Exchanger: Sendable {
  /// Returns at once, and follows no redirect.
  func start(_ request: TransportRequest, upload: Upload?, replyingTo channel: ReplyChannel)
}

extension Exchanger {
  func sendFollowingRedirects(_ original: TransportRequest) async throws -> TransportResponse {
    var request: TransportRequest = original
    try request.validate()
    var upload: Upload? = try await Upload.prepare(request.body)
    var redirects: RedirectPolicy = RedirectPolicy()
    while true {
      var response: TransportResponse = try await exchange(request, upload: upload)
      response.url = request.url
      guard let next = try redirects.request(following: response, to: request) else { return response }
      request = next
      if next.body == nil { upload = nil }
    }
  }

  private func exchange(_ request: TransportRequest, upload: Upload?) async throws -> TransportResponse {
    // `URLSession` refuses these, and a call should mean the same on every platform.
    if upload != nil, request.method == .get || request.method == .head {
      throw RetrieverError(.invalidRequest, "a body with a \(request.method) request cannot be sent")
    }
    if Task.isCancelled { throw RetrieverError.cancelled }
    let channel: ReplyChannel = ReplyChannel(for: request)
    start(request, upload: upload, replyingTo: channel)
    return try await channel.response()
  }
}

extension TransportRequest {
  /// One field for each name, and none of those that frame the body.
  func wireHeaders(hasBody: Bool) -> HTTPHeaders {
    var joined: HTTPHeaders = HTTPHeaders()
    for (name, value) in headers {
      let separator: String = HTTPHeaders.isSameName(name, "Cookie") ? "; " : ", "
      joined[name] = joined[name].map { $0 + separator + value } ?? value
    }
    for name in ["Content-Length", "Transfer-Encoding"] { joined[name] = nil }
    if hasBody, joined["Content-Type"] == nil { joined["Content-Type"] = "application/octet-stream" }
    return joined
  }

  /// Refuses what would trap, be read from the disk, or go on the wire unchecked.
  fileprivate func validate() throws(RetrieverError) {
    guard url.isHTTP else { throw RetrieverError(.invalidRequest, "the URL needs a host and the scheme http or https") }
    guard HTTPHeaders.isToken(method.rawValue) else {
      throw RetrieverError(.invalidRequest, "\(method.rawValue.debugDescription) is not a valid method")
    }
    try headers.validate()
  }
}
