import Foundation
import RetrieverRuntime

/// Makes up the values that a recording has in place of hidden ones, and remembers what they stand for.
///
/// A stand-in has its value's form, so that it decodes as the same type. Equal values get the same one and others
/// differ, so IDs and cursors still tell things apart. It is only a serial number, and so gives nothing away.
final class StandIns {
  // Each starts in a way that real data does not, since replay takes a stand-in for any value.
  private static let wordStart: String = "REDACTED"
  private static let numberStart: String = "9081726"
  private static let uuidStart: String = "dededede-dede-4ede-8ede-"
  private static let pattern: TextPattern = .init(#"(?:\#(wordStart)|\#(numberStart))\d{4,}|\#(uuidStart)\d{12}"#)

  private var standInsByValue: [String: String] = [:]
  private var echoes: Echoes = .init()
  /// The lower-case names of paths, parameters and keys.
  private var names: Set<String> = []

  /// Whether the text is one stand-in and nothing else.
  static func isStandIn(_ text: String) -> Bool { pattern.split(text) == ["", ""] }

  /// Whether the recorded text could be the other with parts of it hidden.
  static func text(_ recorded: String, mayHide other: String) -> Bool {
    let literals = pattern.split(recorded)
    guard literals.count > 1, let first = literals.first, let last = literals.last, other.hasPrefix(first) else {
      return false
    }

    var rest = other.dropFirst(first.count)
    for literal in literals.dropFirst().dropLast() where !literal.isEmpty {
      guard let range = rest.range(of: literal) else { return false }
      rest = rest[range.upperBound...]
    }
    return rest.hasSuffix(last)
  }

  @discardableResult
  func standIn(for value: String) -> String {
    // A server may write a UUID in capitals, which the client sends back in lower case.
    let isUUID = UUID(uuidString: value) != nil
    let identity = isUUID ? value.lowercased() : value
    if let known = standInsByValue[identity] ?? Self.fixedStandIn(for: value) {
      return known
    }

    let standIn = Self.numberedStandIn(for: value, number: standInsByValue.count + 1)
    standInsByValue[identity] = standIn
    if value.utf8.count >= Echoes.shortest {
      let spellings: Set<String> = isUUID ? [value, identity, value.uppercased()] : Self.spellings(of: value)
      for spelling in spellings {
        echoes.add(spelling, standIn: standIn)
      }
    }
    return standIn
  }

  func standIn(for number: JSONValue.Number) -> JSONValue.Number {
    JSONValue.Number(Int64(standIn(for: number.description)) ?? 0)
  }

  /// Notes a name that the API uses.
  func note(name: String) {
    if Self.isName(name) {
      names.insert(name)
    }
  }

  /// Stops looking for the values that are part of a noted name, since changing the name would break replay.
  func spareNames() {
    echoes.removeAll { spelling in Self.isName(spelling) && names.contains { $0.contains(spelling) } }
  }

  /// The text with a stand-in for each value that has been hidden elsewhere.
  func hidingEchoes(in text: String) -> String {
    String(decoding: echoes.hiding(in: Array(text.utf8)), as: UTF8.self)
  }

  func hidingEchoes(in bytes: Data) -> Data { Data(echoes.hiding(in: Array(bytes))) }

  /// The number, or its stand-in if it has been hidden elsewhere.
  func hidingEcho(of number: JSONValue.Number) -> JSONValue.Number {
    let isEcho = number.description.utf8.count >= Echoes.shortest && standInsByValue[number.description] != nil
    return isEcho ? standIn(for: number) : number
  }

  /// Anything but lower-case words could be data.
  private static func isName(_ text: String) -> Bool { text.allSatisfy { $0.isLowercase || $0 == "_" } }

  /// The stand-in of a value that needs no number. A date is not looked for elsewhere, as other fields may share it.
  private static func fixedStandIn(for value: String) -> String? {
    if value.isEmpty || isStandIn(value) {
      return value
    }
    if CalendarDate(value) != nil {
      return "1970-01-01"
    }
    return value.decoded(as: Date.self) == nil ? nil : "1970-01-01T00:00:00Z"
  }

  private static func numberedStandIn(for value: String, number: Int) -> String {
    if value.decoded(as: UUID.self) != nil {
      return uuidStart + String(format: "%012ld", number)
    }
    let isNumber = JSONValue.parsedOrString(value).number != nil
    // With four digits, the word is also valid as base64 and as a URL.
    return (isNumber ? numberStart : wordStart) + String(format: "%04ld", number)
  }

  private static func spellings(of value: String) -> Set<String> {
    let escaped = PercentEncoding.encode(value)
    return [value, escaped, escaped.replacing("%20", with: "+"), value.replacing("/", with: #"\/"#)]
  }
}

extension String {
  /// What a model's property of that type would read from this string.
  func decoded<Value: JSONConvertible>(as type: Value.Type) -> Value? {
    try? Value(jsonData: jsonData())
  }
}
