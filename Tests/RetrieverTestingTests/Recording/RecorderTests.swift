import Foundation
import KennelMocks
import Testing

struct RecorderTests {
  private let file = RecordingFile()
  private let server = KennelMock()

  private func client(_ recorder: RetrieverRecorder, over transport: (any HTTPTransport)? = nil) -> KennelClient {
    KennelClient(configuration: .init(transport: transport ?? server, behaviors: [recorder], retry: .never))
  }

  private func replaying(_ recorder: RetrieverRecorder) throws -> KennelClient {
    try recorder.write(to: file.url)
    let mock = KennelMock()
    try mock.replay(contentsOf: file.url)
    return mock.client()
  }

  /// The file that one exchange makes, with each base64 body decoded after it.
  private func recorded(
    _ request: TransportRequest, replying body: Data, headers: HTTPHeaders = [:], hiding: [String] = []
  ) async throws -> String {
    let recorder = RetrieverRecorder(hiding: hiding)
    let exchange = Exchange(request: request, reply: .init(status: 200, headers: headers, body: ResponseBody(body)))
    let client = KennelClient(
      configuration: .init(transport: exchange, behaviors: [exchange, recorder], retry: .never))
    try await client.addRoute(body: Route(title: "a"))
    try recorder.write(to: file.url)

    let entry = try #require(file.entries.first)
    let bodies = [entry["request"]?["postData"], entry["response"]?["content"]].compactMap { $0?["text"]?.string }
    let decoded = bodies.compactMap { Data(base64Encoded: $0) }.map {
      String(decoding: $0.filter { $0 != 0 }, as: UTF8.self)
    }
    return try file.text + decoded.joined()
  }

  /// Sends its request in place of the call's, and gives its reply.
  private struct Exchange: RequestBehavior, HTTPTransport {
    let request: TransportRequest
    let reply: TransportResponse

    func intercept(_: TransportRequest, call: CallContext, next: @escaping Next) async throws -> TransportResponse {
      try await next(request)
    }

    func send(_ request: TransportRequest) async throws -> TransportResponse { reply }
  }

  @Test func noCredentialOfARequestReachesTheFileThoughTheServerRepeatsIt() async throws {
    let login = Data("rex:hush-basic".utf8).base64EncodedString()
    var request = TransportRequest(
      url: try #require(URL(string: "https://rex:hush-user@kennel.example/a?pass=hush%2Fquery&api_key=hush&page=2")),
      headers: [
        "Authorization": "Basic \(login)", "Proxy-Authorization": "Bearer hush-proxy", "Cookie": "a=1; b=hush-cookie",
        "X-Pass": "hush-header", "X-Signature": "hush", "Accept": "application/json",
      ])
    request.secretHeaders.insert("x-pass")
    request.secretQueryNames.insert("pass")
    let echo =
      #"{"seen": ["hush-basic", "a hush\/query", "\u0068ush-cookie", "\#(login)"], "hush-header": "hush-proxy"}"#

    let text = try await recorded(
      request, replying: Data(echo.utf8),
      headers: [
        "Set-Cookie": "id=hush-session; Path=/", "X-Debug": "hush-session hush-user", "X-Auth-Token": "hush",
        "Location": "app://done?code=hush&next=%2Fa%3Ftoken%3Dhush#access_token=hush",
        "X-Result": #"{"password": "hush"}"#, "Refresh": "0; url=https://rex:hush@a.example/?state=1&code=hush",
        "Link": "<https://kennel.example/a?pass=hush&page=3>; rel=\"next\"",
      ])

    #expect(!text.contains("ush"))
    #expect(!text.contains(login))
    #expect(!text.contains("Cookie"))
    #expect(text.contains("page=2") && text.contains("page=3>") && text.contains("application/json"))
  }

