import Foundation
import RetrieverGenerator

/// Compares a body with the payload that the SDK reads or writes it as.
struct BodyChecker {
  /// The characters that open a quoted string, another kind of JSON value, or markup.
  private static let jsonOpenings: String = "\"{[<"
  /// What comes before each value of a JSON text sequence.
  private static let recordSeparator: Character = "\u{1E}"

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
    case .lines where !isRequest: return Self.records(of: text()).flatMap(checkJSON)
    case .events, .wholeEvents, .rawEvents: return checkEvents(bytes, mediaType: body.mediaType.mediaTypeEssence)
    case .lines, .form, .multipart: return nil
    case .text, .textOrJSON: return checkText(text())
    case .binary: return []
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

  private func checkText(_ text: String) -> [Departure] {
    let isIllFormed = text.unicodeScalars.contains(WireJSON.illFormedMark)
    return isIllFormed ? [root.departure(.failsCall, "it is not UTF-8 text, and names no other character set")] : []
  }

  private func checkEvents(_ bytes: Data, mediaType: String) -> [Departure]? {
    let isLabelledOtherwise = mediaType.hasSuffix("/json") || mediaType.hasSuffix("+json") || mediaType == "text/html"
    guard !isLabelledOtherwise, let events = StreamEvent.events(in: String(decoding: bytes, as: UTF8.self)) else {
      return [root.departure(.failsCall, "it is not an event stream")]
    }

    switch payload.format {
    case .wholeEvents: return nil
    case .rawEvents: return []
    default: return events.filter { !$0.data.isEmpty && !$0.isHeartbeat }.flatMap { checkJSON($0.data) }
    }
  }

  /// The values of JSON Lines, or of a JSON text sequence, in which one may span lines.
  private static func records(of body: String) -> [String] {
    let text = body.drop { $0 == "\u{FEFF}" }
    let isSequence = text.contains(recordSeparator)

    let records = text.split(separator: recordSeparator).flatMap { piece -> [String] in
      let isOneValue = isSequence && WireJSON.parse(String(piece)) != nil
      return isOneValue ? [String(piece)] : piece.components(separatedBy: CharacterSet(charactersIn: "\n"))
    }
    return records.filter { !$0.allSatisfy(\.isWhitespace) }
  }

  private static func isBareString(_ text: String, mediaType: String) -> Bool {
    let trimmed = text.trimmingCharacters(in: .whitespacesAndNewlines.union(["\u{FEFF}"]))
    guard let first = trimmed.first, trimmed != "null", !jsonOpenings.contains(first) else { return false }
    return mediaType.isEmpty || mediaType == "text/plain" || mediaType.hasSuffix("json")
  }
}
