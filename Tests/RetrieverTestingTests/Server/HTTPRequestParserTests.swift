import Foundation
import RetrieverRuntime
import Testing

@testable import RetrieverTesting

@Suite struct HTTPRequestParserTests {
  private static let post: String = "POST / HTTP/1.1\r\n"
  private static let chunked: String = post + "Transfer-Encoding: chunked\r\n\r\n"
  private static let malformed: [String] = [
    "hello\r\n", "GET / HTTP/2\r\n", "GET  / HTTP/1.1\r\n", "GET dogs HTTP/1.1\r\n", "G(T / HTTP/1.1\r\n",
    "\u{16}\u{3}\u{1}", "\(post)no colon\r\n", "\(post)A : 1\r\n", "\(post)A: 1\r\n folded: 2\r\n",
    "\(post)A: 1\r2\r\n",
    "\(post)Content-Length: -1\r\n\r\n", "\(post)Content-Length: +1\r\n\r\n",
    "\(post)Content-Length: 99999999999999999999\r\n\r\n", "\(post)Content-Length: 1\r\nContent-Length: 2\r\n\r\n",
    "\(post)Content-Length: 1\r\nTransfer-Encoding: chunked\r\n\r\n", "\(post)Transfer-Encoding: gzip\r\n\r\n",
    "\(chunked)zz\r\n", "\(chunked)-1\r\n", "\(chunked)fffffffffffffffff\r\n", "\(chunked)1\r\nab\r\n",
  ]

  @Test func readsRequestsHoweverTheBytesFall() throws {
    let text: String =
      "\r\nGET /a%2Fb?c=+ HTTP/1.1\r\nX: \t1 \r\nx: 2\r\n\r\n\(Self.post)Content-Length: 3\r\n\r\nabc"
      + "\(Self.chunked)2;note\r\nde\r\nA\r\n0123456789\r\n0\r\nTrailer: 1\r\n\r\nHEAD /[%41%] HTTP/1.0\n\n"
    let expected: String = "GET /a%2Fb?c=+ (1, 2) |POST / () abc|POST / () de0123456789|HEAD /%5B%41%25%5D () |"
    for size in 1...text.utf8.count { #expect(try transcript(of: text, size: size) == expected) }
  }

  @Test(arguments: malformed)
  func refusesMalformedInput(text: String) {
    #expect(status(of: text) == 400)
  }

  @Test func limitsTheHead() {
    let long: String = String(repeating: "a", count: 40_000)
    #expect(status(of: "GET /\(long)\(long)") == 431)
    #expect(status(of: "\(Self.post)A: \(long)\r\nB: \(long)\r\n") == 431)
    #expect(status(of: Self.post + String(repeating: "A: 1\r\n", count: 257)) == 431)
    #expect(status(of: "GET /\(long) HTTP/1.1\r\n\r\nGET /\(long) HTTP/1.1\r\n\r\n") == nil)
  }

  private func status(of text: String) -> Int? {
    do { _ = try transcript(of: text, size: 1000) } catch { return error.status }
    return nil
  }

  private func transcript(of text: String, size: Int) throws(RequestRefusal) -> String {
    var parser: HTTPRequestParser = HTTPRequestParser()
    var transcript: String = ""
    let bytes: [UInt8] = Array(text.utf8)
    for start in stride(from: 0, to: bytes.count, by: size) {
      parser.append(bytes[start...].prefix(size))
      while let event = try parser.next() {
        switch event {
        case .head(let head): transcript += "\(head.method) \(head.target) (\(head.headers["X"] ?? "")) "
        case .body(let data): transcript += String(decoding: data, as: UTF8.self)
        case .end: transcript += "|"
        }
      }
    }
    return transcript
  }
}
