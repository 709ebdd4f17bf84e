import Foundation

extension SystemTransport {
  /// What a private network asks of a client. A new value holds the defaults.
  public struct Settings: Sendable {
    /// Certificates to trust besides the system's. Each item is the contents of a PEM or a DER file.
    public var trustedRoots: [Data] = []
    /// Shown to any server that asks for one.
    public var clientCertificate: ClientCertificate?
    /// The keys that a host's own certificate may have, by the host's exact name. Other hosts are not pinned.
    ///
    /// A key is given as the SHA-256 digest of its `SubjectPublicKeyInfo`, in Base64.
    public var pinnedKeys: [String: [String]] = [:]
    /// The default is `system`.
    public var proxy: Proxy = .system
    /// The most connections to one host, apart from those of open streams. The default is 128.
    public var connectionLimit: Int = TransportDefaults.connectionLimit

    public init() {}
  }

  /// A certificate and its private key, with which a client proves who it is.
  public struct ClientCertificate: Sendable {
    let pkcs12: Redacted<Data>
    let password: Redacted<String>

    /// Takes the contents of a `.p12` or a `.pfx` file.
    public init(pkcs12: Data, password: String) {
      self.pkcs12 = Redacted(pkcs12)
      self.password = Redacted(password)
    }
  }

  /// The way that requests take to their servers.
  public struct Proxy: Sendable {
    enum Route {
      case system
      case direct
      case server(Server)
    }

    struct Server {
      let host: String
      let port: Int
      let user: String?
      let password: Redacted<String>
    }

    let route: Route

    /// The device's settings, or on Linux the environment's, such as `https_proxy`. Loopback addresses skip the latter.
    public static let system: Proxy = .init(route: .system)
    /// No proxy, whatever the system says.
    public static let direct: Proxy = .init(route: .direct)

    /// An HTTP proxy for all requests. Those for HTTPS pass through it in a tunnel.
    public static func http(host: String, port: Int, username: String? = nil, password: String = "") -> Proxy {
      Proxy(route: .server(Server(host: host, port: port, user: username, password: Redacted(password))))
    }
  }
}
