import Foundation
import Testing

@testable import RetrieverRuntime

struct RequestTargetTests {
  @Test(arguments: [
    ("https://a.test/v1//", "/dogs/{id}", "https://a.test/v1/dogs/7?x=1&y=2"),
    ("https://a.test/v1/?key=k#part?z", "/{id}/{id}", "https://a.test/v1/7/7?key=k&x=1&y=2"),
    ("HTTP://a.test?#", "/é %2F%2{id}", "HTTP://a.test/%C3%A9%20%2F%2527?x=1&y=2"),
    ("http://a.test#?z", "/{other}/{", "http://a.test/%7Bother%7D/%7B?x=1&y=2"),
  ])
  func thePathAndTheQueryJoinTheBaseURLs(base: String, template: String, expected: String) throws {
    let target = RequestTarget(pathValues: [("id", "7")], queryPairs: ["x=1", "y=2"])
    #expect(try target.url(base: #require(URL(string: base)), template: template).absoluteString == expected)
  }

  @Test(arguments: [0, -1, Int.min, Int.max]) func anIntIsWrittenAsAnyOtherInteger(number: Int) throws {
    #expect(try WireValue(number).jsonText() == WireValue(Int64(number)).jsonText())
  }
}
