import Foundation

/// A host's name or address, spelled in one way so that two can be compared.
struct HostName: Hashable, Sendable {
  /// In lower case, without a final dot or the brackets of an IPv6 address.
  let text: String

  init(_ host: String) {
    let trimmed = host.lowercased().utf8.trimming { "[].".utf8.contains($0) }
    text = String(Substring(trimmed))
  }

  /// Nil if the text has more than a host, such as a scheme, a port or a wildcard, or is not ASCII.
  init?(checking host: String) {
    self.init(host)
    let isName = text.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || "-._".contains($0)) }
    guard !text.isEmpty, isName || isIPv6Address else { return nil }
  }

  /// Whether it means this very machine.
  var isLoopback: Bool {
    let isLoopbackIPv4 = text.hasPrefix("127.") && text.allSatisfy { $0.isNumber || $0 == "." }
    return isLoopbackIPv4 || text == "::1" || text == "localhost" || text.hasSuffix(".localhost")
  }

  /// As it stands in a URL.
  var urlText: String { isIPv6Address ? "[\(text)]" : text }

  private var isIPv6Address: Bool {
    var address = in6_addr()
    return inet_pton(AF_INET6, text, &address) == 1
  }
}
