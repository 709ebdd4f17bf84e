import Foundation

/// A call that the cache may answer, as far as it is known before any behavior or credential has run.
struct CacheableRequest: Sendable {
  /// With one of these headers, the caller wants a part of the reply or the server's own verdict.
  private static let bypassingHeaders: [String] = [
    "Range", "If-Match", "If-None-Match", "If-Modified-Since", "If-Unmodified-Since", "If-Range",
  ]
  /// A shorter text could appear in a reply by chance.
  private static let shortestCredential: Int = 8

  let policy: RetrieverCachePolicy
  let url: URL
  /// The URL and `keyedHeaders`, which name the stored reply.
  let key: ReplyKey
  /// The headers whose values are part of the key. A reply may vary by these freely.
  private let keyedHeaders: HTTPHeaders
  /// The lowercase names of the headers that the spec or HTTP declares to be credentials.
  private let credentialHeaders: Set<String>

  /// Nil for a call that must go past the cache.
  init?(_ call: Call) {
    let isPlainGet = call.plan.operation.method == .get && !call.context.isStreaming
    // A call's own behaviors may sign it for someone else, and the reply to a token refresh is a credential.
    guard isPlainGet, !call.context.hasOwnBehaviors, !TokenRefresh.isUnderWay else { return nil }
    guard var request = try? call.plan.encode(call.context.baseURL), request.body == nil else { return nil }

    request.headers.merge(call.plan.options.headers)
    call.markSecrets(in: &request)
    guard !Self.bringsOwnCredential(request) else { return nil }

    let clientHeaders = call.clientHeaders
    var headers = clientHeaders
    headers.merge(request.headers)
    policy = Self.policy(call.plan.options.cache ?? .standard, requestHeaders: headers)
    guard policy != .bypass else { return nil }

    url = request.url
    credentialHeaders = request.secretHeaders
    keyedHeaders = Self.keyedHeaders(of: request, clientHeaders: clientHeaders)

    let fields = keyedHeaders.map { "\($0.name.lowercased()):\($0.value)" }.sorted()
    key = ReplyKey(([url.absoluteString] + fields).joined(separator: "\n"))
  }

  /// Whether the reply depends on something that was added after the key was made, so that the key cannot vouch for
  /// it. Credentials do not count, since the account stands for them.
  func hasUnkeyedInput(sent: TransportRequest, replyHeaders: HTTPHeaders) -> Bool {
    var query = URLQuery(sent.url)
    query.remove(sent.secretQueryNames)
    guard query.urlText == URLQuery(url).urlText else { return true }

    return CacheControl(replyHeaders).varyingHeaders.contains { name in
      !isCredential(name) && sent.headers[name] != keyedHeaders[name]
    }
  }

  /// The texts that would give away a credential of the request, if a reply repeated them.
  func credentials(in sent: TransportRequest) -> [String] {
    var tokens: [Substring] = []
    for (name, value) in sent.headers where isCredential(name.lowercased()) {
      if HTTPHeaders.isSameName(name, "Cookie") {
        tokens += value.split(separator: ";").map { $0.drop { $0 != "=" }.dropFirst() }
      } else {
        // The last word leaves out a scheme such as "Bearer".
        tokens += value.split(separator: " ").suffix(1)
      }
    }

    var queryFields: [String] = []
    for name in sent.secretQueryNames {
      guard let value = URLQuery(sent.url).value(of: name) else { continue }
      tokens.append(value[...])
      queryFields.append("\(PercentEncoding.encode(name))=\(PercentEncoding.encode(value))")
    }
    return queryFields + tokens.filter { $0.count >= Self.shortestCredential }.map(String.init)
  }

  private func isCredential(_ lowercaseName: String) -> Bool {
    credentialHeaders.contains(lowercaseName) || TransportRequest.looksSecret(lowercaseName)
  }

  /// Whether the call has a credential apart from the client's, which may be another account's.
  private static func bringsOwnCredential(_ request: TransportRequest) -> Bool {
    let hasSecretHeader = request.headers.contains { request.holdsSecret(header: $0.name) }
    let hasSecretQuery = request.secretQueryNames.contains { URLQuery(request.url).contains($0) }
    return hasSecretHeader || hasSecretQuery || request.url.user != nil
  }

  /// The call's policy, made stricter by what its headers ask for.
  private static func policy(_ chosen: RetrieverCachePolicy, requestHeaders: HTTPHeaders) -> RetrieverCachePolicy {
    let control = CacheControl(requestHeaders)
    if control.forbidsStoring || bypassingHeaders.contains(where: { requestHeaders[$0] != nil }) {
      return .bypass
    }

    // Asking the server satisfies `no-cache`, and any limit on the reply's age.
    let maySkipServer = chosen == .standard || chosen == .staleIfOffline
    return maySkipServer && !control.isEmpty ? .revalidate : chosen
  }

  /// The call's own headers, over the client's. One of the client's that could be a key counts by its name alone.
  private static func keyedHeaders(of request: TransportRequest, clientHeaders: HTTPHeaders) -> HTTPHeaders {
    var headers = HTTPHeaders()
    for (name, value) in clientHeaders where !request.holdsSecret(header: name) {
      let isHarmless = TransportRequest.harmlessHeaders.contains(name.lowercased())
      headers.add(name, isHarmless ? value : redactionMark)
    }
    headers.merge(request.headers)
    headers["Cache-Control"] = nil
    return headers
  }
}
