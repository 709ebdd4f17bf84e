import Foundation

/// Decides, for one request, which redirects are followed and what goes with them.
struct RedirectPolicy {
  static let limit: Int = 20

  private var followed: Int = 0

  /// The request to send next, or nil when `response` is the answer.
  mutating func request(
    following response: TransportResponse, to request: TransportRequest
  ) throws(RetrieverError) -> TransportRequest? {
    guard (301...303).contains(response.status) || (307...308).contains(response.status),
      let location = response.headers["Location"],
      let target = URL(received: location, relativeTo: request.url)?.absoluteURL
    else { return nil }
    followed += 1
    if var refusal = refusal(from: request.url, to: target) {
      refusal.status = response.status
      refusal.headers = response.headers
      throw refusal
    }
    var next: TransportRequest = request
    next.url = target
    if response.status == 303 ? request.method != .head : response.status < 303 && request.method == .post {
      next.method = .get
      next.body = nil
      for name in ["Type", "Encoding", "Language", "Location"] { next.headers["Content-\(name)"] = nil }
    }
    if !target.hasSameOrigin(as: request.url) {
      if next.hasSecretBody, next.body != nil {
        throw RetrieverError(.unexpectedStatus, "the server redirected a request with a credential to another origin")
      }
      next.leaveOrigin()
      var query: URLQuery = URLQuery(target)
      query.remove(request.secretQueryNames)
      next.url = URL(string: query.urlText) ?? target
    }
    return next
  }

  private func refusal(from source: URL, to target: URL) -> RetrieverError? {
    if followed > Self.limit {
      return RetrieverError(.unexpectedStatus, "the server redirected more than the limit of \(Self.limit) times")
    }
    if !target.isHTTP { return RetrieverError(.unexpectedStatus, "the server redirected to a URL that is not HTTP") }
    guard source.isSecure, !target.isSecure else { return nil }
    return RetrieverError(.secureConnection, "the server redirected from HTTPS to HTTP")
  }
}
