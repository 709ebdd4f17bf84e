import Foundation

/// One request of a HAR file, and its reply.
struct TrafficEntry {
  struct Body {
    /// Empty if it has none.
    let mediaType: String
    /// Nil when there was a body, but the file does not have it.
    let bytes: Data?
  }

  /// Parts of the media types of what a browser loads for a page.
  private static let pageMediaTypes: [String] = ["html", "css", "javascript", "image/", "font"]
  /// Methods that browsers and proxies use on their own account.
  private static let plumbingMethods: Set<String> = ["OPTIONS", "CONNECT"]
  private static let switchingProtocols: Int = 101

  /// Its position in the file, counted from 1.
  let number: Int
  /// Upper-case.
  let method: String
  let address: Address
  let accept: String?
  let request: Body
  /// Nil when no reply came.
  let status: Int?
  let reply: Body

  /// Whether it is likely part of a page, a preflight or a WebSocket. It is still checked if it fits an operation.
  var isPlumbing: Bool {
    let isPagePart = method == "GET" && Self.pageMediaTypes.contains { reply.mediaType.contains($0) }
    return isPagePart || Self.plumbingMethods.contains(method) || status == Self.switchingProtocols
  }
}
