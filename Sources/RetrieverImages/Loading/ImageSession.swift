import Foundation
import RetrieverRuntime

/// The time during which a client loads for one account. A load belongs to the session that it started in, and
/// once that has ended the load may neither cache nor deliver an image.
final class ImageSession: Sendable {
  let account: String?
  /// Whether the client has never had a login or an account, so that its files may be shared with others like it.
  let isAnonymous: Bool
  /// Starts the name of each of the session's files. Nil when it is not known whose they would be.
  let filePrefix: String?
  private let server: LoginServer?
  private let ended: Locked<Bool> = Locked(false)

  init(account: String?, server: LoginServer?, wasAnonymous: Bool = true) {
    self.account = account
    self.server = server
    isAnonymous = wasAnonymous && account == nil && server == nil
    // An empty name is what a missing one often turns into.
    if let account, !account.isEmpty {
      // Two servers can each have an account "1".
      let owner: String = "\(server?.baseURL.absoluteString ?? "") \(account)"
      filePrefix = SHA256.hexDigest(of: owner).prefix(32) + "-"
    } else {
      filePrefix = isAnonymous ? "public-" : nil
    }
  }

  var hasEnded: Bool { ended.current }

  /// Returns the session that follows.
  func end(switchingTo account: String?) -> ImageSession {
    ended.withLock { $0 = true }
    return ImageSession(account: account, server: server, wasAnonymous: isAnonymous)
  }

  /// A hash, since a URL can hold a credential or a path of its own.
  func fileName(for identity: ImageIdentity) -> String? {
    guard let filePrefix else { return nil }
    switch identity {
    case .url(let url): return filePrefix + SHA256.hexDigest(of: "\(filePrefix)url \(url.absoluteString)")
    case .custom(let key): return filePrefix + SHA256.hexDigest(of: "\(filePrefix)key \(key)")
    }
  }
}
