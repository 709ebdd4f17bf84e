import Foundation
import RetrieverRuntime

/// Changes a recorded page's link to the next one, so that a client does not follow it to the real server.
struct NextLink {
  /// The scheme and the authority of a URL at the start of the text, or after the `<` of a `Link` header.
  private static let origin: TextPattern = .init(#"(^|<)((?:https?:)?//[^/?#>]*+)"#)

  let received: ReceivedCall

  func pointingAtMock(_ response: TransportResponse) throws -> TransportResponse {
    guard let paged = received.call.type as? any PagedRequest.Type, case .link(let path) = paged._paging.style else {
      return response
    }

    var changed = response
    if path.isEmpty {
      changed.headers["Link"] = response.headers["Link"].map(pointingAtMock(links:))
    } else if let page = try? JSONValue(jsonData: response.body.data ?? Data()), let link = page.value(at: path)?.string
    {
      changed.body = ResponseBody(try page.setting(.string(pointingAtMock(links: link)), at: path[...]).jsonData())
    }
    return changed
  }

  private func pointingAtMock(links: String) -> String {
    let url = received.wire.url
    return Self.origin.replacingValues(in: links) { _, _ in "\(url.scheme ?? "http")://\(url.hostAndPort)" }
  }
}

extension URL {
  /// The host in lower case, with its port if the URL names one.
  var hostAndPort: String {
    let name = host?.lowercased() ?? ""
    return port.map { "\(name):\($0)" } ?? name
  }
}
