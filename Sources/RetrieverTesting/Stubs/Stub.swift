import Foundation
import RetrieverRuntime

/// Sets the replies of one operation, and holds its calls.
///
/// A reply answers every call until it is replaced, or until a reply queued after it takes over.
public struct Stub<Request: APIRequest>: Sendable {
  let state: Monitor<MockState>
  private let catalog: _MockCatalog
  private var condition: StubRule.Condition?
  /// The rule whose queue a reply joins. With nil it starts a queue.
  private var ruleIndex: Int?

  init(state: Monitor<MockState>, catalog: _MockCatalog) {
    self.state = state
    self.catalog = catalog
  }

  private var key: ObjectIdentifier { ObjectIdentifier(Request.self) }

  // MARK: Conditions

  /// A stub for only the calls that meet a condition. It wins over one with no condition, and over earlier ones.
  public func when(_ condition: @escaping @Sendable (Request) -> Bool) -> Stub {
    let earlierCondition = self.condition
    var narrowed = Stub(state: state, catalog: catalog)
    narrowed.condition = { request in
      let meetsEarlier = earlierCondition?(request) ?? true
      guard meetsEarlier, let request = request as? Request else { return false }
      return condition(request)
    }
    return narrowed
  }

  /// A stub for only the calls with this argument, as in `when(\.id, is: id)`.
  public func when<Value: Equatable & Sendable>(
    _ argument: any KeyPath<Request, Value> & Sendable, is value: Value
  ) -> Stub {
    when { $0[keyPath: argument] == value }
  }

  // MARK: Replies

  /// Answers with a value. The status defaults to the one that the spec documents for it.
  @discardableResult
  public func returns(_ value: Request.Output, status: Int? = nil, headers: HTTPHeaders = [:]) -> StubChain<Request> {
    responds(status: status, headers: headers) { _ in value }
  }

  /// Answers with no body.
  @discardableResult
  public func returns(status: Int? = nil, headers: HTTPHeaders = [:]) -> StubChain<Request>
  where Request.Output == Void {
    returns((), status: status, headers: headers)
  }

  /// Answers with the operation's sample. A listing ends after that page.
  @discardableResult
  public func returnsSample() -> StubChain<Request> { enqueue(QueuedReply.sample.answer) }

  /// Answers with these bytes, by default under the documented status and media type.
  @discardableResult
  public func returns(data: Data, status: Int? = nil, headers: HTTPHeaders = [:]) -> StubChain<Request> {
    enqueueResponse(status: status, headers: headers) { received in
      ReplyEncoder(received.blueprint.sampleReply).response(body: ResponseBody(data))
    }
  }

  /// Answers with the bytes of a fixture file, which is read at each call.
  @discardableResult
  public func returns(file: URL, status: Int? = nil, headers: HTTPHeaders = [:]) -> StubChain<Request> {
    enqueueResponse(status: status, headers: headers) { received in
      guard file.isFileURL, let data = try? Data(contentsOf: file) else {
        throw MockError("The fixture \(file.path) of \(received.blueprint.function) cannot be read.")
      }
      return ReplyEncoder(received.blueprint.sampleReply).response(body: ResponseBody(data))
    }
  }

  /// Computes the value from the request. To fail instead, throw a `Fault`.
  @discardableResult
  public func responds(
    status: Int? = nil, headers: HTTPHeaders = [:],
    _ compute: @escaping @Sendable (Request) async throws -> Request.Output
  ) -> StubChain<Request> {
    enqueueResponse(status: status, headers: headers) { received in
      guard let request = received.request as? Request else { throw MockError("The call is of another operation.") }
      let value = try await compute(request)
      return try ResultEncoder(received.blueprint).response(returning: value)
    }
  }

  /// Answers with a stream of these events, which then ends.
  @discardableResult
  public func streams<Event>(_ events: [Event]) -> StubChain<Request> where Request.Output == EventStream<Event> {
    enqueueResponse { try ReplyEncoder($0.blueprint.sampleReply).response(events: events) }
  }

