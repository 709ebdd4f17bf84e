import Foundation
import RetrieverTesting
import Testing

@testable import RetrieverRuntime

struct StageOrderTests: PipelineSuite {
  /// Notes in a journal what reaches it, and answers by itself if it has a reply.
  private struct Probe: CallStage {
    let name: String
    let journal: Journal
    var reply: String?
    var isIdle = false

    func applies(to call: StageContext) -> Bool { !isIdle }

    func markSecrets(in request: inout TransportRequest) {
      request.secretHeaders.insert(name)
    }

    func send(_ request: TransportRequest, call: StageContext, next: StageChain) async throws -> TransportResponse {
      journal.add("\(name) in")
      defer { journal.add("\(name) out") }
      if let reply {
        return Fixture.reply(200, reply)
      }
      return try await next.send(request)
    }

    func reset() {
      journal.add("\(name) reset")
    }
  }

  private let journal = Journal()

  /// A pipeline with the fixture's settings and other stages.
  private func pipeline(like fixture: Fixture, stages: [any CallStage]) -> CallPipeline {
    CallPipeline(baseURL: Fixture.baseURL, settings: fixture.pipeline.settings, stages: stages)
  }

  private func stageNames(authenticator: Authenticator?) -> [String] {
    let pipeline = CallPipeline(
      baseURL: Fixture.baseURL, configuration: ClientConfiguration(), authenticator: authenticator)
    return pipeline.stages.map { "\(type(of: $0))" }
  }

  @Test func aClientHasRetryAuthenticationBehaviorsAndTransportInThatOrder() {
    let names = stageNames(authenticator: Authenticator([.bearer("auth", "token")]))
    #expect(names == ["RetryStage", "AuthenticationStage", "BehaviorStage", "TransportStage"])
    #expect(stageNames(authenticator: nil) == ["RetryStage", "BehaviorStage", "TransportStage"])
  }

  @Test func eachRetryIsAuthenticatedAnewAndBehaviorsSeeEachReplay() async {
    let store = MemoryTokenStore("first")
    let credential = TokenCredential.stored(in: store) { "refreshed" }
    let observer = Hooks(around: { request, next in
      let response = try await next(request)
      journal.add("\(request.headers["Authorization"] ?? "none") \(response.status)")
      return response
    })
    let fixture = Fixture(
      behaviors: [observer],
      schemes: [.bearer("auth", credential)],
      retry: RetryPolicy(maximumRetries: 1),
      clock: TestClock(advancesAutomatically: true)
    )
    fixture.transport.enqueue { _ in
      store.setToken("second")
      return Fixture.reply(503)
    }
    fixture.transport.respond(status: 401).respond(body: "ok")

    #expect(await fixture.call() == "ok")
    #expect(journal.lines == ["Bearer first 503", "Bearer second 401", "Bearer refreshed 200"])
  }

  @Test func aRequestPassesTheStagesInOrderAndItsReplyInReverse() async throws {
    let stages = [Probe(name: "outer", journal: journal), Probe(name: "inner", journal: journal, reply: "ok")]

    let response = try await pipeline(like: Fixture(), stages: stages).perform(Fixture.plan())
    #expect(response.value == "ok")
    #expect(journal.lines == ["outer in", "inner in", "inner out", "outer out"])
  }

  @Test func stagesThatDoNotApplyArePassedOver() async throws {
    let idle = Probe(name: "idle", journal: journal, isIdle: true)
    let stages = [
      idle, Probe(name: "outer", journal: journal), idle, idle, Probe(name: "inner", journal: journal, reply: "ok"),
    ]

    _ = try await pipeline(like: Fixture(), stages: stages).perform(Fixture.plan())
    #expect(journal.lines == ["outer in", "inner in", "inner out", "outer out"])
  }

  @Test func anOutermostStageCanAnswerWithNoTokenAndNoNetwork() async throws {
    let credential = TokenCredential.refreshing {
      journal.add("refresh")
      return "token"
    }
    let fixture = Fixture(schemes: [.bearer("auth", credential)])
    let stages = [Probe(name: "first", journal: journal, reply: "kept")] + fixture.pipeline.stages

    let response = try await pipeline(like: fixture, stages: stages).perform(Fixture.plan())
    #expect(response.value == "kept")
    #expect(journal.lines == ["first in", "first out"])
    #expect(fixture.transport.requests.isEmpty)
  }

  @Test func secretsAreMarkedBeforeABehaviorSeesTheRequest() async throws {
    let secrets = Locked<Set<String>>([])
    let observer = Hooks(before: { request in secrets.withLock { $0 = request.secretHeaders } })
    let stages = [Probe(name: "x-key", journal: journal, reply: "ok")]

    _ = try await pipeline(like: Fixture(behaviors: [observer]), stages: stages).perform(Fixture.plan())
    #expect(secrets.current.contains("x-key"))
  }

  @Test func resetReachesTheStagesInOrderAndThenTheBehaviors() async {
    let fixture = Fixture(behaviors: [Hooks(name: "behavior", journal: journal)])
    let stages = [Probe(name: "outer", journal: journal), Probe(name: "inner", journal: journal)]

    await pipeline(like: fixture, stages: stages).reset()
    #expect(journal.lines == ["outer reset", "inner reset", "behavior reset"])
  }
}
