import Testing

@testable import RetrieverRuntime

struct CallContextTests: PipelineSuite {
  private final class Keeper: RequestBehavior {
    let calls = Locked<[CallContext]>([])

    func beforeSend(_ request: TransportRequest, call: CallContext) async {
      calls.withLock { $0.append(call) }
    }
  }

  /// If it did, a behavior that keeps contexts would never be released.
  @Test func aContextDoesNotHoldTheBehaviors() async throws {
    let keeper = Keeper()
    let fixture = Fixture(behaviors: [keeper])
    fixture.transport.respond(body: "ok")
    #expect(await fixture.call() == "ok")

    let context = try #require(keeper.calls.current.first)
    #expect(!everythingShown(of: context).contains("Keeper"))
  }
}
