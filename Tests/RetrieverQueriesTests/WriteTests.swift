import DogPatchMocks
import RetrieverQueries
import Testing

@Suite(.timeLimit(.minutes(5))) @MainActor
struct WriteTests: QuerySuite {
  let mock = DogPatchMock(answersWithSamples: true)

  @Test func aWriteReloadsWhatItAffects() async throws {
    let store = makeStore()
    let all = store.query(Requests.GetDogs())
    let list = store.list(Requests.GetSellerDogs(sellerID: "ann"))
    let details = ["a", "b"].map { store.query(Requests.GetDog(id: $0)) }
    await all.load()
    await list.load()
    for detail in details {
      await detail.load()
    }
    await store.query(Requests.GetDogs(breed: .corgi)).load()

    try await store.send(Requests.DeleteDog(id: "a"))
    await store.settled()
    #expect(mock.getDogs.calls.map(\.breed) == [nil, .corgi, nil])
    #expect(mock.getSellerDogs.calls.count == 2)
    #expect(mock.getDog.calls.map(\.id) == ["a", "b", "a"])
    withExtendedLifetime((all, list, details)) {}
  }

  @Test(arguments: [([429, 422], false), ([500], true), ([503, 422], true)])
  func aFailedWriteReloadsOnlyIfTheServerMayHaveActed(statuses: [Int], mayHaveActed: Bool) async {
    let transport = ScriptedTransport()
    transport.respond(body: "[]")
    for status in statuses {
      transport.respond(status: status)
    }
    let retry = RetryPolicy(maximumRetries: statuses.count - 1, initialDelay: .zero)
    let store = QueryStore(DogPatchClient(configuration: ClientConfiguration(transport: transport, retry: retry)))
    let all = store.query(Requests.GetDogs())
    await all.load()

    let error = await #expect(throws: RetrieverError.self) { try await store.send(Requests.DeleteDog(id: "a")) }
    #expect(error?.status == statuses.last)
    #expect(all.isStale == mayHaveActed)
  }

  @Test func theSenderCanAddAndSpareQueries() async throws {
    let store = makeStore()
    let all = store.query(Requests.GetDogs())
    let other = store.query(Requests.GetDog(id: "b"))
    await all.load()
    await other.load()

    try await store.send(Requests.DeleteDog(id: "a"), alsoReloading: [other], notReloading: [all])
    #expect(other.isLoading && !all.isLoading)
  }

  @Test(arguments: [true, false]) func overlappingChangesAreTakenBackOneByOne(firstFails: Bool) async throws {
    mock.getDogs.returns(dogs("a"))
    let store = makeStore()
    let query = store.query(Requests.GetDogs())
    await query.load()
    mock.getDogs.fails(.timeout)

    var writes: [(gate: ReplyGate, task: Task<Void, any Error>)] = []
    for (id, fails) in [("1", firstFails), ("2", !firstFails)] {
      let gate = ReplyGate()
      let stub = mock.deleteDog.when(\.id, is: id)
      (fails ? stub.fails(.timeout) : stub.returns()).held(by: gate)
      let change = query.change { $0[0].name += id }
      let task = Task { try await store.send(Requests.DeleteDog(id: id), showing: [change]) }
      writes.append((gate, task))
      _ = try await mock.deleteDog.nextCall()
    }
    #expect(query.value?.first?.name == "a12")

    for write in writes {
      write.gate.open()
      _ = await write.task.result
    }
    await store.settled()
    #expect(query.value?.first?.name == (firstFails ? "a2" : "a1"))

    mock.getDogs.returns(dogs("b"))
    await query.refresh()
    #expect(query.value == dogs("b"))
  }
}
