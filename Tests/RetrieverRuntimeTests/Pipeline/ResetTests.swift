import Foundation
import RetrieverTesting
import Testing

@testable import RetrieverRuntime

struct ResetTests: PipelineSuite {
  @Test func resetCancelsCallsButNotTheirCallersAndTheClientGoesOn() async {
    let hooks = Hooks(name: "a")
    let fixture = Fixture(behaviors: [hooks])
    fixture.transport.hang().respond(body: "ok")
    let caller = Task { [await fixture.call(), await fixture.call()] }

    await fixture.transport.waitForRequests()
    await fixture.pipeline.reset()
    #expect(await caller.value == ["cancelled", "ok"])
    #expect(hooks.journal.lines.contains("a reset"))
  }

  @Test func aReplyThatArrivesDespiteResetIsDropped() async throws {
    let fixture = Fixture()
    let latch = Latch()
    fixture.transport.enqueue { _ in
      await latch.waitIgnoringCancellation()
      return Fixture.reply(200, "private")
    }

    let call = fixture.start()
    try await latch.waitForArrivals()
    await fixture.pipeline.reset()
    latch.open()
    #expect(await call.value == "cancelled")
  }

  @Test func aCallThatStartsDuringResetDoesNotOutliveItWithTheOldToken() async throws {
    struct SlowToReset: RequestBehavior {
      let latch = Latch()

      func reset() async { try? await latch.wait() }
    }
    let slow = SlowToReset()
    let fixture = Fixture(behaviors: [slow, TokenHeaderBehavior(.stored(in: MemoryTokenStore("old")))])
    fixture.transport.hang()
    async let signOut: Void = fixture.pipeline.reset()

    try await slow.latch.waitForArrivals()
    let call = fixture.start()
    await fixture.transport.waitForRequests()
    slow.latch.open()
    await signOut
    #expect(await call.value == "cancelled")
  }

  @Test func aHookMayResetTheClientWhoseCallItRunsFor() async {
    struct Store: TokenStore {
      let memory = MemoryTokenStore("old")

      func token() -> String? { memory.token() }

      func setToken(_ token: String?) throws {
        try Task.checkCancellation()
        memory.setToken(token)
      }
    }
    let store = Store()
    let fixture = Fixture(schemes: [.bearer("auth", .stored(in: store))])
    fixture.transport.respond(status: 401)
    let signOut = Hooks(failed: { await fixture.pipeline.reset() })

    #expect(await fixture.call(Fixture.plan(options: CallOptions(behaviors: [signOut]))) == "invalidCredentials")
    #expect(store.token() == nil)
  }

  @Test func resetClosesAnOpenStreamAndItsReaderSeesCancellation() async throws {
    let fixture = Fixture()
    let closed = Latch()
    let body = try await openStream(fixture, closed: closed)
    let reader = Task { try await body.collect(upTo: 100) }
    try await closed.waitForArrivals()
    await fixture.pipeline.reset()
    let error = await #expect(throws: RetrieverError.self) { try await reader.value }
    #expect(error?.kind == .cancelled)
  }

  @Test func aStreamThatIsReleasedUnreadIsClosed() async throws {
    let fixture = Fixture()
    let closed = Latch()
    _ = try await openStream(fixture, closed: closed)

    await #expect(throws: Never.self) { try await closed.wait() }
    withExtendedLifetime(fixture) {}
  }

  private func openStream(_ fixture: Fixture, closed: Latch) async throws -> ResponseBody {
    fixture.transport.enqueue { _ in
      let silent = ResponseBody {
        try await closed.wait()
        return nil
      } close: {
        closed.open()
      }
      return TransportResponse(status: 200, body: silent)
    }
    let text = Fixture.plan().untyped
    var plan = CallPlan(operation: text.operation, options: text.options, encode: text.encode) {
      $0.body
    }
    plan.delivery = .stream
    return try await fixture.pipeline.perform(plan).value
  }
}
