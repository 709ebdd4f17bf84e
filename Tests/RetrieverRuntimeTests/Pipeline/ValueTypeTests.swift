import RetrieverTesting
import Testing

@testable import RetrieverRuntime

struct ValueTypeTests: PipelineSuite {
  private func passThrough<Value: Sendable>(_ value: Value) async throws -> Value {
    let fixture = Fixture()
    fixture.transport.respond(body: "")

    let usual = Fixture.plan().untyped
    let plan = CallPlan<Value>(operation: usual.operation, options: usual.options, encode: usual.encode) { _ in value }
    return try await fixture.pipeline.value(of: plan)
  }

  /// A cast may wrap or unwrap optionals, so each depth of nil has to come back as it went in.
  @Test func aValueKeepsItsTypeThroughThePipeline() async throws {
    let values: [Int??] = [.none, .some(.none), 7]
    for value in values {
      let returned: Int?? = try await passThrough(value)
      #expect(returned == value)
    }

    let null: JSONValue? = try await passThrough(JSONValue?.some(.null))
    #expect(null == .some(.null))
  }
}
