import Foundation
import KennelMocks
import Testing

@testable import RetrieverTesting

/// Which of several similar entries a call gets.
struct ReplayChoiceTests {
  private static let base = "https://kennel.example/api/v2"

  private func replay(_ file: RecordingFile) throws -> KennelClient {
    let mock = KennelMock()
    try withExtendedLifetime(file) { try mock.replay(contentsOf: file.url) }
    return mock.client()
  }

  private func point(_ x: Int, at url: String = base + "/files") -> JSONValue {
    harEntry("GET", url, content: ["text": #"{"x": \#(x)}"#])
  }

  private func reply(in outcome: MockOutcome) -> TransportResponse? {
    guard case .response(let response) = outcome else { return nil }
    return response
  }

  @Test func aProxysRevalidationRepeatsTheEarlierReply() async throws {
    let unchanged = harEntry("GET", Self.base + "/files", status: 304)
    let client = try replay(RecordingFile(point(1), unchanged, point(2)))

    for x in [1, 1, 2] {
      #expect(try await client.export() == .ok(Point(x: x)))
    }
  }

  @Test func theEntryWithTheFewestExtraParametersWins() async throws {
    let client = try replay(
      RecordingFile(point(2, at: Self.base + "/files?_=17&p=2"), point(1, at: Self.base + "/files?_=18")))

    for _ in 1...2 {
      #expect(try await client.export() == .ok(Point(x: 1)))
    }
  }

  @Test func eachRedirectTakesOneEntryOfItsTargetWhateverItsFragment() async throws {
    let target = "https://cdn.example/point"
    let redirect = harEntry("GET", Self.base + "/files", status: 302, headers: ["Location": target + "#top"])
    let client = try replay(
      RecordingFile(
        point(0, at: target), redirect, redirect, harEntry("OPTIONS", target), point(1, at: target),
        point(2, at: target)))

    for x in [1, 2] {
      #expect(try await client.export() == .ok(Point(x: x)))
    }
  }

  @Test func aReplyWithNoContentNeedsNoBodyInTheFile() async throws {
    let entry = harEntry("POST", Self.base + "/files", status: 204, content: ["comment": "Not kept."])
    let mock = KennelMock()
    let file = try RecordingFile(entry)
    try withExtendedLifetime(file) { try mock.replay(contentsOf: file.url) }

    let request = TransportRequest(method: .post, url: try #require(URL(string: Self.base + "/files")))
    #expect(try await mock.send(request).status == 204)
  }

  @Test func aHeaderThatIsOnlyNamedLikeACredentialTellsCallsApart() throws {
    func entry(_ key: String) -> JSONValue {
      let header: JSONValue = ["name": "X-Partition-Key", "value": .string(key)]
      let request: JSONValue = ["method": "GET", "url": .string(Self.base + "/chat"), "headers": [header]]
      let content: JSONValue = ["text": .string(key)]
      return ["request": request, "response": ["status": 200, "content": content]]
    }
    // The spec has no such header, so one operation is described again with it.
    let blueprint = #"{"function": "listen", "arguments": [{"name": "X-Partition-Key", "in": "header"}]}"#
    let call = _MockedCall(blueprint) { _ in Requests.Listen() }
    let catalog = _MockCatalog(operations: [[[call]]], basePaths: [], client: KennelMock()._core.catalog.makeClient)
    let file = try RecordingFile(entry("a"), entry("b"))
    let recording = try withExtendedLifetime(file) { try Replay(contentsOf: file.url, host: nil, catalog: catalog) }
    let url = try #require(URL(string: Self.base + "/chat"))

    for (sent, answered) in [("b", "b"), ("other", "a")] {
      let wire = TransportRequest(url: url, headers: ["X-Partition-Key": sent])
      let received = try Router(catalog: catalog, allowsAnyBasePath: true).receive(wire)
      #expect(try reply(in: recording.outcome(of: received))?.body.data == Data(answered.utf8))
    }
  }

  @Test func theReplyToAHeadKeepsItsLength() throws {
    let url = try #require(URL(string: Self.base + "/files"))
    let router = Router(catalog: KennelMock()._core.catalog, allowsAnyBasePath: true)
    // The spec has no HEAD operation, so that of the GET stands for one.
    let get = try router.receive(TransportRequest(url: url))
    let wire = TransportRequest(method: .head, url: url)
    let head = ReceivedCall(call: get.call, blueprint: get.blueprint, request: get.request, wire: wire)

    var entry = ArchiveEntry(method: .head, url: url, request: ArchiveEntry.Message())
    entry.status = 200
    entry.reply.headers["Content-Length"] = "8"
    let outcome = try ReplayableCall.calls(in: [entry], router: router)[0].outcome(for: head)

    #expect(reply(in: outcome)?.headers["Content-Length"] == "8")
  }

  @Test(arguments: [["title"], []] as [JSONValue])
  func aStandInDoesNotMatchAnother(hiddenNames: JSONValue) async throws {
    let file = try RecordingFile(
      text: """
        {"log": {"creator": {"name": "Retriever", "version": "1"}, "_hiddenNames": \(hiddenNames), "entries": [
          {"_operation": "addRoute", "response": {"status": 204},
           "request": {"method": "POST", "url": "http://localhost/routes", "postData": {
            "mimeType": "application/x-www-form-urlencoded", "text": "title=REDACTED0001"}}}]}}
        """)
    let client = try replay(file)

    await #expect(throws: RetrieverError.self) { try await client.addRoute(body: Route(title: "REDACTED0002")) }
    try await client.addRoute(body: Route(title: "REDACTED0001"))
  }
}
