import Foundation
import Testing

@testable import RetrieverRuntime

@Suite struct CacheWriteTests: PipelineSuite {
  struct Dog: APIModel {}

  struct Feed: APIModel {
    var dogs: [Dog]?
  }

  let device = CacheFixture()

  func write(_ path: String = "/dogs/1") -> CallPlan<String> {
    var plan = Fixture.plan(.delete, path)
    plan.untyped.operation = APIOperation("deleteDog", .delete, "/dogs/{id}")
    return plan
  }

  @Test(arguments: [
    (204, "noConnection", "a cache stale"), (503, "a cache stale", "a cache stale"), (422, "a cache", "a cache"),
  ])
  func aWriteOutdatesARead(status: Int, offline: String, stored: String) async {
    let app = device.launch()
    app.serve("a")
    app.serve("", status: status)
    await app.read()
    await app.call(write())

    for client in [app, device.launch()] {
      #expect(await client.read("/dogs", .staleIfOffline) == offline)
      #expect(await client.read("/dogs", .cachedOnly) == stored)
    }
  }

  @Test(arguments: [(503, "a cache stale"), (429, "a cache")])
  func aRefusedRetryDoesNotHideTheAttemptBeforeIt(firstStatus: Int, stored: String) async {
    let app = device.launch { $0.retry = RetryPolicy(maximumRetries: 1, initialDelay: .zero) }
    app.serve("a")
    app.serve("", status: firstStatus)
    app.serve("", status: 422)
    await app.read()

    #expect(await app.call(write()) == "invalidRequest")
    #expect(await app.read("/dogs", .cachedOnly) == stored)
  }

  @Test func aDateCannotConfirmWhatAWriteAffected() async {
    let date = "Mon, 01 Jan 2024 00:00:00 GMT"
    let app = device.launch()
    app.serve("a", "", ["Last-Modified": date, "ETag": "v1"])
    app.serve("", "", status: 304)
    app.serve("", status: 204)
    app.serve("b")
    await app.read()
    await app.read()
    await app.call(write())

    #expect(await app.read() == "b network")
    #expect(app.sent("If-Modified-Since") == [nil, date, nil, nil])
    #expect(app.sent("If-None-Match") == [nil, "v1", nil, "v1"])
  }

  @Test func aReplyOlderThanTheLogIsStale() async {
    let app = device.launch { $0.cache = RetrieverCache(account: "ann", directory: nil) }
    var unrelated = Fixture.plan(.post, "/events")
    unrelated.untyped.operation = APIOperation("track", .post, "/events")
    app.serve("a")
    await app.read()

    app.transport.respond(times: 101)
    for _ in 1...100 {
      await app.call(unrelated)
    }
    #expect(await app.read() == "a cache")
    await app.call(unrelated)
    #expect(await app.read("/dogs", .staleIfOffline) == "a cache stale")
  }

  @Test(arguments: [false, true]) func aReadFromBeforeAWriteCannotStoreOverIt(readsAgain: Bool) async throws {
    let app = device.launch()
    let latch = Latch()
    app.transport.enqueue { _ in
      try await latch.wait()
      return TransportResponse(status: 200, headers: ["Cache-Control": "max-age=60"])
    }
    let early = app.start()
    try await latch.waitForArrivals()

    app.serve("")
    await app.call(write())
    if readsAgain {
      app.serve("new")
      await app.read()
    }
    latch.open()
    _ = await early.value

    for client in [app, device.launch()] {
      #expect(await client.read() == (readsAgain ? "new cache" : "noConnection"))
    }
  }

  /// Each path has its arguments in braces, and so gives both a template and a URL.
  @Test(arguments: [
    ("/dogs/{1}", "/dogs", true), ("/dogs/{1}", "/dogs/{1}", true), ("/dogs/{1}", "/dogs/{1}/photo", true),
    ("/dogs/{1}", "/dogs/{2}", false), ("/dogs/{1}", "/dogs/{2}/photo", false), ("/dogs/import", "/dogs/{2}", true),
    ("/dogs/{1}", "/sellers/{7}/dogs", true), ("/dogs/{1}/adopt", "/sellers/{7}/dogs", true),
    ("/api/v1/dogs", "/api/v1/vets", false), ("/line_items/{1}", "/orders/{1}/lineItems", true),
    ("/category/{1}", "/categories", true), ("/cats", "/notifications", false),
  ])
  func pathsTellWhatAWriteAffects(written: String, read: String, expected: Bool) {
    #expect(writeScope(written).affects(readScope(read, value: "")) == expected)
  }

  @Test func modelsAndLocationsTellWhatAWriteAffects() {
    let feed = readScope("/home", value: Feed())
    #expect(writeScope("/dogs/{1}").affects(feed))
    #expect(writeScope("/adoptions", output: [Dog].self).affects(feed))
    #expect(!writeScope("/adoptions").affects(feed))
    #expect(writeScope("/adoptions", headers: ["Location": "/v1/home"]).affects(feed))
    #expect(!writeScope("/adoptions", headers: ["Location": "https://other.test/v1/home"]).affects(feed))
  }

  private func url(_ path: String) -> URL { Fixture.baseURL.appendingPathComponent(path.filter { !"{}".contains($0) }) }

  private func readScope(_ path: String, value: some Any) -> ReadScope {
    ReadScope(APIOperation("read", .get, path), url: url(path), value: value)
  }

  private func writeScope(_ path: String, output: Any.Type = Void.self, headers: HTTPHeaders = [:]) -> WriteScope {
    WriteScope(APIOperation("write", .post, path), .init(url: url(path)), output: output, replyHeaders: headers)
  }
}
