import Foundation
import KennelMocks
import Testing

/// Replays files as browsers and proxies write them.
struct ReplayTests {
  static let base = "https://kennel.example/api/v2"

  private let mock = KennelMock()

  private func replay(_ file: RecordingFile, host: String? = nil) throws -> KennelClient {
    try withExtendedLifetime(file) { try mock.replay(contentsOf: file.url, host: host) }
    return mock.client()
  }

  private func point(_ x: Int, at base: String = base, status: Int = 200) -> JSONValue {
    harEntry("GET", base + "/files", status: status, content: ["text": #"{"x": \#(x)}"#])
  }

  private func page(_ x: Int, query: String) -> JSONValue {
    harEntry("GET", Self.base + "/pages/" + query, content: ["text": #"{"points": [{"x": \#(x)}]}"#])
  }

  private func failure(of call: () async throws -> Any) async -> RetrieverError? {
    await #expect(throws: RetrieverError.self) { _ = try await call() }
  }

  @Test func equalCallsGetTheirRepliesInOrderAndAReadRepeatsTheLast() async throws {
    let client = try replay(
      RecordingFile(page(1, query: "offset?_=17&at=5"), page(2, query: "offset?at=6")))

    #expect(try await client.byOffset(at: 6).points == [Point(x: 2)])
    #expect(try await client.byOffset(at: 5).points == [Point(x: 1)])
    #expect(try await client.byOffset(at: 5).points == [Point(x: 1)])

    let ordered = try replay(RecordingFile(point(1), point(2)))
    #expect(try await [ordered.export(), ordered.export(), ordered.export()] == [1, 2, 2].map { .ok(Point(x: $0)) })
  }

  @Test func aCallWithNoRecordingFailsAndShowsTheNearest() async throws {
    let client = try replay(RecordingFile(page(1, query: "offset?at=5&token=hush")))

    let reason = try #require(await failure { try await client.byOffset(at: 9) }?.reason)

    #expect(reason.hasPrefix("byOffset(at: 9) has no recording in traffic"))
    let nearest = "entry 1, GET \(Self.base)/pages/offset?at=5&token=REDACTED"
    #expect(reason.hasSuffix("The nearest is \(nearest), which differs in at."))
    #expect(await failure { try await client.export() }?.reason.hasSuffix("It has only calls of byOffset.") == true)
    #expect(throws: MockError.self) { try mock.verify() }
  }

  @Test func aFormGivenAsParametersMatchesOnce() async throws {
    let form: JSONValue = [
      "mimeType": "application/x-www-form-urlencoded",
      "params": [["name": "open", "value": "true"], ["name": "title", "value": "a & b"]],
    ]
    let client = try replay(RecordingFile(harEntry("POST", Self.base + "/routes", posting: form, status: 204)))
    let route = Route(title: "a & b", open: true)

    #expect(
      await failure { try await client.addRoute(body: route.with(\.open, false)) }?.reason.hasSuffix("in body.open.")
        == true)
    try await client.addRoute(body: route)
    #expect(
      await failure { try await client.addRoute(body: route) }?.reason.contains("Earlier calls took the 1") == true)
  }

  @Test func otherHostsAreIgnored() async throws {
    let other = "https://other.example"
    let withSpecHost = try RecordingFile(point(1, at: other), point(2, at: other), point(3))
    #expect(try await replay(withSpecHost).export() == .ok(Point(x: 3)))
    #expect(try await replay(withSpecHost, host: "other.example").export() == .ok(Point(x: 1)))

    let local = "http://localhost:8080/v9"
    #expect(
      try await replay(RecordingFile(point(1, at: other), point(2, at: local), point(3, at: local))).export()
        == .ok(Point(x: 2)))

    let error = #expect(throws: MockError.self) { try replay(RecordingFile(point(1, at: other), point(2, at: local))) }
    #expect(error?.description.contains("localhost:8080 or other.example") == true)
  }

  @Test func aMarkBase64AndBrokenTextAreRead() async throws {
    let encoded = Data(#"{"x": 4}"#.utf8).base64EncodedString()
    let file = try RecordingFile(
      text: """
        \u{FEFF}{"log": {"entries": [\r
          {"request": {"method": "GET", "url": "data:image/png;base64,AAAA"}, "response": {"status": 200}},
          {"request": {"method": "PUT", "url": "\(Self.base)/files", "bodySize": 1, "postData": {"text": "\\udc89"}},
           "response": {"status": "200", "content": {"mimeType": "text/plain; charset=iso-8859-1", "text": "é"}}},
          {"request": {"method": "GET", "url": "\(Self.base)/files", "headers": [{"name": ":path", "value": "/"}]},
           "response": {"status": 200.0, "headers": [{"name": "content-encoding", "value": "gzip"}],
                        "content": {"text": "\(encoded)", "encoding": "base64"}}}]}}
        """)
    let client = try replay(file)

    let reply = try await client.response(for: Requests.Export())
    #expect(reply.value == .ok(Point(x: 4)))
    #expect(reply.headers["Content-Encoding"] == nil)
    #expect(try await client.putFile(body: .data(Data([0x89]))) == "é")
  }

  @Test func anEntryWithNoReplyCountsOnlyWhenThereIsNoOther() async throws {
    let unanswered: JSONValue = ["request": ["method": "GET", "url": "\(Self.base)/files"]]
    #expect(try await replay(RecordingFile(unanswered, point(0, status: 0), point(1))).export() == .ok(Point(x: 1)))

    let client = try replay(RecordingFile(unanswered))
    #expect(await failure { try await client.export() }?.kind == .noConnection)
  }

  @Test(arguments: [["size": 8], ["comment": "Not kept."], ["text": "?", "encoding": "base64"]] as [JSONValue])
  func aBodyThatWasNotExportedIsNamedAsTheCause(content: JSONValue) async throws {
    let client = try replay(RecordingFile(harEntry("GET", Self.base + "/files", content: content)))
    #expect(await failure { try await client.export() }?.reason.contains("does not have the reply's body") == true)
  }

  @Test func aBodyThatABrowserDroppedIsNotTakenForAnEmptyOne() async throws {
    let entry = harEntry("GET", Self.base + "/files", headers: ["content-length": "8"], content: ["size": 0])
    let client = try replay(RecordingFile(entry))
    #expect(await failure { try await client.export() }?.reason.hasPrefix("Entry 1 of the recording") == true)
  }

  @Test func aRedirectAndABrowsersRevalidationGiveTheBody() async throws {
    let redirect = harEntry("GET", Self.base + "/files", status: 302, headers: ["location": "//cdn.example/files"])
    let client = try replay(RecordingFile(redirect, point(1, at: "https://cdn.example"), point(2, status: 304)))
    #expect(try await [client.export(), client.export()] == [.ok(Point(x: 1)), .ok(Point(x: 2))])
  }

  @Test func overASocketTheNextPageIsAskedOfTheMock() async throws {
    let real = try KennelMock().serve()
    defer { real.stop() }
    let recorded = real.url.appendingPathComponent("api/v2/pages/header-link").absoluteString
    _ = try replay(
      RecordingFile(
        harEntry("GET", recorded, headers: ["Link": "<\(recorded)?p=2>; rel=next"], content: ["text": #"[{"x": 1}]"#]),
        harEntry("GET", recorded + "?p=2", content: ["text": #"[{"x": 2}]"#])))
    let server = try mock.serve()
    defer { server.stop() }
    let client = KennelClient(baseURL: server.url, configuration: .init(retry: .never))

    for _ in 1...2 {
      #expect(try await client.items(of: Requests.ByHeaderLink()).reduce(into: []) { $0.append($1.x) } == [1, 2])
    }
  }

  @Test func aFaultAndAStubWin() async throws {
    let client = try replay(RecordingFile(point(1)))
    mock.export.returns(.accepted)
    #expect(try await client.export() == .accepted)

    mock.inject(.noConnection)
    #expect(await failure { try await client.byOffset() }?.kind == .noConnection)
  }

  @Test func samplesAnswerOnlyWhatIsNotRecorded() async throws {
    let file = try RecordingFile(page(41, query: "offset?at=5"))
    let sampling = KennelMock(answersWithSamples: true)
    try withExtendedLifetime(file) { try sampling.replay(contentsOf: file.url) }

    #expect(try await sampling.client().byOffset(at: 5).points == [Point(x: 41)])
    #expect(try await sampling.client().byOffset(at: 6).points != [Point(x: 41)])
  }

  @Test func entriesAreTakenInTheOrderInWhichTheyStarted() async throws {
    func point(_ x: Int, at time: JSONValue) -> JSONValue {
      harEntry("GET", Self.base + "/files", content: ["text": #"{"x": \#(x)}"#], started: time)
    }
    let client = try replay(
      RecordingFile(point(2, at: "2031-04-05T09:00:00.5Z"), point(1, at: "2031-04-05T10:00:00.123456+02:00")))
    #expect(try await [client.export(), client.export()] == [.ok(Point(x: 1)), .ok(Point(x: 2))])
  }

  @Test(arguments: [base, "http://localhost/v9"])
  func aPathThatOnlyEndsAsAnOperationsIsNotItsCall(base: String) async throws {
    let client = try replay(RecordingFile(point(1, at: base + "/sellers/7"), point(2, at: base)))
    #expect(try await client.export() == .ok(Point(x: 2)))
  }

  @Test func aLinkToSuchAPathIsStillFollowed() async throws {
    let next = Self.base + "/lists/7/pages/header-link"
    let client = try replay(
      RecordingFile(
        harEntry(
          "GET", Self.base + "/pages/header-link", headers: ["Link": "<\(next)>; rel=next"],
          content: ["text": #"[{"x": 1}]"#]),
        harEntry("GET", next, content: ["text": #"[{"x": 2}]"#])))
    #expect(try await client.items(of: Requests.ByHeaderLink()).reduce(into: []) { $0.append($1.x) } == [1, 2])
  }

  @Test func whatMitmproxyReadAsLatin1GetsItsBytesBack() async throws {
    let upload: JSONValue = [
      "request": [
        "method": "PUT", "url": "\(Self.base)/files", "bodySize": 2,
        "postData": ["mimeType": "image/png", "text": "\u{89}P"],
      ],
      "response": [
        "status": 200, "content": ["mimeType": "text/plain", "size": 22, "compression": -20, "text": "Ã©"],
      ],
    ]
    let client = try replay(RecordingFile(by: "mitmproxy", upload))
    #expect(try await client.putFile(body: .data(Data([0x89, 0x50]))) == "é")
  }

  /// Users commit such files, so this text never changes.
  @Test func aRecordingOfVersion1IsReplayed() async throws {
    let file = try RecordingFile(
      text: #"""
        {"log": {"version": "1.2", "creator": {"name": "Retriever", "version": "1"}, "_hiddenNames": ["open"],
         "entries": [
          {"_operation": "addRoute", "response": {"status": 204},
           "request": {"method": "POST", "url": "http://localhost/routes", "postData": {
            "mimeType": "application/x-www-form-urlencoded",
            "text": "open=false&title=REDACTED0001+90817260002+dededede-dede-4ede-8ede-000000000003"}}},
          {"_operation": "putFile", "response": {"status": 200, "content": {"text": "one"}},
           "request": {"method": "PUT", "url": "http://localhost/files",
                       "postData": {"mimeType": "image/png", "text": "/w==", "_encoding": "base64"}}},
          {"_operation": "putFile", "_failure": "timeout", "response": {"status": 0},
           "request": {"method": "PUT", "url": "http://localhost/files", "postData": {"text": "", "_isLeftOut": true}}}
        ]}}
        """#)
    let client = try replay(file)

    try await client.addRoute(body: Route(title: "a b c", open: true))
    #expect(try await client.putFile(body: .data(Data([0xFF]))) == "one")
    #expect(await failure { try await client.putFile(body: .data(Data([0x01]))) }?.kind == .timeout)
  }

  @Test func aFileThatIsMissingIsNamed() {
    let file = RecordingFile()
    let error = #expect(throws: MockError.self) { try replay(file) }
    #expect(error?.description.contains("\(file.url.path) cannot be read") == true)
  }

  @Test(arguments: [
    ("{}", "not a HAR file"), (#"{"log": {"entries": [{}]}}"#, "entry 1 has no request"),
    (#"{"log": {"entries": []}}"#, "none of its 0 requests"), ("<html>", "cannot be replayed"),
    (#"{"log": {"entries": [], "creator": {"name": "Retriever", "version": "2"}}}"#, "a later release"),
  ])
  func aFileThatCannotBeReplayedIsRefusedAtOnce(text: String, cause: String) throws {
    let error = #expect(throws: MockError.self) { try replay(RecordingFile(text: text)) }
    #expect(error?.description.contains(cause) == true)
  }
}