  /// Answers with typed server-sent events that have an `event`, an `id` or a `retry`, and then ends the stream.
  @discardableResult
  public func streams<Event>(withFields events: [ServerSentEvent.Typed<Event>]) -> StubChain<Request>
  where Request.Output == EventStream<Event> {
    enqueueResponse { try ReplyEncoder($0.blueprint.sampleReply).response(eventsWithFields: events) }
  }

  /// Answers with a stream that stays open until the feed ends.
  @discardableResult
  public func streams<Event>(from feed: EventFeed<Event>) -> StubChain<Request>
  where Request.Output == EventStream<Event> {
    enqueueResponse { ReplyEncoder($0.blueprint.sampleReply).response(feed: feed) }
  }

  // MARK: Calls

  /// The arguments of each call of the operation so far, in order, whether or not a stub matched it.
  public var calls: [Request] { records.map(\.request) }

  /// Each call so far, with what was sent.
  public var records: [RecordedCall<Request>] {
    state.current.receivedCalls[key, default: []].compactMap { received in
      guard let request = received.request as? Request else { return nil }
      return RecordedCall(request: request, sent: received.wire)
    }
  }

  /// The earliest call that this method has not yet returned, once it has arrived. Throws if the task is cancelled.
  @discardableResult
  public func nextCall() async throws -> Request {
    let key = self.key
    while true {
      try await state.wait { $0.unclaimedCall(for: key) != nil }

      // Another waiter may have been woken by the same call, and have claimed it first.
      let claimed = state.update { $0.claimCall(for: key) }
      if let request = claimed?.request as? Request {
        return request
      }
    }
  }

  // MARK: Queueing

  /// Adds a reply to this stub's queue, which it starts if there is none yet.
  func enqueue(_ answer: @escaping QueuedReply.Answer) -> StubChain<Request> {
    let function = (try? catalog.callsByType[key]?.blueprint.function) ?? Request.operation.id

    return state.update { state in
      let index = ruleIndex ?? state.add(StubRule(key: key, function: function, condition: condition))
      state.rules[index].replies.append(QueuedReply(answer: answer))

      var next = self
      next.ruleIndex = index
      return StubChain(then: next, ruleIndex: index, replyIndex: state.rules[index].replies.count - 1)
    }
  }

  private func enqueueResponse(
    status: Int? = nil, headers: HTTPHeaders = [:],
    _ respond: @escaping @Sendable (ReceivedCall) async throws -> TransportResponse
  ) -> StubChain<Request> {
    enqueue { received in
      .response(try await respond(received).overriding(status: status, headers: headers))
    }
  }
}

extension Stub where Request: PagedRequest, Request.Item: JSONConvertible {
  /// Answers with these items a page at a time, with whatever cursors, counts or links the operation pages by.
  ///
  /// The page follows from the request, so a listing can be read again. Make the items differ, as a client stops with
  /// an error when a page or a last ID repeats.
  @discardableResult
  public func returns(pages: [[Request.Item]]) -> StubChain<Request> {
    enqueueResponse { received in
      let json: [[JSONValue]] = try JSONDocument.decode(pages.jsonData())
      return try PageServer(received: received, paging: Request._paging, pages: json).response()
    }
  }
}

extension QueuedReply {
  /// The operation's sample. A listing's sample is its only page, or a loop over the listing would never end.
  static let sample: QueuedReply = .init(answer: { received in
    let blueprint = received.blueprint
    guard let paged = received.call.type as? any PagedRequest.Type,
      let items = blueprint.sample?.value(at: blueprint.itemsPath)?.array
    else { return .response(try ResultEncoder(blueprint).sampleResponse()) }

    return .response(try PageServer(received: received, paging: paged._paging, pages: [items]).response())
  })
}
