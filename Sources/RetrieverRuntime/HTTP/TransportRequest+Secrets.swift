import Foundation

extension TransportRequest {
  /// Headers that hold no credential, and that the target of a redirect needs as much as the first server.
  static let harmlessHeaders: Set<String> = [
    "accept", "accept-charset", "accept-encoding", "accept-language", "cache-control", "content-encoding",
    "content-language", "content-type", "idempotency-key", "if-match", "if-modified-since", "if-none-match", "if-range",
    "if-unmodified-since", "range", "user-agent",
  ]

  /// Headers that hold URLs, which may repeat a key or be signed.
  private static let linkHeaders: Set<String> = ["content-location", "link", "location", "referer", "refresh"]

  /// Endings of names that suggest a credential. They catch an undeclared one, such as a signature from a behavior.
  private static let secretEndings: [String] = [
    "auth", "authorization", "cookie", "credential", "key", "password", "secret", "session", "sig", "signature",
    "token",
  ]

  /// Adds headers that are set for all of a client's calls, any of which may be a key.
  mutating func addStandingHeaders(_ standing: HTTPHeaders) {
    headers.merge(standing)
    for field in standing {
      let name = field.name.lowercased()
      if !Self.harmlessHeaders.contains(name) {
        secretHeaders.insert(name)
      }
    }
  }

  /// Marks the request as bound for another origin, and removes its credentials.
  ///
  /// Only the headers that are known to hold none are kept.
  mutating func stripForAnotherOrigin() {
    isCrossOrigin = true
    for field in headers where !Self.harmlessHeaders.contains(field.name.lowercased()) {
      headers[field.name] = nil
    }

    var query = URLQuery(url)
    query.remove(secretQueryNames)
    url = URL(string: query.urlText) ?? url
  }

  /// The URL with its user, its password and the secrets in its query hidden.
  var redactedURL: String {
    var query = URLQuery(url)
    query.redact { name in
      secretQueryNames.contains(name) || Self.looksSecret(name.lowercased())
    }
    return Self.redactingUserInfo(in: query.urlText)
  }

  /// Hides the secrets among the headers of this request or of its reply.
  func redacting(_ fields: HTTPHeaders) -> HTTPHeaders {
    var redacted = HTTPHeaders()
    for (name, value) in fields {
      let isHidden = holdsSecret(header: name) || Self.linkHeaders.contains(name.lowercased())
      redacted.add(name, isHidden ? redactionMark : value)
    }
    return redacted
  }

  /// Whether a header of this request or of its reply is marked as a credential, or is named like one.
  package func holdsSecret(header name: String) -> Bool {
    let lowercaseName = name.lowercased()
    return secretHeaders.contains(lowercaseName) || Self.looksSecret(lowercaseName)
  }

  package static func looksSecret(_ lowercaseName: String) -> Bool {
    !harmlessHeaders.contains(lowercaseName) && secretEndings.contains { lowercaseName.hasSuffix($0) }
  }

  /// Hides `user:password` in `https://user:password@host`.
  private static func redactingUserInfo(in urlText: String) -> String {
    guard let authorityStart = urlText.range(of: "://")?.upperBound else { return urlText }
    let authority = urlText[authorityStart...].prefix { !"/?#".contains($0) }
    guard let atSign = authority.lastIndex(of: "@") else { return urlText }
    return "\(urlText[..<authorityStart])\(redactionMark)\(urlText[atSign...])"
  }
}

extension TransportRequest: CustomStringConvertible, CustomReflectable {
  /// The method and the URL, with credentials redacted.
  public var description: String { "\(method) \(redactedURL)" }

  /// Shows no credential, no header's value and no body.
  public var customMirror: Mirror {
    Mirror(
      self, children: ["method": method.rawValue, "url": redactedURL, "headers": headers, "timeout": "\(timeout)"])
  }
}
