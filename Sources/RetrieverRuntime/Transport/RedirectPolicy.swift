import Foundation

/// Decides, for one request, which redirects are followed and what goes with them.
struct RedirectPolicy {
  /// The statuses that are followed.
  private enum Redirect: Int {
    case movedPermanently = 301
    case found = 302
    case seeOther = 303
    case temporary = 307
    case permanent = 308

    var isPermanent: Bool { self == .movedPermanently || self == .permanent }

    /// Whether a request with this method goes on as a GET without its body, as it does in a browser.
    func changesToGet(_ method: HTTPMethod) -> Bool {
      switch self {
      case .movedPermanently, .found: method == .post
      case .seeOther: method != .head
      case .temporary, .permanent: false
      }
    }
  }

  /// The most redirects that one request follows.
  static let limit: Int = 20
  private static let bodyHeaders: [String] = [
    "Content-Type", "Content-Encoding", "Content-Language", "Content-Location",
  ]

  /// The redirects that have been followed so far.
  private(set) var trail: RedirectTrail = .init()

  /// The request to send next, or nil when `response` is the answer.
  mutating func request(
    following response: TransportResponse, to request: TransportRequest
  ) throws(RetrieverError) -> TransportRequest? {
    guard request.followsRedirects,
      let redirect = Redirect(rawValue: response.status),
      let location = response.headers["Location"],
      let target = URL(received: location, relativeTo: request.url)?.absoluteURL
    else { return nil }

    if var refusal = refusal(from: request.url, to: target) {
      refusal.status = response.status
      refusal.headers = response.headers
      throw refusal
    }

    var next = request
    next.url = target
    if redirect.changesToGet(request.method) {
      Self.changeToGet(&next)
    }
    if !target.hasSameOrigin(as: request.url) {
      try Self.removeCredentials(from: &next)
    }

    let step = RedirectTrail.Step(
      status: response.status,
      headers: response.headers,
      source: request.url,
      target: next.url,
      endsWrite: !request.method.isSafe && next.method.isSafe,
      isPermanent: redirect.isPermanent)
    trail.steps.append(step)
    return next
  }

  /// Why the redirect must not be followed, or nil if it may be.
  private func refusal(from source: URL, to target: URL) -> RetrieverError? {
    if trail.steps.count >= Self.limit {
      return RetrieverError(.unexpectedStatus, "the server redirected more than the limit of \(Self.limit) times")
    }
    if !target.isHTTP {
      return RetrieverError(.unexpectedStatus, "the server redirected to a URL that is not HTTP")
    }
    if source.isSecure, !target.isSecure {
      return RetrieverError(.secureConnection, "the server redirected from HTTPS to HTTP")
    }
    return nil
  }

  private static func changeToGet(_ request: inout TransportRequest) {
    request.method = .get
    request.body = nil
    for name in bodyHeaders {
      request.headers[name] = nil
    }
  }

  /// Throws if a credential is in the body, from which it cannot be removed.
  private static func removeCredentials(from request: inout TransportRequest) throws(RetrieverError) {
    if request.hasSecretBody, request.body != nil {
      throw RetrieverError(.unexpectedStatus, "the server redirected a request with a credential to another origin")
    }
    request.stripForAnotherOrigin()
  }
}
