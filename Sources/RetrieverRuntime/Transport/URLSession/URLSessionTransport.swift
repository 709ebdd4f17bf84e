import Foundation

#if canImport(FoundationNetworking)
  import FoundationNetworking
#endif

/// Sends requests through `URLSession`.
///
/// It follows up to 20 redirects, never from HTTPS to HTTP, and takes no credential to another origin.
///
/// - Warning: On Linux, `URLSession` stops the process when a reply has trailers or is cut off within its headers. Prefer
///   `SystemTransport` there.
public final class URLSessionTransport: HTTPTransport {
  /// What `SystemTransport` uses on Apple platforms.
  public static let shared: URLSessionTransport = .init(configuration: defaultConfiguration)

  /// A new copy of what `shared` uses: no cookies, cache or stored credentials, and 128 connections to a host.
  public static var defaultConfiguration: URLSessionConfiguration {
    let configuration = URLSessionConfiguration.ephemeral
    configuration.httpCookieStorage = nil
    configuration.httpCookieAcceptPolicy = .never
    configuration.httpShouldSetCookies = false
    configuration.urlCache = nil
    configuration.urlCredentialStorage = nil
    configuration.httpMaximumConnectionsPerHost = TransportDefaults.connectionLimit
    return configuration
  }

  /// Nil for a background configuration, whose session would raise an exception at the first body.
  private let exchanger: SessionExchanger?
  /// The configuration's `httpAdditionalHeaders`.
  private let additionalHeaders: HTTPHeaders
  private let storage: SessionStorage

  /// A transport with connections of its own. Make few and keep them: on Linux each lasts as long as the process.
  ///
  /// A request's `timeout` replaces the configuration's. With a background configuration every call fails as
  /// `invalidRequest`. On Linux `urlCache` is ignored.
  public convenience init(configuration: URLSessionConfiguration) {
    self.init(configuration: configuration, delegate: SessionDelegate(), pins: KeyPins())
  }

  #if canImport(Security)
    convenience init(_ settings: CheckedSettings) throws(RetrieverError) {
      let configuration = Self.defaultConfiguration
      configuration.httpMaximumConnectionsPerHost = settings.connectionLimit
      configuration.connectionProxyDictionary = settings.proxy.sessionDictionary

      let delegate = SessionDelegate(challenges: try ChallengeResponder(settings))
      self.init(configuration: configuration, delegate: delegate, pins: settings.pins)
    }
  #endif

  private init(configuration: URLSessionConfiguration, delegate: SessionDelegate, pins: KeyPins) {
    let copy = configuration.copy() as? URLSessionConfiguration ?? configuration
    // Left in the configuration, these would follow a redirect to any origin.
    additionalHeaders = HTTPHeaders(fields: copy.httpAdditionalHeaders ?? [:])
    copy.httpAdditionalHeaders = nil

    let isBackground = copy.identifier != nil
    exchanger = isBackground ? nil : SessionExchanger(configuration: copy, delegate: delegate, pins: pins)
    storage = SessionStorage(of: copy)
  }

  public func send(_ original: TransportRequest) async throws -> TransportResponse {
    guard let exchanger else {
      throw RetrieverError(
        .invalidRequest, "a background URLSessionConfiguration cannot carry calls; use .default or .ephemeral")
    }

    var request = original
    if !additionalHeaders.isEmpty {
      request.headers = additionalHeaders
      if request.isCrossOrigin {
        request.stripForAnotherOrigin()
      }
      request.headers.merge(original.headers)
    }
    return try await exchanger.sendFollowingRedirects(request)
  }

  /// Removes what the configuration's cookie storage and cache hold of the user of a server.
  func forgetUser(of server: URL) {
    storage.forgetUser(of: server)
  }
}

extension SystemTransport.Proxy.Route {
  /// The value of `connectionProxyDictionary`. The keys are spelled out, as iOS has no constants for those of HTTPS.
  var sessionDictionary: [AnyHashable: Any]? {
    switch self {
    case .system:
      return nil
    case .direct:
      return [:]
    case .server(let server):
      return [
        "HTTPEnable": 1, "HTTPProxy": server.host, "HTTPPort": server.port,
        "HTTPSEnable": 1, "HTTPSProxy": server.host, "HTTPSPort": server.port,
      ]
    }
  }
}
