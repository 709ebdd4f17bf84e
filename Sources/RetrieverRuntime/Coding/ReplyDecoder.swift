import Foundation

/// Decodes the JSON of one reply as its client is configured to, and reports where that departs from the spec.
struct ReplyDecoder: Sendable {
  private let log: DeviationLog?
  private let options: DecodingOptions

  /// With no log, as for a reply that no call has received, it decodes strictly and reports nothing.
  init(log: DeviationLog?) {
    self.init(log: log, options: log?.options ?? DecodingOptions())
  }

  private init(log: DeviationLog?, options: DecodingOptions) {
    self.log = log
    self.options = options
  }

  var repairs: Bool { options.decoding.repairs }

  /// A decoder that repairs nothing, to find out whether a value fits as it is.
  var strict: ReplyDecoder { ReplyDecoder(log: log, options: options.strict) }

  func decode<Value: JSONConvertible>(_ data: Data, valuesAreText: Bool = false) throws -> Value {
    try read(data, valuesAreText: valuesAreText) { try Value(_json: $0) }
  }

  /// Passes the root of the JSON to `body`. The node is valid only there.
  func read<Value>(_ data: Data, valuesAreText: Bool = false, _ body: @escaping (_JSONNode) throws -> Value) throws
    -> Value
  {
    try JSONDocument.read(data, valuesAreText: valuesAreText, options: options, log: log, body)
  }

  /// Makes one event of a stream, or returns nil if the event is dropped.
  func event<Event>(number: Int, _ make: () throws -> Event) throws -> Event? {
    log?.beginEvent(number: number)
    do {
      return try make()
    } catch let error as JSONError where repairs {
      log?.addRepair(at: error.path, reason: error.reason, outcome: .dropped)
      return nil
    } catch {
      throw error as? RetrieverError ?? RetrieverError(.decoding, "event \(number): \(error)", underlying: error)
    }
  }

  /// Reports the error that ends a call or a stream, if it is one of decoding.
  func report(_ error: RetrieverError) {
    guard error.kind == .decoding else { return }

    let cause = error.underlying as? JSONError
    log?.addFailure(at: cause?.path ?? "$", reason: cause?.reason ?? error.reason, isInEvent: cause != nil)
  }
}

extension TransportResponse {
  /// The body in UTF-8. The character set that JSON is labelled with counts only where the bytes cannot be UTF-8.
  var jsonBytes: Data {
    let bytes = body.data ?? Data()
    guard let charset = Charset(of: headers["Content-Type"]) else { return bytes }

    // UTF-16 can be valid UTF-8 too, but JSON has no zero bytes.
    let isUTF8 = !bytes.contains(0) && String(data: bytes, encoding: .utf8) != nil
    guard !isUTF8, let text = try? charset.text(from: bytes) else { return bytes }
    return Data(text.utf8)
  }

  var decoder: ReplyDecoder { ReplyDecoder(log: deviationLog) }
}
