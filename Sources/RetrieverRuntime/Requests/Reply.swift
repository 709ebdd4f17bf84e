import Foundation

/// Private to generated code: a reply, to be read in the form that the spec gives it.
public struct _Reply {
  private let response: TransportResponse
  private let operation: String

  package init(_ response: TransportResponse, operation: String) {
    self.response = response
    self.operation = operation
  }

  public var status: Int { response.status }

  public var isEmpty: Bool { response.body.data?.isEmpty ?? false }

  public func data() -> Data { response.body.data ?? Data() }

  /// The body decides and not its label, since servers often mislabel JSON.
  public func json<Value: JSONConvertible>() throws -> Value {
    do {
      return try JSONDocument.decode(data())
    } catch {
      guard let label = response.headers["Content-Type"], !MediaType.isJSON(label) else { throw error }
      throw RetrieverError(.decoding, "the reply is \(MediaType.essence(label)), not JSON: \(error)", underlying: error)
    }
  }

  public func text() throws -> String {
    guard let text = String(data: data(), encoding: MediaType.charset(response.headers["Content-Type"] ?? "")) else {
      throw RetrieverError(.decoding, "the reply is not text in the character set that it names, or in UTF-8")
    }
    return text
  }

  /// A string that a spec declares for any media type, which servers send either quoted or bare.
  public func textOrJSON() throws -> String {
    response.headers["Content-Type"].map(MediaType.isJSON) == true ? try (try? json()) ?? text() : try text()
  }

  /// A successful status that the spec gives no meaning.
  public func undocumented() -> any Error {
    RetrieverError(.unexpectedStatus, "the spec does not document status \(status)")
  }

  /// Server-sent events as they came.
  public func rawEvents() throws -> EventStream<ServerSentEvent> { try serverSent { $0 } }

  /// Server-sent events whose data is the JSON of a value. An empty one only keeps the connection alive.
  public func events<Event: JSONConvertible>() throws -> EventStream<Event> {
    try serverSent(skipsEmpty: true) { try Event(jsonData: Data($0.data.utf8)) }
  }

  /// Server-sent events whose schema describes the whole event, as an object of `event`, `data`, `id` and `retry`.
  public func wholeEvents<Event: JSONConvertible>(dataIsText: Bool = false) throws -> EventStream<Event> {
    try serverSent(skipsEmpty: !dataIsText) { event in
      let data: JSONValue? = dataIsText ? nil : try? JSONValue(jsonData: Data(event.data.utf8))
      var members: [String: JSONValue] = [
        "data": data ?? .string(event.data), "event": .string(event.event ?? "message"),
      ]
      members["id"] = event.id.map(JSONValue.string)
      members["retry"] = event.retry.map { .number(JSONValue.Number($0)) }
      let json: Data = try JSONValue.object(members).jsonData()
      do {
        return try JSONDocument.decode(json)
      } catch {
        // Only `data` is JSON on the wire, so the schema may well call `id` a number or `data` a string.
        members["data"] = data?.object == nil && data?.array == nil ? .string(event.data) : data
        guard let event: Event = try? JSONDocument.decode(JSONValue.object(members).jsonData(), coercingText: true)
        else {
          throw error
        }
        return event
      }
    }
  }

  public func lines<Event: JSONConvertible>() -> EventStream<Event> {
    .jsonLines(response.body, operation: operation) { try Event(jsonData: $0) }
  }

  /// Any other kind of reply would parse as a stream with no events, which would hide the fault.
  private func serverSent<Event>(
    skipsEmpty: Bool = false, _ decode: @escaping @Sendable (ServerSentEvent) throws -> Event
  ) throws -> EventStream<Event> {
    if let label = response.headers["Content-Type"], MediaType.isJSON(label) || MediaType.essence(label) == "text/html"
    {
      response.body.close()
      throw RetrieverError(.decoding, "the reply is \(MediaType.essence(label)), not an event stream")
    }
    return .serverSent(response.body, operation: operation, skipsEmpty: skipsEmpty, decode: decode)
  }
}

extension HTTPHeaders {
  /// Private to generated code: a header as its documented type, or nil when it is absent or of another form.
  public func _value<Value: JSONConvertible>(_ name: String) -> Value? {
    guard let text = self[name] else { return nil }
    if Value.self == Date.self, let date = HTTPDate.parse(text) { return date as? Value }
    let items: [String] = text.split(separator: ",").map { $0.trimmingCharacters(in: .whitespaces) }
    let readings: [Data?] = [try? text.jsonData(), try? items.jsonData(), Data(text.utf8)]
    let isList: Bool = (try? Value(jsonData: Data("[]".utf8))) != nil && Value.self != JSONValue.self
    return readings.dropFirst(isList ? 1 : 0).lazy.compactMap { json in
      json.flatMap { try? JSONDocument.decode($0, coercingText: true) }
    }.first
  }
}
