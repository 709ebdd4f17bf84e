import Foundation

/// A reply as it comes off the wire.
public struct TransportResponse: Sendable {
  /// Any final status, a failing one too.
  public var status: Int
  public var headers: HTTPHeaders
  /// Already decompressed.
  public var body: ResponseBody
  /// Where the reply came from after any redirects, if the transport says.
  package var url: URL?
  /// The redirects that led here, if the transport says.
  package var redirects: RedirectTrail = .init()
  /// Whether the credentials were renewed for this call, so that a 401 does not mean that the session is over.
  var hasLiveSession: Bool = false
  /// Says how to decode the body, and takes the reports. A call sets it just before it decodes.
  var deviationLog: DeviationLog?

  /// By default a reply has no headers and an empty body.
  public init(status: Int, headers: HTTPHeaders = [:], body: ResponseBody = ResponseBody(Data())) {
    self.status = status
    self.headers = headers
    self.body = body
  }

  /// Whether the status is 2xx.
  package var isSuccess: Bool { (200..<300).contains(status) }

  /// Whether it is a 3xx that names another URL.
  var isRedirect: Bool { (300..<400).contains(status) && headers["Location"] != nil }

  /// Whether a reply with this status is the answer. One with 1xx, such as 103 Early Hints, has another after it.
  static func isFinal(status: Int) -> Bool { status >= 200 }
}
