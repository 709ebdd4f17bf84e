#if canImport(Security)
  import Foundation
  import Security

  /// Keeps a token in the keychain, where it stays on this device and can be read from the first unlock on.
  public struct RetrieverKeychain: TokenStore {
    private let store: KeychainTokenStore

    /// Creates a store for one keychain item.
    ///
    /// - Parameters:
    ///   - service: Names the item, together with `account`. Choose a pair that the app uses for nothing else.
    ///   - account: Tells several tokens of one service apart.
    ///   - accessGroup: A keychain access group, to share the token with an app extension.
    public init(service: String, account: String = "token", accessGroup: String? = nil) {
      store = KeychainTokenStore(item: GenericPassword(service: service, account: account, accessGroup: accessGroup))
    }

    public func token() throws -> String? { try store.token() }

    public func setToken(_ token: String?) throws { try store.setToken(token) }
  }

  private struct GenericPassword: KeychainItem {
    let service: String
    let account: String
    let accessGroup: String?

    func read() -> (status: KeychainStatus, data: Data?) {
      var query = identity
      query[kSecReturnData] = true

      var result: CFTypeRef?
      let code = SecItemCopyMatching(query as CFDictionary, &result)
      return (Self.status(code), result as? Data)
    }

    func add(_ data: Data) -> KeychainStatus {
      var attributes = identity
      attributes[kSecValueData] = data
      attributes[kSecAttrAccessible] = kSecAttrAccessibleAfterFirstUnlockThisDeviceOnly
      return Self.status(SecItemAdd(attributes as CFDictionary, nil))
    }

    func update(_ data: Data) -> KeychainStatus {
      let changes: [CFString: Any] = [kSecValueData: data]
      return Self.status(SecItemUpdate(identity as CFDictionary, changes as CFDictionary))
    }

    func delete() -> KeychainStatus {
      Self.status(SecItemDelete(identity as CFDictionary))
    }

    /// The attributes that find the item. On macOS they choose the same kind of keychain as iOS has.
    private var identity: [CFString: Any] {
      var attributes: [CFString: Any] = [
        kSecClass: kSecClassGenericPassword,
        kSecAttrService: service,
        kSecAttrAccount: account,
        kSecUseDataProtectionKeychain: true,
      ]
      if let accessGroup {
        attributes[kSecAttrAccessGroup] = accessGroup
      }
      return attributes
    }

    private static func status(_ code: OSStatus) -> KeychainStatus {
      switch code {
      case errSecSuccess: .success
      case errSecItemNotFound: .notFound
      case errSecDuplicateItem: .duplicate
      case errSecInteractionNotAllowed: .locked
      default: .failure(code: code)
      }
    }
  }
#endif
