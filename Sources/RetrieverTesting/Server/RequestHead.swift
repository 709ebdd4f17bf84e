import Foundation
import RetrieverRuntime

/// A request's first line and its headers.
struct RequestHead: Sendable {
  let method: HTTPMethod
  /// The path and query as they came, except that bytes which no URL may hold are percent-encoded.
  let target: String
  /// Whether the peer speaks HTTP/1.0, which has no chunks.
  let isHTTP10: Bool
  private(set) var headers: HTTPHeaders = .init()

  init(requestLine line: ArraySlice<UInt8>) throws(RequestRefusal) {
    let parts = line.split(separator: HTTPSyntax.space, omittingEmptySubsequences: false)
    method = HTTPMethod(rawValue: String(decoding: parts[0], as: UTF8.self))
    guard parts.count == 3, HTTPHeaders.isToken(method.rawValue), Self.isPath(parts[1]) else {
      throw RequestRefusal("the first line is not a method, a path and a version")
    }
    target = Self.escapingStrayBytes(parts[1])

    let version = String(decoding: parts[2], as: UTF8.self)
    guard version == "HTTP/1.1" || version == "HTTP/1.0" else {
      throw RequestRefusal("the version is neither HTTP/1.1 nor HTTP/1.0")
    }
    isHTTP10 = version == "HTTP/1.0"
  }

  var keepsAlive: Bool { !isHTTP10 && !headers.lists("close", in: "Connection") }

  var expectsContinue: Bool { !isHTTP10 && headers.lists("100-continue", in: "Expect") }

  mutating func addField(_ line: ArraySlice<UInt8>) throws(RequestRefusal) {
    let colon = line.firstIndex(of: UInt8(ascii: ":")) ?? line.endIndex
    let name = String(decoding: line[..<colon], as: UTF8.self)
    let hasForbiddenByte = line.contains { $0 == HTTPSyntax.null || $0 == HTTPSyntax.carriageReturn }
    guard colon < line.endIndex, HTTPHeaders.isToken(name), !hasForbiddenByte else {
      throw RequestRefusal("a header is not a name, a colon and a value")
    }

    var value = line[(colon + 1)...].drop(while: HTTPSyntax.isBlank)
    while let last = value.last, HTTPSyntax.isBlank(last) {
      value.removeLast()
    }
    headers.add(name, String(decoding: value, as: UTF8.self))
  }

  /// The length of the body, or nil when it comes in chunks.
  func bodyLength() throws(RequestRefusal) -> Int? {
    let declared = headers["Content-Length"]
    if let coding = headers["Transfer-Encoding"] {
      guard declared == nil else { throw RequestRefusal("both Content-Length and Transfer-Encoding are given") }
      guard coding.lowercased() == "chunked" else { throw RequestRefusal("the Transfer-Encoding is not chunked") }
      return nil
    }

    guard let declared else { return 0 }
    guard let length = HTTPSyntax.number(declared.utf8, radix: 10) else {
      throw RequestRefusal("the Content-Length is not one whole number")
    }
    return length
  }

  private static func isPath(_ bytes: ArraySlice<UInt8>) -> Bool {
    bytes.first == UInt8(ascii: "/") && bytes.allSatisfy(HTTPSyntax.isVisible)
  }

  /// Percent-encodes the bytes that no URL may hold. Given one such byte, `URL` would encode the valid escapes around
  /// it a second time.
  private static func escapingStrayBytes(_ target: ArraySlice<UInt8>) -> String {
    var escaped: [UInt8] = []
    for index in target.indices {
      let byte = target[index]
      if isStray(byte, followedBy: target[(index + 1)...]) {
        escaped += "%\(String(byte, radix: 16, uppercase: true))".utf8
      } else {
        escaped.append(byte)
      }
    }
    return String(decoding: escaped, as: UTF8.self)
  }

  private static func isStray(_ byte: UInt8, followedBy rest: ArraySlice<UInt8>) -> Bool {
    let scalar = Unicode.Scalar(byte)
    switch scalar {
    case "%":
      let startsEscape = rest.count >= 2 && HTTPSyntax.number(rest.prefix(2), radix: 16) != nil
      return !startsEscape
    case "\"", "#", "<", ">", "[", "\\", "]", "^", "`", "{", "|", "}":
      return true
    default:
      return !scalar.isASCII
    }
  }
}

extension HTTPHeaders {
  /// Whether the comma-separated field `name` holds the lower-case `token`.
  func lists(_ token: String, in name: String) -> Bool {
    guard let value = self[name] else { return false }
    let tokens = value.lowercased().split { $0 == "," || $0 == " " }
    return tokens.contains { $0 == token }
  }
}
