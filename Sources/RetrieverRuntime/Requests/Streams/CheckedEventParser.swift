import Foundation

/// Reads server-sent events, and fails on a body that turns out to be other text.
///
/// The standard ignores lines that it does not know, so an error message would pass for a stream with no events. The
/// content type cannot settle it, since real streams come labelled as plain text too.
struct CheckedEventParser: RecordParser {
  /// In bytes. It leaves room for blank lines before the name of the first field.
  private static let openingLength: Int = 256
  /// The empty name is that of a comment.
  private static let fieldNames: Set<Substring> = ["", "data", "event", "id", "retry"]

  private var events: ServerSentEventParser = .init()
  private var opening: Data = .init()
  private var hasEvents: Bool = false

  mutating func append(_ chunk: Data) {
    opening += chunk.prefix(Self.openingLength - opening.count)
    events.append(chunk)
  }

  mutating func next() throws(RetrieverError) -> ServerSentEvent? {
    let event = try events.next()
    hasEvents = hasEvents || event != nil
    return event
  }

  mutating func finish() throws(RetrieverError) -> ServerSentEvent? {
    guard hasEvents || opensWithField else { throw RetrieverError(.decoding, "the reply is not an event stream") }
    return events.finish()
  }

  private var opensWithField: Bool {
    let text = String(decoding: opening, as: UTF8.self).drop { $0.isWhitespace || $0 == "\u{FEFF}" }
    return Self.fieldNames.contains(text.prefix { $0 != ":" && !$0.isNewline })
  }
}
