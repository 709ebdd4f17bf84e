import Foundation
import RetrieverRuntime

/// Takes the credentials and the hidden fields out of one exchange.
struct EntryRedactor {
  private static let authorizationHeaders: Set<String> = ["authorization", "proxy-authorization"]
  /// Words that may come before the token in a header of another name.
  private static let tokenSchemes: Set<String> = ["basic", "bearer", "token"]
  private static let cookieHeaders: Set<String> = ["cookie", "set-cookie", "set-cookie2"]
  /// The `user:password@` of a URL.
  private static let userInfo: TextPattern = .init(#"(://)([^/?#\s@"]++@)"#)

  private let names: SecretNames
  private let standIns: StandIns
  private let content: ContentRedactor

  init(names: SecretNames, standIns: StandIns) {
    self.names = names
    self.standIns = standIns
    content = ContentRedactor(names: names, standIns: standIns)
  }

  func redacting(_ entry: ArchiveEntry, pathTemplate: String) throws -> ArchiveEntry {
    guard let url = URL(received: redacting(entry.url, pathTemplate: pathTemplate)) else {
      throw MockError(
        "The URL of a call of \(entry.operation ?? "an operation") cannot be written without its secrets.")
    }

    var redacted = entry
    redacted.url = url
    redacted.request = redacting(entry.request)
    redacted.reply = redacting(entry.reply)
    return redacted
  }

  /// Each segment of the path is taken alone, so that hiding a value cannot change the route.
  private func redacting(_ url: URL, pathTemplate: String) -> String {
    let (address, query) = removingUserInfo(from: url.absoluteString).halves(at: "?")
    var segments = address.components(separatedBy: "/")

    // The template is the end of the path, whatever the base URL puts before it.
    for (index, pattern) in zip(segments.indices.reversed(), pathTemplate.components(separatedBy: "/").reversed()) {
      let values = PathMatch([Substring(segments[index])], template: pattern)?.values ?? [:]
      for (name, value) in values where names.isSecret(key: name) {
        let standIn = content.standIn(forText: value.percentDecoded)
        segments[index] = segments[index].replacing(value, with: standIn, maxReplacements: 1)
      }
    }

    let redacted = segments.map { content.redacting(text: $0) }.joined(separator: "/")
    let isCallback = pathTemplate.contains("callback") || pathTemplate.contains("oauth")
    return query.isEmpty ? redacted : redacted + "?" + content.redacting(text: query, isLink: isCallback)
  }

  private func redacting(_ message: ArchiveEntry.Message) -> ArchiveEntry.Message {
    var redacted = ArchiveEntry.Message()
    for (name, value) in message.headers {
      if let kept = redacting(header: name, value: value) {
        redacted.headers.add(name, kept)
      }
    }
    redacted.body = message.body.map { content.redacting(body: $0, contentType: message.contentType) }
    // The old length would be wrong, and would tell how long the secret was.
    if redacted.body != message.body {
      redacted.headers["Content-Length"] = nil
    }
    return redacted
  }

  /// Nil for a header that is left out. Its secrets are remembered, as the server may repeat them elsewhere.
  private func redacting(header name: String, value: String) -> String? {
    let lowercaseName = name.lowercased()
    if Self.authorizationHeaders.contains(lowercaseName) {
      remember(authorization: value)
      return nil
    }
    if Self.cookieHeaders.contains(lowercaseName) {
      remember(cookies: value, areBeingSet: lowercaseName != "cookie")
      return nil
    }

    guard names.isSecret(header: name, value: value) else {
      return content.redacting(text: removingUserInfo(from: value), isLink: lowercaseName == "location")
    }
    if Self.tokenSchemes.contains(value.halves(at: " ").before.lowercased()) {
      remember(authorization: value)
    }
    return content.standIn(forText: value)
  }

  private func remember(cookies header: String, areBeingSet: Bool) {
    // A transport may have joined several `Set-Cookie` headers with commas.
    let lines = areBeingSet ? header.components(separatedBy: ", ") : [header]
    for line in lines {
      // What follows the first pair of a `Set-Cookie` is its attributes.
      let pairs = WirePairs(line, separator: ";") { $0 }.pairs
      for cookie in areBeingSet ? pairs.prefix(1) : pairs[...] {
        standIns.standIn(for: cookie.raw.trimmingCharacters(in: ["\""]).percentDecoded)
        standIns.standIn(for: cookie.raw)
      }
    }
  }

  /// Remembers the token after a scheme such as `Bearer`, and the password that `Basic` encodes.
  private func remember(authorization value: String) {
    let (scheme, token) = value.halves(at: " ")
    standIns.standIn(for: token.isEmpty ? value : token)

    if scheme.lowercased() == "basic", let login = Data(base64Encoded: token)?.utf8Text {
      remember(login: login)
    }
  }

  /// With no password, the user's name is an API key.
  private func remember(login: String) {
    let (user, password) = login.halves(at: ":")
    standIns.standIn(for: password.isEmpty ? user : password)
  }

  private func removingUserInfo(from text: String) -> String {
    Self.userInfo.replacingValues(in: text) { _, login in
      remember(login: login.dropLast().percentDecoded)
      return ""
    }
  }
}
