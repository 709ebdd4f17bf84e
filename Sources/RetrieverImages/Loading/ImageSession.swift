import Foundation
import RetrieverRuntime

/// The time during which a client loads for one account. A load belongs to the session that it started in, and
/// once that has ended the load may neither cache nor deliver an image.
final class ImageSession: Sendable {
  /// How many hex digits of an account's hash start the names of its files.
  private static let ownerDigitCount: Int = 32
  private static let anonymousPrefix: String = "public-"

  let account: String?
  /// Whether the client has never had a login or an account, so that its files may be shared with others like it.
  let isAnonymous: Bool
  /// Starts the name of each of the session's files. Nil when it is not known whose they would be.
  let filePrefix: String?
  private let server: LoginServer?
  private let ended: Locked<Bool> = .init(false)

  init(account: String?, server: LoginServer?, wasAnonymous: Bool = true) {
    self.account = account
    self.server = server
    isAnonymous = wasAnonymous && account == nil && server == nil

    // An empty account counts as unknown, since that is what a missing name often turns into.
    if let account, !account.isEmpty {
      // The server is part of the owner, because two servers can each have an account "1".
      let address = server?.baseURL.absoluteString ?? ""
      filePrefix = SHA256.hexDigest(of: "\(address) \(account)").prefix(Self.ownerDigitCount) + "-"
    } else {
      filePrefix = isAnonymous ? Self.anonymousPrefix : nil
    }
  }

  var hasEnded: Bool { ended.current }

  /// Ends this session, and returns the one that follows.
  func end(switchingTo account: String?) -> ImageSession {
    ended.withLock { $0 = true }
    return ImageSession(account: account, server: server, wasAnonymous: isAnonymous)
  }

  /// The name of an image's disk entry, or nil if this session keeps nothing on disk. It is a hash, since a URL can hold
  /// a credential or a path of its own.
  func fileName(for identity: ImageIdentity) -> String? {
    guard let filePrefix else { return nil }
    let image =
      switch identity {
      case .url(let url): "url \(url.absoluteString)"
      case .custom(let key): "key \(key)"
      }
    return filePrefix + SHA256.hexDigest(of: filePrefix + image)
  }
}
