import Foundation
import RetrieverRuntime

/// Why the server answers a request itself.
struct RequestRefusal: Error, Equatable {
  let reason: String
  let status: Int

  init(_ reason: String, status: Int = 400) {
    self.reason = reason
    self.status = status
  }
}

/// A request's first line and its headers.
struct RequestHead: Sendable {
  let method: HTTPMethod
  /// The path and query as they came, except that bytes which no URL may hold are percent-encoded.
  let target: String
  /// Whether the peer speaks HTTP/1.0, which has no chunks.
  let isLegacy: Bool
  private(set) var headers: HTTPHeaders = HTTPHeaders()

  init(requestLine line: ArraySlice<UInt8>) throws(RequestRefusal) {
    let parts: [ArraySlice<UInt8>] = line.split(separator: 0x20, omittingEmptySubsequences: false)
    method = HTTPMethod(rawValue: String(decoding: parts[0], as: UTF8.self))
    guard parts.count == 3, HTTPHeaders.isToken(method.rawValue), parts[1].first == UInt8(ascii: "/"),
      parts[1].allSatisfy({ $0 > 0x20 && $0 != 0x7F })
    else { throw RequestRefusal("the first line is not a method, a path and a version") }
    isLegacy = parts[2].elementsEqual("HTTP/1.0".utf8)
    guard isLegacy || parts[2].elementsEqual("HTTP/1.1".utf8) else {
      throw RequestRefusal("the version is neither HTTP/1.1 nor HTTP/1.0")
    }
    target = Self.escapingStrayBytes(parts[1])
  }

  var keepsAlive: Bool { !isLegacy && !headers.lists("close", in: "Connection") }

  var expectsContinue: Bool { !isLegacy && headers.lists("100-continue", in: "Expect") }

  mutating func addField(_ line: ArraySlice<UInt8>) throws(RequestRefusal) {
    let colon: Int = line.firstIndex(of: UInt8(ascii: ":")) ?? line.endIndex
    let name: String = String(decoding: line[..<colon], as: UTF8.self)
    guard colon < line.endIndex, HTTPHeaders.isToken(name), !line.contains(where: { $0 == 0 || $0 == 0x0D })
    else { throw RequestRefusal("a header is not a name, a colon and a value") }
    var value: ArraySlice<UInt8> = line[(colon + 1)...].drop { $0 == 0x20 || $0 == 0x09 }
    while value.last == 0x20 || value.last == 0x09 { value.removeLast() }
    headers.add(name, String(decoding: value, as: UTF8.self))
  }

  /// The length of the body, or nil when it comes in chunks.
  func bodyLength() throws(RequestRefusal) -> Int? {
    let declared: String? = headers["Content-Length"]
    if let coding = headers["Transfer-Encoding"] {
      guard declared == nil else { throw RequestRefusal("both Content-Length and Transfer-Encoding are given") }
      guard coding.lowercased() == "chunked" else { throw RequestRefusal("the Transfer-Encoding is not chunked") }
      return nil
    }
    guard let declared else { return 0 }
    guard let length = Self.number(declared.utf8, radix: 10) else {
      throw RequestRefusal("the Content-Length is not one whole number")
    }
    return length
  }

  /// Reads digits alone, where `Int.init` would also take a sign.
  static func number(_ digits: some Collection<UInt8>, radix: Int) -> Int? {
    guard let first = digits.first, first >= UInt8(ascii: "0") else { return nil }
    return Int(String(decoding: digits, as: UTF8.self), radix: radix)
  }

  /// Left to `URL`, one stray byte would have the valid escapes around it encoded a second time.
  private static func escapingStrayBytes(_ target: ArraySlice<UInt8>) -> String {
    var escaped: [UInt8] = []
    for index in target.indices {
      let byte: UInt8 = target[index]
      let isStray: Bool =
        switch Unicode.Scalar(byte) {
        case "%": index + 2 >= target.endIndex || number(target[(index + 1)...(index + 2)], radix: 16) == nil
        case "\"", "#", "<", ">", "["..."^", "`", "{"..."}": true
        default: byte > 0x7F
        }
      if isStray { escaped += "%\(String(byte, radix: 16, uppercase: true))".utf8 } else { escaped.append(byte) }
    }
    return String(decoding: escaped, as: UTF8.self)
  }
}

extension HTTPHeaders {
  /// Whether the comma-separated field `name` holds the lower-case `token`.
  func lists(_ token: String, in name: String) -> Bool {
    self[name]?.lowercased().split { $0 == "," || $0 == " " }.contains { $0 == token } ?? false
  }
}
