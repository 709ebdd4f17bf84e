import Foundation
import RetrieverTesting
import Testing

@testable import RetrieverRuntime

@Suite struct CachePrivacyTests: PipelineSuite {
  static let secret = "s3cret-t0ken"

  let device = CacheFixture()

  @Test func aHitAsksNobodyForAToken() async {
    let journal = Journal()
    let token = TokenCredential.refreshing {
      journal.add("refresh")
      return Self.secret
    }
    let first = device.launch(behaviors: [Hooks()], schemes: [.bearer("auth", .token("old"))])
    first.serve("a", "max-age=60", ["Vary": "Authorization"])
    await first.read()

    let second = device.launch(
      behaviors: [Hooks(journal: journal), TokenHeaderBehavior(token)], schemes: [.bearer("auth", token)])
    #expect(await second.read() == "a cache")
    #expect(journal.lines == [])
  }

  @Test func anOfflineLaunchWorksWhenTheTokenCannotBeRenewed() async {
    let first = device.launch()
    first.serve("a", "")
    await first.read()

    let token = TokenCredential.refreshing { throw RetrieverError(.noConnection, "offline") }
    #expect(await device.launch(schemes: [.bearer("auth", token)]).read("/dogs", .staleIfOffline) == "a cache stale")
  }

  @Test(arguments: [
    _SecurityScheme.bearer("auth", .token(secret)), .apiKey("auth", query: "k", .token(secret)),
    .apiKey("auth", header: "X-Pass", .token(secret)), .apiKey("auth", cookie: "c", .token(secret)),
  ])
  func noCredentialIsStored(scheme: _SecurityScheme) async throws {
    let app = device.launch(schemes: [scheme])
    let vary = "Authorization, Cookie, X-Pass"
    app.serve("plain", "max-age=60", ["Vary": vary, "Set-Cookie": "n=\(Self.secret)2", "X-Auth-Token": Self.secret])
    app.serve("a", "max-age=60", ["Link": "</dogs?page=2&k=\(Self.secret)>; rel=next"])
    app.serve("you sent \(Self.secret)")
    for path in ["/plain", "/link", "/echo"] {
      await app.read(path)
    }

    #expect(await app.read("/plain") == "plain cache")
    #expect(try device.hasStored("plain"))
    #expect(try !device.hasStored(Self.secret))
  }

  @Test(arguments: ["X-Upload-Token", "X-Version"])
  func aReplyThatLacksAHeaderNeverPassesForCurrent(name: String) async throws {
    let first = device.launch { $0.headers = ["X-Version": "1"] }
    first.serve("a", "max-age=60", [name: Self.secret, "ETag": "v1"])
    await first.read()
    let hit = try await first.pipeline.perform(Fixture.plan())
    #expect(hit.source == .cache && hit.headers[name] == Self.secret)
    #expect(try !device.hasStored(Self.secret))

    let second = device.launch { $0.headers = ["X-Version": "1"] }
    #expect(await second.read("/dogs", .staleIfOffline) == "a cache stale")
    #expect(second.sent("If-None-Match") == [nil])
  }

  @Test(arguments: ["X-Next-Page-Token", "x-ms-continuationtoken"])
  func aPagingHeaderOutlastsALaunch(name: String) async throws {
    let first = device.launch()
    first.serve("a", "max-age=60", [name: "2", "Set-Cookie": "n=1"])
    await first.read()

    let hit = try await device.launch().pipeline.perform(Fixture.plan())
    #expect(hit.headers[name] == "2" && hit.headers["Set-Cookie"] == nil && !hit.isStale)
  }

  @Test func resetDeletesWhatAKilledWriterLeft() async throws {
    let stray = device.directory.appendingPathComponent("pending")
    try FileManager.default.createDirectory(at: device.directory, withIntermediateDirectories: true)
    try Data("ann's".utf8).write(to: stray)

    await device.launch().pipeline.reset()
    #expect(!FileManager.default.fileExists(atPath: stray.path))
  }

  @Test func aCallWithItsOwnCredentialGoesPastTheCache() async {
    let app = device.launch(schemes: [.apiKey("auth", query: "k", nil)])
    app.serve("ann's")
    await app.read()

    for _ in 1...3 {
      app.serve("bob's")
    }
    #expect(await app.read(headers: ["Authorization": "Bearer bob"]) == "bob's network")
    #expect(await app.read("/dogs?k=bob") == "bob's network")
    #expect(await app.call(Fixture.plan(options: .init(behaviors: [Hooks()]))) == "bob's")
    #expect(await app.read("/dogs?k=bob", .cachedOnly) == "notCached")
    #expect(await app.read() == "ann's cache")
  }

  @Test func resetDeletesOneAccountAndThenStaysOffTheDisk() async throws {
    let ann = device.launch(account: "ann")
    let bob = device.launch(account: "bob")
    ann.serve("ann's")
    bob.serve("bob's")
    #expect(await [ann.read(), bob.read()] == ["ann's network", "bob's network"])

    await ann.pipeline.reset()
    ann.serve("next user's")
    #expect(await [ann.read(), ann.read()] == ["next user's network", "next user's cache"])
    #expect(try !device.hasStored("ann's"))
    #expect(await device.launch(account: "ann").read() == "noConnection")
    #expect(await device.launch(account: "bob").read() == "bob's cache")
  }

  @Test func aReplyThatArrivesAfterAResetIsNotStored() async throws {
    let app = device.launch()
    let latch = Latch()
    app.transport.enqueue { _ in
      await latch.waitIgnoringCancellation()
      return Fixture.reply(200, "ann's")
    }
    let call = app.start()
    try await latch.waitForArrivals()
    await app.pipeline.reset()
    latch.open()

    #expect(await call.value == "cancelled")
    #expect(await app.read("/dogs", .cachedOnly) == "notCached")
    #expect(device.files == [])
  }
}
