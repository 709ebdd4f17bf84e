import Foundation
import RetrieverRuntime

/// Private to generated code: the state behind a mock, and its answers in memory and over a socket.
public final class _MockCore: HTTPTransport {
  let catalog: _MockCatalog
  let state: Monitor<MockState> = .init(MockState())
  private let answersWithSamples: Bool

  public init(_ catalog: _MockCatalog, answersWithSamples: Bool) {
    self.catalog = catalog
    self.answersWithSamples = answersWithSamples
  }

  /// A host that cannot exist, so that nothing is reached if the transport is swapped for a real one.
  public var baseURL: URL { _ClientCore.serverURL("https://mock.invalid") }

  public func send(_ request: TransportRequest) async throws -> TransportResponse {
    let outcome: MockOutcome
    do {
      outcome = try await responder(allowsAnyBasePath: true).answer(request)
    } catch let refusal as MockRefusal {
      throw RetrieverError(refusal.status == .unreadableRequest ? .invalidRequest : .other, refusal.reason)
    }

    switch outcome {
    case .response(let response): return response
    case .truncated(let response): return Self.droppingHalfway(response)
    case .noConnection: throw RetrieverError(.noConnection, "the mock refused the connection")
    case .silence: throw RetrieverError(.timeout, "the mock did not answer in time")
    }
  }

  func serve(port: UInt16) throws -> LoopbackServer {
    let responder = responder(allowsAnyBasePath: false)
    return try LoopbackServer(port: port) { request in
      do {
        switch try await responder.answer(request) {
        case .response(let response): return .response(response)
        case .truncated(let response): return request.method == .head ? .closeConnection : .truncated(response)
        case .noConnection: return .closeConnection
        case .silence: return .stall
        }
      } catch {
        return .response(Self.response(explaining: error))
      }
    }
  }

  private func responder(allowsAnyBasePath: Bool) -> Responder {
    let router = Router(catalog: catalog, allowsAnyBasePath: allowsAnyBasePath)
    return Responder(router: router, state: state, answersWithSamples: answersWithSamples)
  }

  /// The response with a body that gives its first half, and then fails as a lost connection.
  private static func droppingHalfway(_ response: TransportResponse) -> TransportResponse {
    var truncated = response
    truncated.body = .dropping(after: response.body.data.map { $0.prefix($0.count / 2) })
    return truncated
  }

  private static func response(explaining error: any Error) -> TransportResponse {
    let refusal = error as? MockRefusal ?? MockRefusal(status: .faultyStub, reason: "The stub threw: \(error)")
    let body = ResponseBody(Data("\(refusal.reason)\n".utf8))
    return TransportResponse(status: refusal.status.rawValue, headers: ["Content-Type": "text/plain"], body: body)
  }
}

extension Stub {
  /// Private to generated code.
  public init(_core core: _MockCore) {
    self.init(state: core.state, catalog: core.catalog)
  }
}
