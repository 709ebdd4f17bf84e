import Foundation
import RetrieverGenerator

/// Compares a body with the payload that the SDK reads or writes it as.
struct BodyChecker {
  /// The last words of the names that servers give to events which only keep a connection alive.
  private static let heartbeatNames: [String] = ["ping", "pong", "heartbeat", "hb", "alive", "ka", "noop"]
  private static let endOfStream: String = "[DONE]"
  /// The characters that open a quoted string, another kind of JSON value, or markup.
  private static let jsonOpenings: String = "\"{[<"
  /// Line breaks, and the byte before each value of a JSON text sequence.
  private static let recordSeparators: CharacterSet = ["\n", "\r", "\u{1E}"]

  let types: TypeCatalog
  let payload: Payload
  let isRequest: Bool

  private var root: ValuePlace { ValuePlace(location: payload.location, allowsDigits: payload.allowsDigits) }

  /// Nil when the body cannot be judged, as it is not in the file or its events are described whole.
  func check(_ body: TrafficEntry.Body) -> [Departure]? {
    guard let bytes = body.bytes else { return nil }
    func text() -> String { WireJSON.text(of: bytes, mediaType: body.mediaType) }

    switch payload.format {
    case .json: return checkDocument(text(), mediaType: body.mediaType.mediaTypeEssence)
    case .lines where !isRequest: return Self.lines(of: text()).flatMap(checkJSON)
    case .events: return checkEvents(text(), mediaType: body.mediaType.mediaTypeEssence)
    case .wholeEvents, .lines, .form, .multipart: return nil
    case .text, .textOrJSON, .binary, .rawEvents: return []
    }
  }

  private func checkDocument(_ text: String, mediaType: String) -> [Departure] {
    guard !text.isEmpty else {
      return [root.departure(payload.reference.type.isOptional ? .tolerated : .failsCall, "the body is empty")]
    }
    guard payload.isJSONString, Self.isBareString(text, mediaType: mediaType) else { return checkJSON(text) }
    return [root.departure(.tolerated, "a string lacks its quotation marks")] + checkJSON(text.jsonQuoted)
  }

  private func checkJSON(_ text: String) -> [Departure] {
    guard let node = WireJSON.parse(text) else { return [root.departure(.failsCall, "it is not JSON")] }
    return ValueChecker(types: types, isRequest: isRequest).check(node, as: payload.reference.type, at: root)
  }

  private func checkEvents(_ text: String, mediaType: String) -> [Departure] {
    guard !mediaType.hasSuffix("json"), mediaType != "text/html" else {
      return [root.departure(.failsCall, "it is not an event stream")]
    }

    // What follows the last blank line is an event that never ended, which is not delivered.
    let events = text.replacingOccurrences(of: "\r\n", with: "\n").components(separatedBy: "\n\n").dropLast()
    return events.flatMap { event -> [Departure] in
      let data = Self.field("data", of: event)
      let name = Self.field("event", of: event).lowercased()
      let isHeartbeat = Self.heartbeatNames.contains(where: name.hasSuffix) || (data == "{}" && !name.isEmpty)
      return data.isEmpty || data == Self.endOfStream || isHeartbeat ? [] : checkJSON(data)
    }
  }

  private static func field(_ name: String, of event: String) -> String {
    let values = lines(of: event).filter { $0.hasPrefix(name + ":") }.map { $0.dropFirst(name.count + 1) }
    return values.joined(separator: "\n").trimmingCharacters(in: .whitespaces)
  }

  private static func lines(of text: String) -> [String] {
    text.components(separatedBy: recordSeparators).filter { !$0.allSatisfy(\.isWhitespace) }
  }

  private static func isBareString(_ text: String, mediaType: String) -> Bool {
    let trimmed = text.trimmingCharacters(in: .whitespacesAndNewlines.union(["\u{FEFF}"]))
    guard let first = trimmed.first, trimmed != "null", !jsonOpenings.contains(first) else { return false }
    return mediaType.isEmpty || mediaType == "text/plain" || mediaType.hasSuffix("json")
  }
}
