import Foundation
import RetrieverRuntime

/// Gives out IDs that no model has had, so that of a deleted model is not used again.
struct IdentifierCounter: Sendable {
  /// The last group of a UUID holds twelve digits.
  private static let uuidNumberLimit: Int64 = 1_000_000_000_000
  /// What apps send where a type demands an ID that the server is yet to choose.
  private static let placeholders: [JSONValue] = [0, "", "0", "00000000-0000-0000-0000-000000000000"]

  private var lastNumber: Int64 = 0
  private var seenTexts: Set<String> = []

  static func isPlaceholder(_ identifier: JSONValue) -> Bool { placeholders.contains(identifier) }

  func hasSeen(_ identifier: JSONValue) -> Bool { identifier.comparedText.map(seenTexts.contains) ?? false }

  /// Notes an ID that a model has, so that counting goes on after it.
  mutating func note(_ identifier: JSONValue) {
    guard let text = identifier.comparedText else { return }
    seenTexts.insert(text)

    // A number near the largest is left out, so that counting on from it cannot overflow.
    if let number = Int64(Self.trailingDigits(of: text)), number < .max / 2 {
      lastNumber = max(lastNumber, number)
    }
  }

  /// New IDs of the same form as an example, which all end in the next number. The best comes first.
  func candidates(like example: JSONValue?) -> [JSONValue] {
    var number = lastNumber + 1
    while Self.identifiers(endingIn: number, like: example).contains(where: hasSeen) {
      number += 1
    }
    return Self.identifiers(endingIn: number, like: example)
  }

  private static func identifiers(endingIn number: Int64, like example: JSONValue?) -> [JSONValue] {
    guard let text = example?.string else { return [.number(JSONValue.Number(number))] }

    if UUID(uuidString: text) != nil {
      return [.string(String(format: "00000000-0000-4000-8000-%012lld", number % uuidNumberLimit))]
    }
    let digitCount = trailingDigits(of: text).count
    guard digitCount > 0 else { return ["new-\(number)", "\(text)\(number)"] }

    // Digits alone are a number, which has no zeros in front.
    let prefix = String(text.dropLast(digitCount))
    let width = prefix.isEmpty && !text.hasPrefix("0") ? 1 : digitCount
    return [.string(prefix + String(format: "%0\(width)lld", number))]
  }

  private static func trailingDigits(of text: String) -> String {
    String(text.reversed().prefix { $0.isASCII && $0.isNumber }.reversed())
  }
}
