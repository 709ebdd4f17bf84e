import Foundation

/// A request as it goes on the wire.
public struct TransportRequest: Sendable {
  private static let standardSecretHeaders: Set<String> = ["authorization", "proxy-authorization", "cookie"]

  public var method: HTTPMethod
  /// Absolute, with the query already encoded.
  public var url: URL
  /// The transport adds those that frame the body, such as `Content-Length`.
  public var headers: HTTPHeaders
  /// Nil when there is nothing to send.
  public var body: TransportBody?
  /// How long the server may stay silent. The default is 60 seconds.
  public var timeout: Duration = .seconds(60)
  /// Lower-case names of the headers that hold credentials, which logs hide.
  /// By default `authorization`, `proxy-authorization` and `cookie`.
  public var secretHeaders: Set<String> = Self.standardSecretHeaders
  /// Names of the query parameters that hold credentials. Logs hide them, and no other origin receives them.
  public var secretQueryNames: Set<String> = []
  /// Told how much of the body has been sent. Steps that pass while it runs are skipped, but never the last.
  public var uploadProgress: (@Sendable (TransferProgress) -> Void)?
  /// The most reply bytes to hold for a reader that has fallen behind, or nil for no limit. The default is 256 MiB.
  public var unreadBytesLimit: Int? = 256 * ByteSize.mebibyte
  /// Whether the transport follows a redirect, as it does by default, or returns it as the reply.
  public var followsRedirects: Bool = true
  /// Whether it may use a cellular network, as it may by default.
  public var allowsCellularAccess: Bool = true
  /// Whether it may use a network that is in Low Data Mode, as it may by default.
  public var allowsConstrainedNetworkAccess: Bool = true

  /// The generated request that this one was made from, which spares an in-memory mock from routing it.
  package var source: (any Sendable)?
  /// Whether nothing is done with the reply until all of it has arrived.
  var readsWholeReply: Bool = false
  /// Whether the reply is a stream of events or lines, which may never end.
  var isStream: Bool = false
  /// Whether it goes to another origin than the one that the client's credentials are for.
  package var isCrossOrigin: Bool = false
  /// Whether the body holds a credential, so that a redirect to another origin must not repeat it.
  var hasSecretBody: Bool = false
  /// The URL that the caller's arguments gave, if a server's link has taken its place.
  var urlBeforeLink: URL?

  /// By default a GET with no headers and no body.
  public init(method: HTTPMethod = .get, url: URL, headers: HTTPHeaders = [:], body: TransportBody? = nil) {
    self.method = method
    self.url = url
    self.headers = headers
    self.body = body
  }
}
