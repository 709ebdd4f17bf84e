/// One server-sent event of a body, read as the runtime reads it.
struct StreamEvent {
  /// The usual names of events that only keep a connection alive, without case or punctuation.
  private static let heartbeatNames: Set<String> = ["ping", "pong", "heartbeat", "hb", "keepalive", "ka", "noop"]
  private static let emptyJSON: Set<String> = ["{}", "null", ""]
  private static let endOfStream: String = "[DONE]"
  private static let lineBreaks: Set<Character> = ["\n", "\r", "\r\n"]
  /// The empty name is that of a comment.
  private static let fieldNames: Set<Substring> = ["", "data", "event", "id", "retry"]

  /// In lower case, and empty if it has none.
  private var name: String = ""
  private var dataLines: [Substring] = []

  var data: String { dataLines.joined(separator: "\n") }

  /// Whether a typed stream passes over it, should it not fit the stream's type.
  var isHeartbeat: Bool {
    guard !name.isEmpty, name != "message", !name.contains("error") else { return false }

    let words: [Substring] = name.split { !$0.isLetter }
    let spellings: [String] = [words.joined(separator: ""), String(words.last ?? "")]
    let hasUsualName = spellings.contains { Self.heartbeatNames.contains($0) }
    return hasUsualName || Self.emptyJSON.contains(data.filter { !$0.isWhitespace })
  }

  /// The events before any `[DONE]`, or nil if the body is other text.
  static func events(in body: String) -> [StreamEvent]? {
    let text = body.drop { $0 == "\u{FEFF}" }
    let lines: [Substring] = text.split(omittingEmptySubsequences: false) { lineBreaks.contains($0) }

    var events: [StreamEvent] = []
    var pending = StreamEvent()
    // What follows the last line break is a line that never ended.
    for line in lines.dropLast() {
      guard line.isEmpty else {
        pending.read(line)
        continue
      }
      if !pending.dataLines.isEmpty {
        events.append(pending)
      }
      pending = StreamEvent()
    }

    let firstField = text.drop { $0.isWhitespace }.prefix { $0 != ":" && !$0.isNewline }
    guard !events.isEmpty || fieldNames.contains(firstField) else { return nil }
    return Array(events.prefix { $0.data != endOfStream })
  }

  private mutating func read(_ line: Substring) {
    let field = line.prefix { $0 != ":" }
    let afterColon = line[field.endIndex...].dropFirst()
    let value = afterColon.first == " " ? afterColon.dropFirst() : afterColon

    if field == "data" {
      dataLines.append(value)
    } else if field == "event" {
      name = value.lowercased()
    }
  }
}
