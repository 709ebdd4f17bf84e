import ClinicAPI
import Foundation
import RetrieverQueries
import RetrieverTesting
import Testing

struct GroupingTests {
  let mock = ClinicMock(answersWithSamples: true)

  @Test func anOperationHasAllOfItsTagsInTheSpecsOrder() {
    #expect(Requests.GetDogs.operation.tags == ["dogs", "items"])
  }

  @Test func anOperationIsInTheGroupOfItsFirstTag() async throws {
    mock.dogs.getDogs.returns([Dog(id: 7, cost: 1)])

    #expect(try await mock.client().dogs.getDogs().map(\.id) == [7])
    #expect(mock.dogs.getDogs.calls.count == 1)
  }

  @Test func anUntaggedOperationStaysOnTheClient() async throws {
    mock.ping.returns(Parameters(depth: 3))

    #expect(try await mock.client().ping().depth == 3)
  }

  @Test func aTagLeavesTheMocksOwnMemberAlone() async throws {
    _ = try await mock.client().requestsGroup.getRequest()

    #expect(mock.requestsGroup.getRequest.calls.count == 1)
    #expect(mock.requests.count == 1)
  }

  @Test func optionsApplyBeforeAndAfterTheGroup() async throws {
    let client = mock.client().with(CallOptions(headers: ["A": "1"]))
    _ = try await client.dogs.with(CallOptions(headers: ["B": "2"])).getDogs()

    #expect(mock.requests.map { [$0.headers["A"], $0.headers["B"]] } == [["1", "2"]])
  }

  @Test func aMissingStubIsNamedWithItsGroup() async throws {
    let strict = ClinicMock()
    _ = try? await strict.client().dogs.getDogs()

    let error = #expect(throws: MockError.self) { try strict.verify() }
    #expect(String(describing: error).contains("mock.dogs.getDogs.returnsSample()"))
  }

  @Test(arguments: ClinicMock.operations, MockOperation.Channel.allCases)
  func samplesGoThroughInBothForms(operation: MockOperation, channel: MockOperation.Channel) async throws {
    try await operation.callWithSamples(over: channel)
    try await operation.callWithSamples(over: channel, form: .callback)
  }
}

struct ClientParameterTests {
  let mock = ClinicMock(answersWithSamples: true)

  @Test func aValueGoesOnlyToTheOperationsThatDeclareIt() async throws {
    let client = mock.client(parameters: .init(xAPIVersion: .v2, locale: "de CH"))
    _ = try await client.dogs.getDogs()
    _ = try await client.items.listItems()
    _ = try await client.ping()

    #expect(mock.requests.map { $0.headers["X-API-Version"] } == ["v2", "v2", nil])
    #expect(mock.requests.map(\.url.query) == ["locale=de%20CH", nil, nil])
  }

  @Test func theMocksClientHasSamplesOfTheRequiredValues() async throws {
    _ = try await mock.client().dogs.getDogs()

    #expect(mock.requests.map { $0.headers["X-API-Version"] } == ["v1"])
    #expect(mock.requests.map(\.url.query) == [nil])
  }

  @Test func everyPageCarriesIt() async throws {
    mock.items.listItems.returns(DogsOperations(names: ["a"], next: "2")).thenReturns(DogsOperations(names: ["b"]))

    var names = [String]()
    for try await name in mock.client(parameters: .init(xAPIVersion: .v2)).items(of: Requests.ListItems()) {
      names.append(name)
    }
    #expect(names == ["a", "b"])
    #expect(mock.requests.map { $0.headers["X-API-Version"] } == ["v2", "v2"])
  }

  @Test func aServedMockTellsItFromTheArguments() async throws {
    let server = try mock.serve()
    defer { server.stop() }

    let client = ClinicClient(baseURL: server.url, parameters: .init(xAPIVersion: .v1, locale: "fr"))
    _ = try await client.dogs.getDogs(filter: ["size": "big"])
    #expect(mock.dogs.getDogs.calls.map(\.filter) == [["size": "big"]])
  }

  @Test func aServedMockRefusesARequestWithoutARequiredOne() async throws {
    let server = try mock.serve()
    defer { server.stop() }

    func status(of path: String) async throws -> Int {
      try await SystemTransport().send(TransportRequest(method: .get, url: server.url.appending(path: path))).status
    }
    #expect(try await status(of: "dogs") == 400)
    #expect(try await status(of: "items") == 200)
  }

  @Test func cachedRepliesAreKeptApartByIt() async throws {
    let folder = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString)
    defer { try? FileManager.default.removeItem(at: folder) }
    let cache = RetrieverCache(account: "ada", directory: folder)

    func client(_ version: XAPIVersion) -> ClinicClient {
      mock.client(parameters: .init(xAPIVersion: version)) { $0.cache = cache }
    }
    let dogs = try await client(.v1).dogs.getDogs()

    let offline = CallOptions(cache: .cachedOnly)
    #expect(try await client(.v1).with(offline).dogs.getDogs() == dogs)
    await #expect(throws: RetrieverError.self) { try await client(.v2).with(offline).dogs.getDogs() }
  }

  @MainActor @Test func aQuerySendsIt() async {
    let store = QueryStore(mock.client(parameters: .init(xAPIVersion: .v2)))
    await store.query(Requests.GetDogs()).load()

    #expect(mock.requests.map { $0.headers["X-API-Version"] } == ["v2"])
  }
}

struct PropertyTypeTests {
  @Test func eachPropertyIsReadAsItsOwnType() throws {
    let json = #"{"id":1,"cost":0.1000000000000000000001,"fees":[19.99],"chip":"A7"}"#
    let dog = try Dog(jsonData: Data(json.utf8))

    #expect(dog.cost == Decimal(string: "0.1000000000000000000001"))
    #expect(dog.fees == [Decimal(sign: .plus, exponent: -2, significand: 1999)])
    #expect(dog.chip == Microchip(rawValue: "A7"))
    #expect(String(decoding: try dog.jsonData(), as: UTF8.self) == json)
  }

  @Test func anInputHasTheSameTypes() async throws {
    let mock = ClinicMock(answersWithSamples: true)
    try await mock.client().dogs.addDog(body: Dog.Input(cost: Decimal(5), chip: Microchip(rawValue: "B2")))

    let body = try #require(mock.requests.first?.body?.data)
    #expect(String(decoding: body, as: UTF8.self) == #"{"cost":5,"chip":"B2"}"#)
  }
}
