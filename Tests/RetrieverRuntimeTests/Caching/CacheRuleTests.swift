import Foundation
import RetrieverTesting
import Testing

@testable import RetrieverRuntime

/// The rules of RFC 9111 and RFC 5861, and the policies.
@Suite struct CacheRuleTests: PipelineSuite {
  static let date = "Mon, 01 Jan 2001 00:00:00 GMT"

  let device = CacheFixture()
  let app: Fixture

  init() { app = device.launch() }

  @Test func aReplyIsUsedUntilItExpiresEvenAfterARestart() async throws {
    app.serve("a", "max-age=60", ["Age": "10"])
    #expect(await app.read() == "a network")

    device.clock.advance(by: .seconds(49))
    #expect(await app.read() == "a cache")
    #expect(try await device.launch().pipeline.perform(Fixture.plan()).headers["Age"] == "59")

    device.clock.advance(by: .seconds(1))
    #expect(await app.read() == "noConnection")
  }

  @Test(arguments: [("ETag", #""1""#, "If-None-Match"), ("Last-Modified", date, "If-Modified-Since")])
  func aConfirmationRenewsTheHeaders(validator: String, value: String, condition: String) async throws {
    app.serve("a", "no-cache", [validator: value, "X-Count": "1", "X-Kept": "yes", "Age": "500"])
    app.serve("", "max-age=60", ["X-Count": "2"], status: 304)
    await app.read()

    let reply = try await app.pipeline.perform(Fixture.plan())
    #expect(reply.value == "a" && reply.status == 200 && reply.source == .revalidated)
    #expect(reply.headers["X-Count"] == "2" && reply.headers["X-Kept"] == "yes")
    #expect(app.sent(condition) == [nil, value])
    #expect(await device.launch().read() == "a cache")
  }

  @Test func aConfirmationOfAnotherVersionIsNotBelieved() async {
    app.serve("a", "no-cache", ["ETag": #"W/"1""#])
    app.serve("", "", ["ETag": #""1""#], status: 304)
    app.serve("", "", ["ETag": #""2""#], status: 304)
    app.serve("b")
    #expect(await [app.read(), app.read(), app.read()] == ["a network", "a revalidated", "b network"])
    #expect(app.sent("If-None-Match").last == .some(nil))
  }

  @Test func noLifetimeIsGuessed() async {
    device.clock.advance(by: .seconds(1_000_000))
    app.serve("a", "", ["Last-Modified": Self.date])
    await app.read()
    #expect(await app.read() == "noConnection")
    #expect(await app.read("/dogs", .staleIfOffline) == "a cache stale")
  }

  @Test(arguments: [("no-store", "", 200), ("max-age=9", "*", 200), ("max-age=9", "", 202), ("", "", 404)])
  func aReplyThatCannotBeStoredRemovesTheOldOne(control: String, vary: String, status: Int) async {
    app.serve("a")
    app.serve("b", control, ["Vary": vary], status: status)
    await app.read()
    await app.read("/dogs", .reload)
    #expect(await app.read("/dogs", .cachedOnly) == "notCached")
    #expect(await device.launch().read("/dogs", .cachedOnly) == "notCached")
  }

  @Test func eachVariantHasItsOwnEntry() async {
    for language in ["en", "fr"] {
      app.serve(language, "max-age=60", ["Vary": "Accept-Language, Accept-Encoding"])
      await app.read(headers: ["Accept-Language": language])
    }
    #expect(await app.read(headers: ["accept-language": "en"]) == "en cache")
    #expect(await device.launch { $0.headers = ["Accept-Language": "fr"] }.read() == "fr cache")
    #expect(await app.read() == "noConnection")
  }

  @Test func keysThatAreEqualOnlyAsStringsAreApart() {
    #expect(ReplyKey("x-city:Z\u{FC}rich") != ReplyKey("x-city:Zu\u{308}rich"))
  }

  @Test func aVariantThatABehaviorChoseIsConfirmedEachTime() async {
    let app = device.launch(behaviors: [Hooks(adding: { ["X-Shop": "north"] })])
    app.serve("a", "max-age=60", ["Vary": "X-Shop", "ETag": #""1""#, "Last-Modified": Self.date])
    app.serve("", "", status: 304)
    #expect(await [app.read(), app.read()] == ["a network", "a revalidated"])
    #expect(app.sent("If-Modified-Since") == [nil, nil])
    #expect(await app.read("/dogs", .staleIfOffline) == "noConnection")
  }

  @Test func staleWhileRevalidateAnswersAtOnceAndRenewsOnce() async throws {
    let cache = RetrieverCache(account: "ann", directory: nil)
    let app = device.launch { $0.cache = cache }
    let latch = Latch()
    app.serve("a", "max-age=10, stale-while-revalidate=20")
    app.respond(200, "b", after: latch)
    await app.read()

    device.clock.advance(by: .seconds(29))
    #expect(await [app.read(), app.read()] == ["a cache stale", "a cache stale"])
    latch.open()
    try await cache.renewals.wait { $0.isEmpty }
    #expect(await app.read("/dogs", .cachedOnly) == "b cache stale")
    #expect(app.transport.requests.count == 2)
  }

  @Test(arguments: [
    ("stale-if-error=20", 503, 29, "a cache stale"), ("stale-if-error=20", 503, 30, "serverError"),
    ("stale-if-error=20", 501, 29, "serverError"), ("stale-if-error=20", 403, 29, "invalidCredentials"),
    ("stale-if-error=20, must-revalidate", 503, 29, "serverError"),
    ("stale-while-revalidate=20", 503, 30, "serverError"),
  ])
  func graceHasItsLimits(control: String, status: Int, age: Int, expected: String) async {
    app.serve("a", "max-age=10, " + control)
    app.serve("", status: status)
    await app.read()
    device.clock.advance(by: .seconds(age))
    #expect(await app.read() == expected)
  }

  @Test(arguments: ["no-cache", "max-age=0, must-revalidate"])
  func onlyCachedOnlyGivesWhatMustBeConfirmed(control: String) async {
    app.serve("a", control)
    await app.read()
    #expect(await app.read("/dogs", .staleIfOffline) == "noConnection")
    #expect(await app.read("/dogs", .cachedOnly) == "a cache stale")
  }

  @Test func threePoliciesAskAlthoughTheReplyIsFresh() async {
    for body in ["a", "b", "c", "d"] {
      app.serve(body, "max-age=60", ["ETag": body])
    }
    for policy in [RetrieverCachePolicy.standard, .revalidate, .reload, .bypass] {
      await app.read("/dogs", policy)
    }
    #expect(app.sent("If-None-Match") == [nil, "a", nil, nil])
    #expect(await app.read() == "c cache")
  }

  @Test(arguments: [
    ("Cache-Control", "no-cache"), ("Cache-Control", "no-store"), ("If-None-Match", "x"), ("Range", "x"),
  ])
  func aRequestHeaderCanRuleOutAHit(name: String, value: String) async {
    app.serve("a")
    await app.read()
    #expect(await app.read(headers: [name: value]) == "noConnection")
  }

  @Test func cachedOnlyNeverSendsARequest() async {
    let uncached = Fixture()
    #expect(await uncached.read("/dogs", .cachedOnly) == "notCached")
    #expect(await app.read("/dogs", .cachedOnly) == "notCached")
    #expect(await app.call(Fixture.plan(.post, options: .init(cache: .cachedOnly))) == "notCached")
    #expect(uncached.transport.requests.isEmpty && app.transport.requests.isEmpty)
  }

  @Test func aReplyThatDoesNotDecodeIsNotStored() async throws {
    app.serve("mangled")
    #expect(await app.read() == "decoding")
    #expect(try !device.hasStored("mangled"))
  }

  @Test func anEntryThatNoLongerDecodesIsAMiss() async {
    var olderSDK = Fixture.plan()
    olderSDK.untyped.decode = { _ in "anything" }
    app.serve("mangled", "max-age=60", ["ETag": "1"])
    app.serve("a")
    await app.call(olderSDK)
    #expect(await app.read() == "a network")
    #expect(app.sent("If-None-Match") == [nil, nil])
  }

  @Test func aRedirectedReplyIsNotStored() async throws {
    let server = try LoopbackServer { request in
      let isFirst = request.url.path == "/latest"
      let headers: HTTPHeaders = isFirst ? ["Location": "/1"] : ["Cache-Control": "max-age=60"]
      return .response(TransportResponse(status: isFirst ? 302 : 200, headers: headers))
    }
    defer { server.stop() }

    let app = device.launch { $0.transport = SystemTransport() }
    for (path, expected) in [("/latest", "notCached"), ("/1", " cache")] {
      #expect(await app.read("\(server.url)\(path)") == " network")
      #expect(await app.read("\(server.url)\(path)", .cachedOnly) == expected)
    }
  }
}