  @Test(arguments: [
    (
      "application/x-www-form-urlencoded",
      "grant_type=kept&code=hush&code_verifier=hush&client_secret=hush&user%5Bpin%5D=hush"
    ),
    ("application/json", #"{"redirectUri": "kept", "code": "hush"}"#),
    ("application/json", #"{"a": "kept", "access": "eyJhbGciOiJub25lIn0.hush.c2ln", "db": "pg://u:hush@a/b"}"#),
    ("application/json", #"{"a": "kept", "inner": "{\"pin\": [\"hush\"]}"}"#),
    ("application/json", #"{"a": "kept", "pin": 43214321, "cut": "#),
    ("application/json", "\u{FEFF}{\"a\": \"kept\", \"pin\": [\"hush\"]}"),
    ("application/xml", #"<login user="kept" password="hush"/>"#),
    (
      "multipart/form-data; boundary=B",
      "--B\r\nContent-Disposition: form-data; name=code\r\n\r\nhush\r\n"
        + "--B\r\nContent-Disposition: form-data; name=grant_type\r\n\r\nkept\r\n--B--"
    ),
    ("application/xml", "<login user='kept' password='hush'><token><![CDATA[a]hush]]></token></login>"),
    ("application/xml", "<a:login><a:user>kept</a:user><a:pin>hush</a:pin></a:login>"),
    ("application/json", #"{"a": "kept", "password2": "hush", "password_confirmation": "hush"}"#),
    ("application/json", #"{"a": "kept", "client_secret": "", "code": "hush"}"#),
    ("application/x-www-form-urlencoded", "a=kept&user.pin=hush&password%5Bfirst%5D=hush"),
    ("text/plain", "access_token=hush&scope=kept"),
    (
      "application/json",
      #"{"access_token": "hush", "refreshToken": "hush", "a": [{"PIN": {"b": "hush"}}], "c": "kept"}"#
    ),
    ("application/json", #"{"grant_type": "kept", "code": "hush", "url": "https://a.example/?sig=hush"}"#),
    ("application/json", #"{"a": "kept", "inner": "{\"password\": \"hush\"}"}"#),
    ("application/json", #"{"a": "kept", "password": "hush"#),
    ("application/json", #"{"a": "kept", "password": null, "password": "hush"}"#),
    ("application/json; charset=utf-16le", #"{"a": "kept", "password": "hush"}"#),
    ("application/x-ndjson", "{\"a\": \"kept\"}\n{\"pin\": [\"hush\"]}\n"),
    ("text/event-stream", "event: kept\ndata: {\"pin\": [\"hush\"]}\n\n"),
    ("application/xml", "<a><b>kept</b><password>hush</password></a>"),
    (
      "multipart/form-data; boundary=B",
      "--B\r\nContent-Disposition: form-data; name=\"pin\"\r\n\r\nhush\r\n--B\r\nA: b\r\n\r\nkept\r\n--B--"
    ),
  ])
  func noSecretOfABodyReachesTheFile(type: String, body: String) async throws {
    let bytes = try #require(body.data(using: type.hasSuffix("16le") ? .utf16LittleEndian : .utf8))
    let request = TransportRequest(
      method: .post, url: try #require(URL(string: "https://kennel.example/token")), headers: ["Content-Type": type],
      body: TransportBody(bytes))

    let text = try await recorded(request, replying: bytes, headers: ["Content-Type": type], hiding: ["pin"])

    #expect(!text.contains("hush") && !text.contains("43214321"))
    #expect(text.contains("kept"))
  }

  @Test func aCompressedRequestAndACallbacksCodeAreLeftOut() async throws {
    let request = TransportRequest(
      method: .post, url: try #require(URL(string: "https://kennel.example/done?state=1&code=hush")),
      headers: ["Content-Encoding": "gzip"], body: TransportBody(Data("hush".utf8)))
    #expect(try await !recorded(request, replying: Data()).contains("hush"))
  }

  @Test(arguments: [
    (#"{"a": "/reset?token=", "b": "enter token=", "c": 1}"#, #"{"a": "/reset?token=", "b": "enter token=", "c": 1}"#),
    ("{\"a\": \"/reset?token=\", \"b\": 1}\n{}\n", "{\"a\": \"/reset?token=\", \"b\": 1}\n{}\n"),
    ("<login password='a b'/>", "<login password='REDACTED0001'/>"),
  ])
  func hidingKeepsTheSyntaxOfABody(body: String, written: String) async throws {
    let request = TransportRequest(url: try #require(URL(string: "https://a.example")))
    _ = try await recorded(request, replying: Data(body.utf8))
    #expect(try file.entries.first?["response"]?["content"]?["text"]?.string == written)
  }

  @Test func aFieldMayBeNamedWithItsBrackets() async throws {
    let url = try #require(URL(string: "https://kennel.example/a?user%5Bpin%5D=hush&door%5Bpin%5D=kept"))
    let text = try await recorded(TransportRequest(url: url), replying: Data(), hiding: ["user[pin]"])
    #expect(!text.contains("hush") && text.contains("kept"))
  }

  @Test func aBearerTokenUnderAnyNameAndJoinedCookiesAreHidden() async throws {
    let request = TransportRequest(
      url: try #require(URL(string: "https://kennel.example/a")), headers: ["Authentication": "Bearer hush"])
    let headers: HTTPHeaders = [
      "Set-Cookie": "a=1; Expires=Wed, 21 Oct 2031 07:28:00 GMT; Path=/kept-path, b=hush-second; Secure",
      "WWW-Authenticate": "Bearer realm=kept-realm",
    ]

    let text = try await recorded(request, replying: Data("hush-second /kept-path".utf8), headers: headers)

    #expect(!text.contains("hush"))
    #expect(text.contains("kept-realm") && text.contains("/kept-path"))
  }

  @Test func aHiddenUUIDIsOneValueInEitherCase() async throws {
    let id = "7d9f1c2e-1111-4222-8333-44445555abcd"
    let body = #"{"a": "\#(id.uppercased())", "b": "\#(id)", "c": "\#(id.uppercased())"}"#
    let request = TransportRequest(url: try #require(URL(string: "https://kennel.example/a")))

    for hiding in [["a"], ["b"], ["a", "b"]] {
      _ = try await recorded(request, replying: Data(body.utf8), hiding: hiding)

      let text = try #require(try file.entries.first?["response"]?["content"]?["text"]?.string)
      let values = try JSONDecoder().decode([String: String].self, from: Data(text.utf8)).values
      #expect(Set(values) == ["dededede-dede-4ede-8ede-000000000001"])
    }
  }

  @Test func aNameThatIsKeptKeepsItsValue() async throws {
    let recorder = RetrieverRecorder(keeping: ["code", "page_token"])
    let body = #"{"client_id": 1, "code": "A", "pageToken": "B"}"#
    _ = try await client(recorder, over: ScriptedTransport().respond(status: 202, body: body)).export()
    try recorder.write(to: file.url)
    #expect(try file.entries.first?["response"]?["content"]?["text"]?.string == body)
  }

  @Test(arguments: [("[", "]"), ("a=", ""), ("\"a\":\"", ""), ("<a b=\"", ""), ("eyJ", ""), ("://a:", "")])
  func aBodyOfOneThingOverAndOverIsKept(opening: String, closing: String) async throws {
    let request = TransportRequest(url: try #require(URL(string: "https://a.example")))
    for count in [120, 250, 500, 20_000] {
      let body = String(repeating: opening, count: count) + String(repeating: closing, count: count)
      _ = try await recorded(request, replying: Data(body.utf8))
      #expect(try file.entries.first?["response"]?["content"]?["text"]?.string == body)
    }
  }

  @Test func valuesThatAreCommonInTestDataAreNoStandIns() async throws {
    let recorder = RetrieverRecorder()
    server.addRoute.returns()
    let titles = ["00000000-0000-0000-0000-000000000001", "9999999999"]
    for title in titles {
      try await client(recorder).addRoute(body: Route(title: title))
    }

    let replay = try replaying(recorder)
    await #expect(throws: RetrieverError.self) { try await replay.addRoute(body: Route(title: "other")) }
    try await replay.addRoute(body: Route(title: titles[1]))
  }

  @Test func aStreamThatWasLostIsReplayedAsFarAsItCame() async throws {
    let recorder = RetrieverRecorder()
    let feed = EventFeed<ServerSentEvent>()
    for word in ["one", "two", "three"] {
      feed.send(ServerSentEvent(data: word))
    }
    feed.drop()
    server.listen.streams(from: feed)
    func words(from client: KennelClient) async -> [String] {
      var words: [String] = []
      do {
        for try await event in try await client.listen() {
          words.append(event.data)
        }
      } catch {
        words.append(RetrieverError(wrapping: error).kind.description)
      }
      return words
    }

    #expect(await words(from: client(recorder)) == ["one", "two", "three", "noConnection"])
    #expect(try await words(from: replaying(recorder)) == ["one", "two", "three", "noConnection"])
  }

  @Test func aHiddenValueStillDecodesAsItsType() async throws {
    struct Person: Decodable {
      let id: UUID
      let born: CalendarDate
      let seen: String
      let site: URL
      let photo: Data
      let age: Int
      let isIll: Bool
    }
    let person = """
      {"person": {"id": "7d9f1c2e-1111-4222-8333-444455556666", "born": "1985-03-04", "seen": "2031-04-05T06:07:08Z",
       "site": "https://rex.example", "photo": "cmV4", "age": 4242, "isIll": true}}
      """
    let request = TransportRequest(url: try #require(URL(string: "https://kennel.example/me")))

    _ = try await recorded(request, replying: Data(person.utf8), hiding: ["person"])

    let body = try #require(file.entries.first?["response"]?["content"]?["text"]?.string)
    let hidden = try #require(JSONDecoder().decode([String: Person].self, from: Data(body.utf8))["person"])
    #expect(hidden.seen == "1970-01-01T00:00:00Z")
    #expect(!["7d9f", "1985", "rex", "cmV4", "4242", "true"].contains { body.contains($0) })
  }

  @Test func aHiddenValueThatIsAlsoAKeyLeavesTheKeyAlone() async throws {
    let request = TransportRequest(url: try #require(URL(string: "https://a.example")))
    _ = try await recorded(request, replying: Data(#"{"location_id": 1, "sort": "location"}"#.utf8), hiding: ["sort"])
    let body = try file.entries.first?["response"]?["content"]?["text"]?.string
    #expect(body == #"{"location_id":1,"sort":"REDACTED0001"}"#)
  }

  @Test func whatHasNoSecretIsKeptByteForByte() async throws {
    let body = #"{ "z": 1.50, "key": "A-1", "has_password": true, "code": "US", "state": "a=b", "b": "Asig==" }"#
    _ = try await recorded(
      TransportRequest(url: try #require(URL(string: "https://a.example"))), replying: Data(body.utf8))
    #expect(try file.entries.first?["response"]?["content"]?["text"]?.string == body)
  }

  @Test(arguments: [[], ["title", "open", "x", "name", "since", "body", "flags"]])
  func everyKindOfCallIsReplayed(hiding: [String]) async throws {
    let recorder = RetrieverRecorder(hiding: hiding)
    let route = Route(title: "a long & secret title", open: true, start: Point(x: 1), notes: ["a long & secret title"])
    func makeCalls(with client: KennelClient) async throws -> String {
      try await client.send(
        Requests.Styles.sample.with(\.name, "secret").with(\.json, route).with(\.deep, route).with(
          \.since, .distantPast))
      try await client.addRoute(body: route)
      try await client.send(Requests.PutRoute(body: route))
      return try await client.putFile(body: .data(Data([0xFF, 0x00, 0xFE])))
    }
    server.styles.returns()
    server.addRoute.returns()
    server.putRoute.returns()
    server.putFile.returns("röof.png")

    _ = try await makeCalls(with: client(recorder))

    #expect(try await makeCalls(with: replaying(recorder)) == "röof.png")
    #expect(try file.text.contains("secret") == hiding.isEmpty)
  }

  @Test func hiddenCursorsStillLeadThroughThePages() async throws {
    let recorder = RetrieverRecorder(hiding: ["next", "after"])
    let pages = [[Point(x: 1)], [Point(x: 2)], [Point(x: 3)]]
    func points(_ client: KennelClient) async throws -> [Point] {
      try await client.items(of: Requests.ByCursor(body: .init())).reduce(into: []) { $0.append($1) }
    }
    server.byCursor.returns(pages: pages)

    _ = try await points(client(recorder))

    #expect(try await points(replaying(recorder)) == Array(pages.joined()))
  }

  @Test func aStreamAndADownloadAreRecorded() async throws {
    let recorder = RetrieverRecorder()
    let feed = EventFeed<ServerSentEvent>()
    feed.send(ServerSentEvent(data: "one"))
    feed.send(ServerSentEvent(data: "two"))
    feed.finish()
    server.listen.streams(from: feed)
    server.export.returns(data: Data(#"{"x": 7}"#.utf8))
    let download = RecordingFile()

    for try await _ in try await client(recorder).listen() {}
    _ = try await client(recorder).download(Requests.Export(), to: download.url)

    let replay = try replaying(recorder)
    #expect(try await replay.listen().reduce(into: []) { $0.append($1.data) } == ["one", "two"])
    #expect(try await replay.export() == .ok(Point(x: 7)))
  }

  @Test func aCallIsWrittenWithItsLastAttemptAndAFailureIsReplayed() async throws {
    let recorder = RetrieverRecorder()
    let transport = ScriptedTransport()
    transport.fail(.timeout).respond(status: 503, headers: ["Retry-After": "0"]).respond(status: 202)
    struct Repeating: RequestBehavior {
      func intercept(_ request: TransportRequest, call: CallContext, next: @escaping Next) async throws
        -> TransportResponse
      {
        _ = try await next(request)
        return try await next(request)
      }
    }
    let client = KennelClient(
      configuration: .init(transport: transport, behaviors: [Repeating(), recorder], retry: .never))

    _ = try? await client.export()
    _ = try await client.export()

    let replay = try replaying(recorder)
    let error = await #expect(throws: RetrieverError.self) { try await replay.export() }
    #expect(error?.kind == .timeout)
    #expect(try await replay.export() == .accepted)
  }

  @Test func theFileHasEveryFieldThatHARRequires() async throws {
    let recorder = RetrieverRecorder()
    server.addRoute.returns()
    try await client(recorder).addRoute(body: Route(title: "a"))
    try recorder.write(to: file.url)

    #expect(try JSONValue(jsonData: Data(file.text.utf8))["log"]?["creator"] == ["name": "Retriever", "version": "1"])
    let entry = try #require(file.entries.first)
    func has(_ keys: String, _ json: JSONValue?) -> Bool {
      keys.split(separator: " ").allSatisfy { json?[String($0)] != nil }
    }
    #expect(has("startedDateTime time request response cache timings", entry))
    #expect(has("method url httpVersion cookies headers queryString headersSize bodySize", entry["request"]))
    #expect(
      has("status statusText httpVersion cookies headers content redirectURL headersSize bodySize", entry["response"]))
    #expect(has("mimeType text", entry["request"]?["postData"]))
    #expect(has("size mimeType", entry["response"]?["content"]))
    #expect(has("send wait receive", entry["timings"]))
  }
}
