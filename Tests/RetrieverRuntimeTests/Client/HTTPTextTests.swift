import Foundation
import RetrieverTesting
import Testing

@testable import RetrieverRuntime

struct HTTPTextTests {
  @Test func onlyUnreservedCharactersEscapePercentEncoding() {
    let unreserved: CharacterSet = CharacterSet(
      charactersIn: "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~")
    for byte in UInt8.min...UInt8.max {
      let text: String = String(Unicode.Scalar(byte))
      #expect(PercentEncoding.encode(text) == text.addingPercentEncoding(withAllowedCharacters: unreserved))
    }
    #expect(PercentEncoding.encode("a+b 🐶") == "a%2Bb%20%F0%9F%90%B6")
  }

  @Test(arguments: ["Sun, 06 Nov 1994 08:49:37 GMT", "Sunday, 06-Nov-94 08:49:37 GMT", "Sun Nov  6 08:49:37 1994"])
  func eachFormOfDateIsRead(text: String) {
    #expect(HTTPDate.parse(text) == Date(timeIntervalSince1970: 784_111_777))
  }

  @Test func datesAgreeWithFoundationAcrossLeapYears() {
    let formatter: DateFormatter = DateFormatter()
    formatter.locale = Locale(identifier: "en_US_POSIX")
    formatter.timeZone = TimeZone(secondsFromGMT: 0)
    formatter.dateFormat = "EEE, dd MMM yyyy HH:mm:ss 'GMT'"
    for seconds in stride(from: 0.0, to: 5e9, by: 3_000_017) {
      let date: Date = Date(timeIntervalSince1970: seconds)
      #expect(HTTPDate.parse(formatter.string(from: date)) == date)
    }
  }

  @Test(arguments: [
    "", "0", "-1", "Mon, 29 Feb 2100 00:00:00 GMT", "Sun, 06 Nov 1994 24:00:00 GMT", "Sun, 06 Nov 1994 08:49:37 PST",
    "Sun, 06 Nov 99999999999999999999 08:49:37 GMT", "Sun, 06 Foo 1994 08:49:37 GMT",
  ])
  func otherTextIsNoDate(text: String) {
    #expect(HTTPDate.parse(text) == nil)
  }
}
