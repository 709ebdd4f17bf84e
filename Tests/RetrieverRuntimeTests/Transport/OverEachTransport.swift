import RetrieverRuntime
import Testing

/// Runs each test of a suite once for every real transport, which it finds in `Wire.transport`.
struct OverEachTransport: SuiteTrait, TestTrait, TestScoping {
  let isRecursive: Bool = true

  func provideScope(for test: Test, testCase: Test.Case?, performing run: @Sendable () async throws -> Void)
    async throws
  {
    for transport in [SystemTransport(), URLSessionTransport.shared] as [any HTTPTransport] {
      try await Wire.$transport.withValue(transport, operation: run)
    }
  }
}

extension Trait where Self == OverEachTransport {
  static var overEachTransport: Self { OverEachTransport() }
}
