import Foundation
import Testing

@testable import RetrieverRuntime

struct HTTPHeadersTests {
  @Test func aTokenIsVisibleASCIIWithoutDelimiters() {
    let visible: ClosedRange<Unicode.Scalar> = "!"..."~"
    let delimiters = #""(),/:;<=>?@[\]{}"#.unicodeScalars
    for byte in UInt8.min...UInt8.max {
      let scalar = Unicode.Scalar(byte)
      let isAllowed = visible.contains(scalar) && !delimiters.contains(scalar)
      #expect(HTTPHeaders.isToken(String(scalar)) == isAllowed)
    }
  }

  @Test func equalityCountsOnlyTheValuesOfEachName() {
    let headers: HTTPHeaders = ["Accept": "a", "Via": "1", "via": "2"]
    let reordered: HTTPHeaders = ["VIA": "1", "accept": "a", "Via": "2"]
    #expect(Set([headers, reordered]).count == 1)
    #expect(headers != ["Accept": "a", "Via": "2", "via": "1"])
    #expect(headers != ["Accept": "A", "Via": "1", "via": "2"])
    #expect(headers != ["Via": "1", "via": "2"])
  }

  @Test func codingKeepsEveryFieldAsItIs() throws {
    let encoder = JSONEncoder()
    encoder.outputFormatting = .sortedKeys
    let json = try encoder.encode(["Via": "1", "A": "", "via": "2"] as HTTPHeaders)
    let expected = #"[{"name":"Via","value":"1"},{"name":"A","value":""},{"name":"via","value":"2"}]"#
    #expect(String(decoding: json, as: UTF8.self) == expected)

    let decoded = try JSONDecoder().decode(HTTPHeaders.self, from: json)
    #expect(decoded.map { "\($0.name)=\($0.value)" } == ["Via=1", "A=", "via=2"])
  }

  @Test func eachFieldOfANameIsOneValue() {
    let headers: HTTPHeaders = ["Via": "a, b=1", "Accept": "x, y=1", "via": "c"]
    #expect(headers.values(for: "VIA") == ["a, b=1", "c"])
    #expect(headers.values(for: "Accept") == ["x, y=1"])
    #expect(headers.values(for: "Set-Cookie").isEmpty)
  }

  @Test func cookiesAreTheSameWhetherJoinedOrNot() {
    let cookies = ["a=1; Expires=Wed, 21 Oct 2026 07:28:00 GMT; Path=/", "b=x,y=z; Secure"]
    let separate: HTTPHeaders = ["Set-Cookie": cookies[0], "set-cookie": cookies[1]]
    let joined: HTTPHeaders = ["Set-Cookie": cookies.joined(separator: ", ")]
    #expect(separate.values(for: "set-cookie") == cookies)
    #expect(joined.values(for: "set-cookie") == cookies)
  }

  @Test func namesDifferInMoreThanTheCaseOfLetters() {
    #expect(HTTPHeaders.isSameName("A-Z", "a-z"))
    #expect(!HTTPHeaders.isSameName("^", "~"))
    #expect(!HTTPHeaders.isSameName("@", "`"))
  }
}
