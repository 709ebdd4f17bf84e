import Foundation
import RetrieverTesting
import Testing

@testable import RetrieverRuntime

struct ResponseQueueTests: PipelineSuite {
  private static let key: DispatchSpecificKey<String> = {
    let key = DispatchSpecificKey<String>()
    DispatchQueue.main.setSpecific(key: key, value: "main")
    return key
  }()

  private let journal = Journal()

  private func makeQueue(_ name: String) -> DispatchQueue {
    let queue = DispatchQueue(label: name)
    queue.setSpecific(key: Self.key, value: name)
    return queue
  }

  private static var currentQueue: String { DispatchQueue.getSpecific(key: key) ?? "none" }

  @discardableResult
  private func start(_ fixture: Fixture, _ plan: CallPlan<String> = Fixture.plan()) -> CallTask {
    fixture.pipeline.start(plan) { result in
      switch result {
      case .success(let response): journal.add("\(response.value) on \(Self.currentQueue)")
      case .failure(let error): journal.add("\(error.kind) on \(Self.currentQueue)")
      }
    }
  }

  @Test(arguments: ["ok", "notFound", "noConnection", "decoding", "cancelled"])
  func aCallbackRunsOnceOnTheQueueAfterTheClientIsReleased(outcome: String) async throws {
    let queue = makeQueue("replies")
    let latch = Latch()
    var fixture: Fixture? = Fixture { $0.responseQueue = queue }
    fixture?.transport.enqueue { _ in
      try await latch.wait()
      switch outcome {
      case "noConnection": throw RetrieverError(.noConnection, "dropped")
      case "notFound": return Fixture.reply(404)
      case "decoding": return Fixture.reply(200, "mangled")
      default: return Fixture.reply(200, "ok")
      }
    }
    let task = start(try #require(fixture))
    fixture = nil

    try await latch.waitForArrivals()
    if outcome == "cancelled" {
      task.cancel()
    } else {
      latch.open()
    }
    _ = try await journal.waitForLines(1)
    task.cancel()
    queue.async { journal.add("drained") }
    #expect(try await journal.waitForLines(2) == ["\(outcome) on replies", "drained"])
  }

  @Test func callbacksThatRaceWithCancellationEachRunOnce() async throws {
    let queue = makeQueue("replies")
    let fixture = Fixture { $0.responseQueue = queue }
    fixture.transport.respond(times: 300)
    for number in 0..<300 {
      fixture.pipeline.start(Fixture.plan()) { _ in journal.add("\(number)") }.cancel()
    }

    let lines = try await journal.waitForLines(300)
    #expect(Set(lines).count == 300)
  }

  @Test func theDefaultIsTheMainQueue() async throws {
    start(Fixture())
    #expect(try await journal.waitForLines(1) == ["noConnection on main"])
  }

  @Test func withNoQueueACallbackRunsWhereTheResultArose() async throws {
    start(Fixture { $0.responseQueue = nil })
    start(Fixture(), Fixture.plan(options: CallOptions(responseQueue: .immediate)))
    #expect(try await journal.waitForLines(2) == ["noConnection on none", "noConnection on none"])
  }

  @Test func aCallChoosesItsOwnQueue() async throws {
    start(Fixture(), Fixture.plan(options: CallOptions(responseQueue: .on(makeQueue("own")))))
    #expect(try await journal.waitForLines(1) == ["noConnection on own"])
  }

  @Test @MainActor func decodingStaysOffTheMainActorAndTheResponseQueue() async throws {
    let queue = makeQueue("replies")
    let fixture = Fixture { $0.responseQueue = queue }
    fixture.transport.respond(times: 2)
    var plan = Fixture.plan()
    plan.untyped.decode = { _ in Self.currentQueue }

    #expect(Self.currentQueue == "main")
    #expect(try await fixture.pipeline.perform(plan).value == "none")
    queue.async { [plan] in start(fixture, plan) }
    #expect(try await journal.waitForLines(1) == ["none on replies"])
  }
}
