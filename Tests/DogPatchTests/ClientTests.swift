import DogPatchMocks
import Testing

@testable import dogpatch

struct ClientTests {
  let mock: DogPatchMock = DogPatchMock(answersWithSamples: true)

  @Test func aNewDogIsSentWithoutWhatTheServerSets() async throws {
    try await mock.client().createDog(body: Dog.Input(.sample))
    let sent: JSONValue = try JSONValue(jsonData: mock.createDog.records[0].body)
    #expect(sent.object?.keys.sorted() == ["about", "birthday", "breed", "cost", "name"])
    #expect(sent["cost"]?.description == "649.99")
  }

  @Test func theTokenGoesOnlyToOperationsThatAskForIt() async throws {
    let client: DogPatchClient = mock.client(credentials: .init(bearerAuth: "secret"))
    _ = try await client.getDogs()
    try await client.deleteDog(id: "a")
    #expect(mock.requests.map { $0.headers["Authorization"] } == [nil, "Bearer secret"])
  }

  @Test func aDocumentedHeaderIsTyped() async throws {
    mock.createDog.returns(.sample, headers: ["location": "/dogs/7"])
    let reply: APIResponse<Dog> = try await mock.client().response(for: Requests.CreateDog.sample)
    #expect(reply.status == 201)
    #expect(Requests.CreateDog.Headers(reply.headers).location?.path == "/dogs/7")
  }

  @Test func aCallbackRunsOnTheQueueThatTheCallChose() async throws {
    let (queue, key): (DispatchQueue, DispatchSpecificKey<Bool>) = (
      DispatchQueue(label: "chosen"), DispatchSpecificKey()
    )
    queue.setSpecific(key: key, value: true)
    let outcome: (Bool?, Dog?) = await withCheckedContinuation { continuation in
      mock.client().with(CallOptions(responseQueue: .on(queue))).getDog(id: "a") { result in
        continuation.resume(returning: (DispatchQueue.getSpecific(key: key), try? result.get()))
      }
    }
    #expect(outcome == (true, .sample))
  }

  @Test func theMainActorFormIgnoresTheResponseQueue() async {
    let client: DogPatchClient = mock.client { $0.responseQueue = nil }
    let dog: Dog? = await withCheckedContinuation { continuation in
      client.send(
        Requests.GetDog.sample,
        onMain: { result in
          dispatchPrecondition(condition: .onQueue(.main))
          continuation.resume(returning: try? result.get())
        })
    }
    #expect(dog == .sample)
  }

  @Test func aChangeOfEnvironmentReachesEveryCopyOfTheClient() async throws {
    let client: DogPatchClient = mock.client()
    let copy: DogPatchClient = client.with(CallOptions(headers: ["X-Trace": "1"]))
    client.environment = APIEnvironment(
      baseURL: try #require(URL(string: "https://staging.invalid/v2/")), headers: ["X-Stage": "yes"])
    _ = try await copy.getDog(id: "a")
    #expect(mock.requests[0].url.absoluteString == "https://staging.invalid/v2/dogs/a")
    #expect(mock.requests[0].headers["X-Stage"] == "yes")
    #expect(mock.requests[0].headers["X-Trace"] == "1")
  }

  @Test func theEmbeddedServerFiltersOverRealHTTP() async throws {
    let server: EmbeddedServer = try EmbeddedServer()
    let dogs: [Dog] = try await DogPatchClient(baseURL: server.url).getDogs(breed: .corgi)
    withExtendedLifetime(server) { #expect(dogs.map(\.name) == ["Juniper"]) }
  }
}
