import Foundation
import RetrieverTesting
import Testing

@testable import RetrieverRuntime

struct APIResponseTests: PipelineSuite {
  @Test func theURLIsTheLastRedirectsWithoutTheClientsKey() async throws {
    let server = try LoopbackServer { request in
      guard request.url.path == "/dogs" else { return .response(TransportResponse(status: 200)) }
      let location = "/hounds?\(request.url.query ?? "")&signed=abc"
      return .response(TransportResponse(status: 302, headers: ["Location": location]))
    }
    defer { server.stop() }
    let authenticator = Authenticator([.apiKey("auth", query: "api_key", .token("secret"))])
    let pipeline = CallPipeline(baseURL: server.url, configuration: ClientConfiguration(), authenticator: authenticator)

    let response = try await pipeline.perform(Fixture.plan(.get, "/dogs?page=2"))

    #expect(response.url.absoluteString == "\(server.url)/hounds?page=2&signed=abc")
    #expect(!everythingShown(of: response).contains("abc"))
  }

  @Test func theURLIsTheSameFromEverySource() async throws {
    let cache = CacheFixture()
    let fixture = cache.launch(schemes: [.apiKey("auth", query: "api_key", .token("secret"))])
    fixture.serve("a", "max-age=60", ["ETag": "\"1\""])
    fixture.serve("", status: 304)

    var responses: [APIResponse<String>] = []
    for policy in [RetrieverCachePolicy.standard, .standard, .revalidate] {
      let plan = Fixture.plan(.get, "/dogs?page=2", options: CallOptions(cache: policy))
      responses.append(try await fixture.pipeline.perform(plan))
    }

    #expect(responses.map(\.source) == [.network, .cache, .revalidated])
    #expect(Set(responses.map(\.url.absoluteString)) == ["https://api.test/v1/dogs?page=2"])
  }

  @Test func aResponseMadeByHandIsASuccessFromTheNetwork() {
    let response = APIResponse(value: "a", url: Fixture.baseURL)
    #expect(response.status == 200)
    #expect(response.source == .network)
    #expect(!response.isStale)
  }
}
