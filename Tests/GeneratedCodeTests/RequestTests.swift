import RetrieverTesting
import ShopAPI
import Testing

struct RequestTests {
  let wire: Wire = Wire().reply(status: 204)
  let filter: Filter = Filter(unit: "g/m", range: .init(min: 1), tags: ["a", "b"])

  @Test func aPathValueIsEscapedOnceAndStaysInItsSegment() async throws {
    try await wire.client.getBin(binNo: "4/9?#%41+ø", shelfName: "{bin.no} x")
    #expect(wire.targets == ["/v1/shelves/%7Bbin.no%7D%20x/bins/4%2F9%3F%23%2541%2B%C3%B8.json"])
  }

  @Test(arguments: ["", ".", ".."])
  func aPathValueThatWouldLeaveItsSegmentIsRefused(value: String) async throws {
    let error: RetrieverError = try await failure { try await wire.client.getBin(binNo: "1", shelfName: value) }
    #expect(error.kind == .invalidRequest && error.reason.contains("shelf-name"))
    #expect(wire.targets.isEmpty)
  }

  @Test func eachStyleIsSpeltAsOpenAPISays() async throws {
    let words: [String] = ["a,b", "c d"]
    try await wire.client.styled(
      label: words, matrix: words, commas: words, repeated: words, pipes: words, spaces: ["a", "b"], deep: filter,
      json: Filter(unit: "g"), raw: "a/b?c&d#", xWords: words, theme: "dark; admin=1", seen: false)
    let query: [String] = [
      "commas=a%2Cb,c%20d", "repeated=a%2Cb&repeated=c%20d", "pipes=a%2Cb%7Cc%20d", "spaces=a%20b",
      "deep%5Bunit%5D=g%2Fm", "deep%5Brange%5D%5Bmin%5D=1", "deep%5Btags%5D%5B0%5D=a&deep%5Btags%5D%5B1%5D=b",
      "json=%7B%22unit%22%3A%22g%22%7D", "raw=a/b?c%26d%23",
    ]
    #expect(wire.targets == ["/v1/styled/.a%2Cb.c%20d/;matrix=a%2Cb,c%20d?" + query.joined(separator: "&")])
    #expect(wire.transport.requests[0].headers["X-Words"] == "a,b,c d")
    #expect(wire.transport.requests[0].headers["Cookie"] == "theme=dark%3B%20admin%3D1; seen=false")
  }

  @Test func anArgumentCannotAddAHeader() async throws {
    let error: RetrieverError = try await failure {
      try await wire.client.styled(label: ["a"], matrix: ["a"], xWords: ["a\r\nX-Admin: 1"])
    }
    #expect(error.kind == .invalidRequest && wire.targets.isEmpty)
  }

  @Test func argumentsNamedLikeGeneratedLocalsKeepTheirValues() async throws {
    let date: Date = Date(timeIntervalSince1970: 60)
    try await wire.client.send(
      Requests.SendOperation(selfValue: "a+b", request: "", bodyQuery: "c", in: date, send: .aPlus))
    #expect(wire.targets == ["/v1/locals?self=a%2Bb&request=&body=c&in=1970-01-01T00%3A01%3A00Z&send=A%2B"])
    #expect(wire.bodies == ["null"])
    #expect(wire.transport.requests[0].headers["Content-Type"] == "application/vnd.shop+json")
  }

  @Test func aFormRepeatsListsAndNestsWhereTheSpecSays() async throws {
    let nested: Filter = Filter(range: .init(max: 2))
    try await wire.client.postForm(
      body: .init(note: "1+1=2&ü", stops: ["a", "b"], nested: nested, plain: Filter(unit: "g")))
    let expected: String =
      "note=1%2B1%3D2%26%C3%BC&stops=a&stops=b&nested%5Brange%5D%5Bmax%5D=2&plain=%7B%22unit%22%3A%22g%22%7D"
    #expect(wire.bodies == [expected])
  }

