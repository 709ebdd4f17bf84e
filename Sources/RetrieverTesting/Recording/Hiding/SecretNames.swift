import RetrieverRuntime

/// Decides by its name whether a field of one exchange is hidden.
struct SecretNames {
  /// Endings that mark a credential in a body. They are fewer than for a header, as a `key` in a model is seldom one.
  private static let credentialEndings: [String] = [
    "accesskey", "apikey", "assertion", "authorization", "authorizationcode", "codeverifier", "cookie", "credential",
    "credentials", "devicecode", "jwt", "passphrase", "passwd", "password", "privatekey", "pwd", "secret",
    "secretkey", "sessionid", "sessionkey", "token",
  ]
  /// What forms add to a credential's name for the field in which it is typed a second time.
  private static let repetitionWords: [String] = ["again", "confirm", "confirmation", "repeat"]
  /// Fields that show a `code` beside them to be OAuth 2's authorization code.
  private static let oauth2Fields: FieldNames = .init([
    "client_id", "client_secret", "code_verifier", "grant_type", "redirect_uri",
  ])

  /// What the user wants hidden.
  let hidden: FieldNames
  /// What the user wants kept, though it looks like a credential.
  let kept: FieldNames
  /// The request, which knows where the client puts its credentials.
  let request: TransportRequest

  func isSecret(header name: String, value: String) -> Bool {
    // A challenge, as in `WWW-Authenticate`, starts with the same word but holds no token.
    let isChallenge = name.lowercased().hasSuffix("-authenticate")
    let holdsBearerToken = !isChallenge && value.lowercased().hasPrefix("bearer ")

    let isCredential = holdsBearerToken || request.holdsSecret(header: name)
    return isSecret(key: name) || (isCredential && !kept.contains(name))
  }

  /// For a field of a query or a form.
  func isSecret(parameter name: String) -> Bool {
    let isCredential = request.secretQueryNames.contains(name) || TransportRequest.looksSecret(name.lowercased())
    return isSecret(key: name) || (isCredential && !kept.contains(name))
  }

  /// Whether the field is OAuth 2's authorization code, which only the fields beside it or its place can show.
  func isAuthorizationCode(_ name: String, beside others: some Sequence<String>, isInLink: Bool = false) -> Bool {
    guard name == "code", !kept.contains(name) else { return false }
    return isInLink || others.contains(where: Self.oauth2Fields.contains)
  }

  /// For a member of a JSON object.
  func isSecret(key name: String) -> Bool {
    let isCredential = name.split(separator: "[").contains { Self.namesCredential(String($0)) }
    return hidden.contains(name) || (isCredential && !kept.contains(name))
  }

  /// True also for `password2` and `password_confirmation`.
  private static func namesCredential(_ name: String) -> Bool {
    let letters = FieldNames.plain(name).filter(\.isLetter)
    let repetition = repetitionWords.first { letters.hasSuffix($0) } ?? ""
    let stem = letters.dropLast(repetition.count)
    return credentialEndings.contains { stem.hasSuffix($0) }
  }
}
