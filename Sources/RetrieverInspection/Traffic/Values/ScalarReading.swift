import Foundation
import RetrieverGenerator

/// What the runtime makes of a value that should be a scalar.
enum ScalarReading {
  case fits
  /// It is not what the spec says, but has only one meaning.
  case tolerated
  case refused

  private static let nonFiniteNames: Set<String> = ["NaN", "Infinity", "-Infinity"]
  /// The largest significand of a `Decimal`, which has 128 bits.
  private static let largestSignificand: String = "340282366920938463463374607431768211455"
  private static let dateLength: Int = "YYYY-MM-DD".count

  private static let hourAndMinute: String = #"([01]\d|2[0-3]):[0-5]\d"#
  private static let seconds: String = #"(:([0-5]\d|60)(\.\d+)?)"#
  private static let offset: String = #"([Zz]|[+-]([01]\d|2[0-3])(:?[0-5]\d)?)"#
  /// What follows the day in RFC 3339.
  private static let standardTime: String = "[Tt]\(hourAndMinute)\(seconds)([Zz]|[+-]\(hourAndMinute))"
  /// The same with what else the runtime reads: a space, no seconds, a short or no offset, and a zone's name.
  private static let looseTime: String = "[Tt ]\(hourAndMinute)\(seconds)?(\(offset)(\\[.*\\])?)?"
  private static let uuid: String = "(?i)[0-9a-f]{8}(-?)[0-9a-f]{4}\\1[0-9a-f]{4}\\1[0-9a-f]{4}\\1[0-9a-f]{12}"
  private static let number: String = #"[+-]?\d+(\.\d+)?([eE][+-]?\d+)?"#

  init(of node: Node, as scalar: SwiftType.Scalar, allowsDigits: Bool) {
    if scalar.isNumber {
      self = Self.reading(ofNumber: node, as: scalar, allowsDigits: allowsDigits)
    } else if scalar == .bool {
      self.init(fits: node.bool != nil)
    } else if let text = node.string, !text.unicodeScalars.contains(WireJSON.illFormedMark) {
      self = Self.reading(ofText: text, as: scalar)
    } else {
      self = .refused
    }
  }

  private init(fits: Bool) {
    self = fits ? .fits : .refused
  }

  // MARK: Strings

  private static func reading(ofText text: String, as scalar: SwiftType.Scalar) -> ScalarReading {
    switch scalar {
    case .date: reading(ofDateTime: text)
    case .calendarDate: ScalarReading(fits: isDay(text))
    case .uuid where UUID(uuidString: text) == nil: self.text(text, matches: uuid) ? .tolerated : .refused
    case .url: ScalarReading(fits: !text.isEmpty && URL(string: text) != nil)
    case .data: ScalarReading(fits: Data(anyBase64: text) != nil)
    default: .fits
    }
  }

  private static func reading(ofDateTime text: String) -> ScalarReading {
    guard isDay(String(text.prefix(dateLength))) else { return .refused }

    let time = String(text.dropFirst(dateLength))
    if self.text(time, matches: standardTime) {
      return .fits
    }
    return self.text(time, matches: looseTime) ? .tolerated : .refused
  }

  /// The runtime also has the year 0, which is a leap year as 2000 is.
  private static func isDay(_ text: String) -> Bool {
    DateSyntax.isDate(text.hasPrefix("0000") ? "2" + text.dropFirst() : text)
  }

  private static func text(_ text: String, matches pattern: String) -> Bool {
    text.range(of: "^(?:\(pattern))\\z", options: .regularExpression) != nil
  }

  // MARK: Numbers

  private static func reading(ofNumber node: Node, as scalar: SwiftType.Scalar, allowsDigits: Bool) -> ScalarReading {
    if let quoted = node.string {
      guard scalar != .double || !nonFiniteNames.contains(quoted) else { return .tolerated }
      guard allowsDigits, text(quoted, matches: number) else { return .refused }
    }
    guard let text = node.number ?? node.string else { return .refused }

    switch scalar {
    case .double: return ScalarReading(fits: Double(text)?.isFinite == true)
    case .decimal: return ScalarReading(fits: isExactDecimal(text))
    case .uint64: return ScalarReading(fits: wholeDigits(of: text).flatMap { UInt64($0) } != nil)
    default: return ScalarReading(fits: wholeDigits(of: text).flatMap { Int64($0) } != nil)
    }
  }

  /// A whole number's plain spelling, as `1500` for `1.5e3`.
  private static func wholeDigits(of text: String) -> String? {
    let mostDigits = String(UInt64.max).count
    guard let (digits, exponent) = parts(of: text), (0...mostDigits).contains(exponent) else { return nil }
    return digits + String(repeating: "0", count: exponent)
  }

  private static func isExactDecimal(_ text: String) -> Bool {
    guard let (signed, exponent) = parts(of: text), Int8(exactly: exponent) != nil else { return false }

    let digits = signed.filter(\.isNumber)
    return (digits.count, digits) <= (largestSignificand.count, largestSignificand)
  }

  /// A number's significant digits with their sign, and their power of ten.
  private static func parts(of text: String) -> (digits: String, exponent: Int)? {
    let canonical = NumberText.canonical(text).lowercased().split(separator: "e")
    guard let digits = canonical.first, let exponent = canonical.count > 1 ? Int(canonical[1]) : 0 else { return nil }
    return (String(digits), exponent)
  }
}

extension SwiftType.Scalar {
  /// What a value of this type is called in a report.
  var expectation: String {
    switch self {
    case .string, .binary: "a string"
    case .bool: "a boolean"
    case .int, .int64: "a 64-bit integer"
    case .uint64: "an unsigned 64-bit integer"
    case .double: "a number"
    case .decimal: "a number that a Decimal holds"
    case .date: "an RFC 3339 date-time"
    case .calendarDate: "a date"
    case .uuid: "a UUID"
    case .url: "a URL"
    case .data: "base64"
    }
  }
}
