/// Checks dates and times as RFC 3339 writes them. Foundation's parsers differ between systems in what they let pass.
package struct DateSyntax {
  private static let years: ClosedRange<Int> = 1...9999
  private static let months: ClosedRange<Int> = 1...12
  private static let hours: ClosedRange<Int> = 0...23
  private static let minutesOrSeconds: ClosedRange<Int> = 0...59

  private var rest: ArraySlice<UInt8>

  private init(_ text: String) {
    rest = ArraySlice(text.utf8)
  }

  /// Whether it is like `2025-01-15`, and that day exists.
  package static func isDate(_ text: String) -> Bool {
    var reader = DateSyntax(text)
    return reader.yearOfDate() != nil && reader.rest.isEmpty
  }

  /// Whether it is like `2025-01-15T09:30:00Z`, with or without a fraction of a second, and with any offset.
  static func isDateTime(_ text: String) -> Bool {
    var reader = DateSyntax(text)
    guard let year = reader.yearOfDate(), reader.take(anyOf: "Tt"), reader.takeTime() else { return false }
    if reader.take(anyOf: "Zz") {
      return reader.rest.isEmpty
    }

    // An offset could move a time in the last year past what can be written back.
    guard year < years.upperBound else { return false }
    return reader.take(anyOf: "+-") && reader.takeHourAndMinute() && reader.rest.isEmpty
  }

  /// Reads a whole date, and returns its year.
  private mutating func yearOfDate() -> Int? {
    guard let year = number(digits: 4, in: Self.years), take(anyOf: "-") else { return nil }
    guard let month = number(digits: 2, in: Self.months), take(anyOf: "-") else { return nil }
    guard number(digits: 2, in: 1...Self.dayCount(month: month, year: year)) != nil else { return nil }
    return year
  }

  private mutating func takeTime() -> Bool {
    guard takeHourAndMinute(), takeColonAndMinutesOrSeconds() else { return false }
    guard take(anyOf: ".") else { return true }

    let fraction = rest.prefix(while: ASCII.isDigit)
    rest = rest.dropFirst(fraction.count)
    return !fraction.isEmpty
  }

  private mutating func takeHourAndMinute() -> Bool {
    number(digits: 2, in: Self.hours) != nil && takeColonAndMinutesOrSeconds()
  }

  private mutating func takeColonAndMinutesOrSeconds() -> Bool {
    take(anyOf: ":") && number(digits: 2, in: Self.minutesOrSeconds) != nil
  }

  private mutating func take(anyOf characters: String) -> Bool {
    guard let next = rest.first, characters.utf8.contains(next) else { return false }
    rest.removeFirst()
    return true
  }

  private mutating func number(digits count: Int, in range: ClosedRange<Int>) -> Int? {
    let digits = rest.prefix(count)
    guard digits.count == count, digits.allSatisfy(ASCII.isDigit) else { return nil }
    guard let value = Int(String(decoding: digits, as: UTF8.self)), range.contains(value) else { return nil }
    rest = rest.dropFirst(count)
    return value
  }

  private static func dayCount(month: Int, year: Int) -> Int {
    let isLeapYear = year.isMultiple(of: 4) && (!year.isMultiple(of: 100) || year.isMultiple(of: 400))
    let february = isLeapYear ? 29 : 28
    return [31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1]
  }
}
