import Foundation

/// A transport's settings once they are known to be well formed, in the form that both back ends use.
struct CheckedSettings: Sendable {
  private static let ports: ClosedRange<Int> = 1...Int(UInt16.max)
  /// No host can have more connections from one address than there are ports.
  private static let connectionLimits: ClosedRange<Int> = ports

  private(set) var trustedRoots: [Certificate] = []
  private(set) var clientCertificate: SystemTransport.ClientCertificate?
  private(set) var pins: KeyPins = .init()
  private(set) var proxy: SystemTransport.Proxy.Route = .system
  private(set) var connectionLimit: Int = TransportDefaults.connectionLimit

  /// The defaults.
  init() {}

  init(_ settings: SystemTransport.Settings) throws(RetrieverError) {
    for (index, file) in settings.trustedRoots.enumerated() {
      guard let certificates = Certificate.all(in: file) else {
        throw .badSetting("trustedRoots[\(index)] is not a certificate in PEM or DER form")
      }
      trustedRoots += certificates
    }

    guard Self.connectionLimits.contains(settings.connectionLimit) else {
      throw .badSetting("connectionLimit must be from 1 to \(Self.connectionLimits.upperBound)")
    }
    if case .server(let server) = settings.proxy.route {
      guard HostName(checking: server.host) != nil, Self.ports.contains(server.port) else {
        throw .badSetting("proxy needs a host without a scheme, and a port from 1 to \(Self.ports.upperBound)")
      }
    }

    clientCertificate = settings.clientCertificate
    pins = try KeyPins(settings.pinnedKeys)
    proxy = settings.proxy.route
    connectionLimit = settings.connectionLimit
  }
}

extension RetrieverError {
  static func badSetting(_ problem: String) -> RetrieverError {
    RetrieverError(.invalidRequest, "the transport's setting \(problem)")
  }

  static var unreadableClientCertificate: RetrieverError {
    RetrieverError(.secureConnection, "the client certificate cannot be read; check its file and its password")
  }

  static var untrustedServer: RetrieverError {
    RetrieverError(.secureConnection, "the server's certificate is not trusted")
  }

  /// A proxy would not open a tunnel to the server. Only a failure of the proxy's own is worth a retry.
  static func proxyRefusal(status: Int) -> RetrieverError {
    let advice = status == proxyAuthenticationStatus ? "; it needs a user and a password that it accepts" : ""
    var error = RetrieverError(.noConnection, "the proxy answered with status \(status)\(advice)")
    error.forbidsRetry = (400..<500).contains(status)
    return error
  }

  static var proxyAuthenticationStatus: Int { 407 }
}
