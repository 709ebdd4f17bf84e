import Foundation
import RetrieverTesting
import Testing

@testable import RetrieverRuntime

struct ResetTests: PipelineSuite {
  @Test func resetCancelsCallsButNotTheirCallersAndTheClientGoesOn() async {
    let hooks: Hooks = Hooks(name: "a")
    let fixture: Fixture = Fixture(behaviors: [hooks])
    fixture.transport.hang().respond(body: "ok")
    let caller: Task<[String], Never> = Task { [await fixture.call(), await fixture.call()] }
    await fixture.transport.waitForRequests()
    await fixture.pipeline.reset()
    #expect(await caller.value == ["cancelled", "ok"])
    #expect(hooks.journal.lines.contains("a reset"))
  }

  @Test func aReplyThatArrivesDespiteResetIsDropped() async throws {
    let fixture: Fixture = Fixture()
    let latch: Latch = Latch()
    fixture.transport.enqueue { _ in
      await latch.waitIgnoringCancellation()
      return Fixture.reply(200, "private")
    }
    let call: Task<String, Never> = fixture.start()
    try await latch.waitForArrivals()
    await fixture.pipeline.reset()
    latch.open()
    #expect(await call.value == "cancelled")
  }

  @Test func aCallThatStartsDuringResetDoesNotOutliveItWithTheOldToken() async throws {
    struct SlowToReset: RequestBehavior {
      let latch: Latch = Latch()

      func reset() async { try? await latch.wait() }
    }
    let slow: SlowToReset = SlowToReset()
    let fixture: Fixture = Fixture(behaviors: [slow, TokenHeaderBehavior(.stored(in: MemoryTokenStore("old")))])
    fixture.transport.hang()
    async let signOut: Void = fixture.pipeline.reset()
    try await slow.latch.waitForArrivals()
    let call: Task<String, Never> = fixture.start()
    await fixture.transport.waitForRequests()
    slow.latch.open()
    await signOut
    #expect(await call.value == "cancelled")
  }

  @Test func aHookMayResetTheClientWhoseCallItRunsFor() async {
    struct Store: TokenStore {
      let memory: MemoryTokenStore = MemoryTokenStore("old")

      func token() -> String? { memory.token() }

      func setToken(_ token: String?) throws {
        try Task.checkCancellation()
        memory.setToken(token)
      }
    }
    let store: Store = Store()
    let fixture: Fixture = Fixture(schemes: [.bearer("auth", .stored(in: store))])
    fixture.transport.respond(status: 401)
    let signOut: Hooks = Hooks(failed: { await fixture.pipeline.reset() })
    #expect(await fixture.call(Fixture.plan(options: CallOptions(behaviors: [signOut]))) == "invalidCredentials")
    #expect(store.token() == nil)
  }

  @Test func resetClosesAnOpenStreamAndItsReaderSeesCancellation() async throws {
    let fixture: Fixture = Fixture()
    let closed: Latch = Latch()
    let body: ResponseBody = try await openStream(fixture, closed: closed)
    let reader: Task<Data, any Error> = Task { try await body.collect(upTo: 100) }
    try await closed.waitForArrivals()
    await fixture.pipeline.reset()
    let error: RetrieverError? = await #expect(throws: RetrieverError.self) { try await reader.value }
    #expect(error?.kind == .cancelled)
  }

  @Test func aStreamThatIsReleasedUnreadIsClosed() async throws {
    let fixture: Fixture = Fixture()
    let closed: Latch = Latch()
    _ = try await openStream(fixture, closed: closed)
    await #expect(throws: Never.self) { try await closed.wait() }
    withExtendedLifetime(fixture) {}
  }

  private func openStream(_ fixture: Fixture, closed: Latch) async throws -> ResponseBody {
    fixture.transport.enqueue { _ in
      let silent: ResponseBody = ResponseBody {
        try await closed.wait()
        return nil
      } close: {
        closed.open()
      }
      return TransportResponse(status: 200, body: silent)
    }
    let text: CallPlan<String> = Fixture.plan()
    var plan: CallPlan<ResponseBody> = CallPlan(operation: text.operation, options: text.options, encode: text.encode) {
      $0.body
    }
    plan.delivery = .stream
    return try await fixture.pipeline.perform(plan).value
  }
}
