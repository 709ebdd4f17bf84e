import Foundation

/// A reply as it comes off the wire.
public struct TransportResponse: Sendable {
  public var status: Int
  public var headers: HTTPHeaders
  public var body: ResponseBody

  public init(status: Int, headers: HTTPHeaders = [:], body: ResponseBody = ResponseBody(Data())) {
    self.status = status
    self.headers = headers
    self.body = body
  }

  package var isSuccess: Bool { status >= 200 && status < 300 }
}
