import Foundation

/// Where a request goes, or where a server is.
struct Address: Hashable {
  /// In lower case, with its port if the URL names one. Empty for a relative URL.
  let host: String
  /// The segments of the path, unescaped.
  let segments: [String]
  /// The `name=value` pairs of the query, as they were sent.
  var query: [Substring] = []
  var endsWithSlash: Bool = false

  /// Whether the other is on this host and under this path.
  func contains(_ other: Address) -> Bool {
    other.isOn(host) && other.segments.starts(with: segments)
  }

  /// A name with no port stands for every port.
  func isOn(_ name: String) -> Bool { host == name || host.hasPrefix(name + ":") }
}

extension Address {
  /// `URLComponents` does not serve, since on macOS 13 it refuses the `|` and `{` that browsers leave unescaped.
  init(url: String) {
    let target = url.prefix { $0 != "#" }
    let beforeQuery = target.prefix { $0 != "?" }
    query = target[beforeQuery.endIndex...].dropFirst().split(separator: "&")

    let origin = beforeQuery.prefixMatch(of: #/(?:[A-Za-z]+:)?//(?:[^/]*@)?(?<host>[\w.:\[\]-]+)/#)
    host = origin?.output.host.lowercased() ?? ""

    let path = beforeQuery[(origin?.range.upperBound ?? beforeQuery.startIndex)...]
    segments = path.split(separator: "/").map { $0.removingPercentEncoding ?? String($0) }
    endsWithSlash = path.hasSuffix("/")
  }
}
