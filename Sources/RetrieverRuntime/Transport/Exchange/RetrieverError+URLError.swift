import Foundation

#if canImport(FoundationNetworking)
  import FoundationNetworking
#endif

extension RetrieverError {
  /// Nil unless `error` comes from the URL loading system.
  init?(urlError error: any Error) {
    guard error is URLError else { return nil }
    self.init(sessionError: error, afterResponse: false)
  }

  /// Keeps only the error's code, since its details quote the URL, whose query may hold a key.
  init(sessionError error: any Error, afterResponse: Bool) {
    guard let code = (error as? URLError)?.code else {
      let bare: NSError = NSError(domain: (error as NSError).domain, code: (error as NSError).code)
      self.init(.noConnection, "the connection failed with \(bare.domain) \(bare.code)", underlying: bare)
      return
    }
    let (kind, reason): (Kind, String) = Self.classify(code, error.localizedDescription, afterResponse: afterResponse)
    self.init(kind, reason, underlying: URLError(code))
  }

  static var silentServer: RetrieverError { RetrieverError(.timeout, "the server did not answer in time") }

  private static func classify(_ code: URLError.Code, _ message: String, afterResponse: Bool) -> (Kind, String) {
    // Linux has no codes for these two failures, so libcurl's message has to tell.
    if code == .cannotDecodeContentData || (afterResponse && message.lowercased().contains("content unencoding")) {
      return (.decoding, "the reply cannot be decompressed")
    }
    if code == .unknown || code == .cannotConnectToHost, !afterResponse, describesTLSFailure(message) {
      let mayQuoteURL: Bool = message.contains { "/?@=".contains($0) }
      return (.secureConnection, "the secure connection failed" + (mayQuoteURL ? "" : ": \(message)"))
    }
    switch code {
    case .cancelled: return (.cancelled, cancelled.reason)
    case .timedOut: return (.timeout, silentServer.reason)
    case .unsupportedURL where message.contains("HTTP/"): return (.noConnection, "the reply is not HTTP")
    case .badURL, .unsupportedURL: return (.invalidRequest, "the URL is not one that can be loaded")
    case .fileDoesNotExist, .fileIsDirectory, .noPermissionsToReadFile:
      return (.invalidRequest, "the file to upload cannot be read")
    case .serverCertificateUntrusted, .serverCertificateHasUnknownRoot, .serverCertificateHasBadDate,
      .serverCertificateNotYetValid:
      return (.secureConnection, "the server's certificate is not trusted")
    case .secureConnectionFailed, .clientCertificateRejected, .clientCertificateRequired,
      .appTransportSecurityRequiresSecureConnection:
      return (.secureConnection, "the secure connection failed with URL error \(code.rawValue)")
    case _ where afterResponse: return (.noConnection, "the connection was lost before the reply was whole")
    case .networkConnectionLost: return (.noConnection, "the connection was lost before a reply arrived")
    case .cannotFindHost, .dnsLookupFailed: return (.noConnection, "the server's name cannot be resolved")
    case .cannotConnectToHost: return (.noConnection, "the server refused the connection")
    case .notConnectedToInternet: return (.noConnection, "the device is offline")
    default: return (.noConnection, "the connection failed before a reply arrived, with URL error \(code.rawValue)")
    }
  }

  /// A connection that merely drops under TLS is also reported in TLS's words, but is worth a retry.
  private static func describesTLSFailure(_ message: String) -> Bool {
    if message.contains(" alert ") { return true }
    let drops: [String] = ["SSL_read", "SSL_write", "SYSCALL", "reset by peer", "unexpected eof", "to connect to"]
    return ["SSL", "TLS", "certificate"].contains { message.contains($0) } && !drops.contains { message.contains($0) }
  }
}
