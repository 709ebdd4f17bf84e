import Foundation
import RetrieverRuntime

/// Puts one reply on the wire.
struct ReplyWriter {
  /// What becomes of the connection afterwards.
  enum Ending {
    case keepAlive
    case close
    case reset
    case stall
  }

  let head: RequestHead
  /// Returns false once the peer has left.
  let write: (Data) async -> Bool

  /// A whole reply that explains why a request was not served.
  static func refusal(_ refusal: RequestRefusal) -> Data {
    let text: Data = Data("\(refusal.reason)\n".utf8)
    let headers: HTTPHeaders = ["Content-Type": "text/plain", "Content-Length": "\(text.count)", "Connection": "close"]
    return opening(status: refusal.status, headers: headers) + text
  }

  func send(_ reply: LoopbackServer.Reply) async -> Ending {
    switch reply.action {
    case .close: return .close
    case .reset: return .reset
    case .stall: return .stall
    case .raw(let bytes):
      _ = await write(bytes)
      return .close
    case .respond(let response, let isTruncated):
      defer { response.body.close() }
      do { try response.headers.validate() } catch {
        _ = await write(Self.refusal(RequestRefusal(error.reason, status: 500)))
        return .close
      }
      let isWhole: Bool = await send(response, isTruncated: isTruncated)
      return isWhole && head.keepsAlive && !response.headers.lists("close", in: "Connection") ? .keepAlive : .close
    }
  }

  /// Returns whether the reply went out whole, so that another may follow it.
  private func send(_ response: TransportResponse, isTruncated: Bool) async -> Bool {
    var headers: HTTPHeaders = response.headers
    headers["Transfer-Encoding"] = nil
    if !head.keepsAlive { headers["Connection"] = "close" }
    let forbidsBody: Bool = response.status < 200 || response.status == 204 || response.status == 304
    if forbidsBody || head.method == .head {
      if !forbidsBody, headers["Content-Length"] == nil, let data = response.body.data {
        headers["Content-Length"] = "\(data.count)"
      }
      // With no body to cut, nothing is sent: half a head crashes `URLSession` on Linux.
      return isTruncated ? false : await write(Self.opening(status: response.status, headers: headers))
    }
    guard let data = response.body.data else { return await stream(response, headers, isTruncated: isTruncated) }
    headers["Content-Length"] = "\(isTruncated ? max(data.count, 1) : data.count)"
    let sent: Data = isTruncated ? data.prefix(data.count / 2) : data
    return await write(Self.opening(status: response.status, headers: headers) + sent) && !isTruncated
  }

  private func stream(_ response: TransportResponse, _ given: HTTPHeaders, isTruncated: Bool) async -> Bool {
    var headers: HTTPHeaders = given
    if isTruncated { headers["Content-Length"] = nil }
    let length: Int? = headers["Content-Length"].flatMap { Int($0) }
    let isChunked: Bool = length == nil && !head.isLegacy
    if isChunked { headers["Transfer-Encoding"] = "chunked" }
    guard await write(Self.opening(status: response.status, headers: headers)) else { return false }
    var count: Int = 0
    do {
      for try await chunk in response.body where !chunk.isEmpty {
        guard await write(isChunked ? Self.framed(chunk) : chunk) else { return false }
        count += chunk.count
      }
    } catch {
      return false
    }
    if isTruncated { return false }
    return isChunked ? await write(Self.framed(Data())) : count == length
  }

  private static func framed(_ chunk: Data) -> Data {
    var frame: Data = Data("\(String(chunk.count, radix: 16))\r\n".utf8)
    frame.append(chunk)
    frame.append(contentsOf: [0x0D, 0x0A])
    return frame
  }

  private static func opening(status: Int, headers: HTTPHeaders) -> Data {
    var text: String = "HTTP/1.1 \(status) \(status == 200 ? "OK" : "Status")\r\n"
    for (name, value) in headers { text += "\(name): \(value)\r\n" }
    return Data((text + "\r\n").utf8)
  }
}