  @Test func aMultipartBodyHasAPartForEachValueWhateverTheFilenames() async throws {
    let files: [BinaryContent] = [
      .data(Data("one".utf8)), .data(Data("two".utf8), filename: "a\"\r\nb", contentType: "image/png"),
    ]
    try await wire.client.upload(body: .init(files: files, count: 2, filter: Filter(unit: "g")))
    let boundary: String = try #require(
      wire.transport.requests[0].headers["Content-Type"]?.components(separatedBy: "boundary=").last)
    let head: String = "--\(boundary)\r\nContent-Disposition: form-data; name="
    let parts: [String] = [
      "\(head)\"files\"; filename=\"files\"\r\nContent-Type: application/octet-stream\r\n\r\none",
      "\(head)\"files\"; filename=\"a%22%0D%0Ab\"\r\nContent-Type: image/png\r\n\r\ntwo", "\(head)\"count\"\r\n\r\n2",
      "\(head)\"filter\"\r\nContent-Type: application/json\r\n\r\n{\"unit\":\"g\"}", "--\(boundary)--\r\n",
    ]
    #expect(wire.bodies == [parts.joined(separator: "\r\n")])
  }

  @Test func aPartWithNoTypeOrABinaryMediaTypeIsAFile() async throws {
    let file: BinaryContent = .data(Data("bytes".utf8))
    try await wire.client.attach(body: .init(pages: [file], cover: file, archive: file, extra: ["a": 1]))
    for (name, type) in [("pages", "application/octet-stream"), ("cover", "image/png"), ("archive", "application/zip")]
    {
      #expect(wire.bodies[0].contains("filename=\"\(name)\"\r\nContent-Type: \(type)\r\n\r\nbytes\r\n"))
    }
    #expect(wire.bodies[0].contains("name=\"extra\"\r\nContent-Type: application/json\r\n\r\n{\"a\":1}"))
  }

  @Test func aServedMockReadsANullInAFormAndAMapWithNumbersForKeys() async throws {
    let mock: ShopMock = ShopMock(answersWithSamples: true)
    let server: LoopbackServer = try mock.serve()
    defer { server.stop() }
    var body: Requests.Attach.Body = .init()
    body.setNull(\.age)
    try await ShopClient(baseURL: server.url).attach(marks: ["0": "z"], body: body)
    #expect(mock.attach.calls.map(\.marks) == [["0": "z"]])
  }

  @Test func aSecondKindOfJSONBodyHasAMethod() async throws {
    try await wire.client.patchAccountWithJSONPatch(body: [.init(op: "add")])
    #expect(wire.bodies == [#"[{"op":"add"}]"#])
    #expect(wire.transport.requests[0].headers["Content-Type"] == "application/json-patch+json")
  }

  @Test func eachOtherKindOfBodyHasAMethod() async throws {
    wire.reply(status: 204)
    try await wire.client.uploadWithText(body: "a,b")
    try await wire.client.uploadWithData(body: .data(Data("raw".utf8)))
    #expect(wire.bodies == ["a,b", "raw"])
    #expect(wire.transport.requests.map { $0.headers["Content-Type"] } == ["text/csv", "application/octet-stream"])
  }

  @Test func anOperationsOwnServerIsUsedUnlessTheClientWasPointedElsewhere() async throws {
    wire.reply(status: 204).reply(status: 204)
    let staging: URL = try #require(URL(string: "https://staging.invalid/api?tenant=1"))
    let south: ShopClient = ShopClient(
      baseURL: ShopClient.Servers.main(region: "south"), configuration: .init(transport: wire.transport))
    try await wire.client.uploadWithText(body: "")
    try await wire.client.with(baseURL: staging).uploadWithText(body: "")
    try await south.postForm()
    let urls: [String] = wire.transport.requests.map(\.url.absoluteString)
    #expect(
      urls == [
        "https://files.shop.invalid/upload", "https://staging.invalid/api/upload?tenant=1",
        "https://south.shop.invalid/v1/form",
      ])
  }

  @Test(arguments: ShopMock.operations, MockOperation.Channel.allCases)
  func everyOperationWorksWithItsSamples(operation: MockOperation, channel: MockOperation.Channel) async {
    await #expect(throws: Never.self) { try await operation.callWithSamples(over: channel) }
  }
}
