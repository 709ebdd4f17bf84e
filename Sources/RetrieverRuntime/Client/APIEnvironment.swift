import Foundation

/// The server that a client talks to, such as staging or production.
public struct APIEnvironment: Sendable {
  public var baseURL: URL
  /// Sent with every call to this server, over those of the configuration.
  public var headers: HTTPHeaders

  public init(baseURL: URL, headers: HTTPHeaders = [:]) {
    self.baseURL = baseURL
    self.headers = headers
  }
}
