/// The text of a JSON number taken apart, so that it can be converted exactly. Its value is the significand times ten
/// to the exponent.
///
/// The library's conversions need a `String` for each number, which is too slow for the benchmark, and its integer
/// ones refuse `1.0` and `1e2`.
struct NumberParts {
  let isNegative: Bool
  /// The digits without trailing zeros. It is meaningless when `isOversized`.
  private(set) var significand: UInt64 = 0
  /// Whether the digits overflow `significand`.
  private(set) var isOversized: Bool = false
  /// How many digits there are from the first that is not zero to the last.
  private(set) var digitCount: Int = 0
  private(set) var exponent: Int = 0

  /// Nil unless the whole text is a number.
  init?(_ text: UnsafeBufferPointer<UInt8>) {
    guard var cursor = text.baseAddress, text.count > 0 else { return nil }
    let end = cursor + text.count

    isNegative = cursor.pointee == Byte.minus
    if isNegative {
      cursor += 1
    }
    guard Self.startsWithDigit(cursor, before: end) else { return nil }

    // Zeros are held back until another digit follows, so that trailing ones go to the exponent.
    var pendingZeros = 0
    var isInFraction = false
    while cursor < end {
      let digit = cursor.pointee &- Byte.zero
      if digit < 10 {
        if isInFraction {
          exponent &-= 1
        }
        if digit != 0 {
          append(digit, afterZeros: pendingZeros)
          pendingZeros = 0
        } else if digitCount > 0 {
          pendingZeros &+= 1
        }
      } else if cursor.pointee == Byte.period && !isInFraction && Self.startsWithDigit(cursor + 1, before: end) {
        isInFraction = true
      } else {
        let startsExponent = cursor.pointee | Byte.lowercaseBit == Byte.lowerE
        guard startsExponent, let power = Self.power(from: cursor + 1, to: end) else { return nil }
        exponent &+= power
        break
      }
      cursor += 1
    }
    exponent = digitCount == 0 ? 0 : exponent &+ pendingZeros
  }

  /// The absolute value, if it is whole and fits.
  var wholeMagnitude: UInt64? {
    guard !isOversized, exponent >= 0, exponent < Limit.digitsOfUInt64 else { return nil }

    var magnitude = significand
    var remaining = exponent
    while remaining > 0 {
      guard magnitude <= Limit.tenthOfLargestUInt64 else { return nil }
      magnitude &*= 10
      remaining &-= 1
    }
    return magnitude
  }

  /// The nearest `Double`, if the significand and the power of ten are exact ones. One operation then rounds correctly.
  var quickDouble: Double? {
    var remaining = exponent < 0 ? -exponent : exponent
    guard digitCount <= Limit.exactDigitsOfDouble, remaining <= Limit.exactPowerOfDouble else { return nil }

    var scale = 1.0
    while remaining > 0 {
      scale *= 10
      remaining &-= 1
    }
    let magnitude = exponent < 0 ? Double(significand) / scale : Double(significand) * scale
    return isNegative ? -magnitude : magnitude
  }

  /// All of the significant digits, from the text that these are the parts of.
  func digits(in text: some Sequence<UInt8>) -> ArraySlice<UInt8> {
    text.filter { Byte.isDigit($0) }.drop { $0 == Byte.zero }.prefix(digitCount)
  }

  @_transparent
  private mutating func append(_ digit: UInt8, afterZeros zeros: Int) {
    var remaining = zeros
    while remaining > 0 {
      append(0)
      remaining &-= 1
    }
    append(digit)
  }

  @inline(__always)
  private mutating func append(_ digit: UInt8) {
    digitCount &+= 1
    let isAtLimit = significand == Limit.tenthOfLargestUInt64
    if significand > Limit.tenthOfLargestUInt64 || (isAtLimit && digit > Limit.lastDigitOfLargestUInt64) {
      isOversized = true
    }
    significand = significand &* 10 &+ UInt64(digit)
  }

  @_transparent
  private static func startsWithDigit(_ cursor: UnsafePointer<UInt8>, before end: UnsafePointer<UInt8>) -> Bool {
    cursor < end && Byte.isDigit(cursor.pointee)
  }

  /// The signed number after an `e`. It stops growing far beyond what any type can hold.
  private static func power(from start: UnsafePointer<UInt8>, to end: UnsafePointer<UInt8>) -> Int? {
    let hasSign = start < end && (start.pointee == Byte.minus || start.pointee == Byte.plus)
    var cursor = hasSign ? start + 1 : start
    guard cursor < end else { return nil }

    var power = 0
    while cursor < end {
      guard Byte.isDigit(cursor.pointee) else { return nil }
      if power < Limit.power {
        power = power * 10 + Int(cursor.pointee &- Byte.zero)
      }
      cursor += 1
    }
    return start.pointee == Byte.minus ? -power : power
  }
}

extension _JSONNode {
  /// The value of a number that is nothing but digits, too few to overflow. Most integers are, and need no parts.
  var plainInteger: Int64? {
    guard case .number = token.pointee.kind, token.pointee.count <= Limit.safeDigitsOfInt64 else { return nil }

    var cursor = document.pointee.bytes + Int(token.pointee.start)
    let end = cursor + Int(token.pointee.count)
    var value: Int64 = 0
    while cursor < end {
      let digit = cursor.pointee &- Byte.zero
      guard digit < 10 else { return nil }
      value = value &* 10 &+ Int64(digit)
      cursor += 1
    }
    return value
  }

  /// The value of a short number with no exponent. Its digits and its scale are exact, so dividing rounds correctly.
  var plainDouble: Double? {
    guard case .number = token.pointee.kind, Int(token.pointee.count) <= Limit.exactDigitsOfDouble else { return nil }

    var cursor = document.pointee.bytes + Int(token.pointee.start)
    let end = cursor + Int(token.pointee.count)
    let isNegative = cursor.pointee == Byte.minus
    if isNegative {
      cursor += 1
    }

    var digits: Int64 = 0
    var scale: Int64 = 1
    var scalePerDigit: Int64 = 1
    while cursor < end {
      if Byte.isDigit(cursor.pointee) {
        digits = digits &* 10 &+ Int64(cursor.pointee &- Byte.zero)
        scale &*= scalePerDigit
      } else if cursor.pointee == Byte.period {
        scalePerDigit = 10
      } else {
        return nil
      }
      cursor += 1
    }

    let magnitude = Double(digits) / Double(scale)
    return isNegative ? -magnitude : magnitude
  }

  /// The parts of a number, or of a string that may be read as one. The error says what was `expected`.
  func numberParts(for expected: StaticString) throws -> NumberParts {
    switch token.pointee.kind {
    case .number: break
    case .string where document.pointee.valuesAreText || document.pointee.allowsQuotedDigits: break
    default: throw unexpected(expected)
    }

    guard let parts = NumberParts(bytes) else { throw unexpected(expected) }
    return parts
  }
}

// What follows is transparent and in this file so that a debug build inlines it.

private enum Byte {
  @_transparent static var plus: UInt8 { 0x2B }
  @_transparent static var minus: UInt8 { 0x2D }
  @_transparent static var period: UInt8 { 0x2E }
  @_transparent static var zero: UInt8 { 0x30 }
  @_transparent static var lowerE: UInt8 { 0x65 }
  @_transparent static var lowercaseBit: UInt8 { 0x20 }

  @_transparent static func isDigit(_ byte: UInt8) -> Bool { byte &- zero < 10 }
}

private enum Limit {
  @_transparent static var safeDigitsOfInt64: UInt32 { 18 }
  @_transparent static var digitsOfUInt64: Int { 20 }
  @_transparent static var tenthOfLargestUInt64: UInt64 { 1_844_674_407_370_955_161 }
  @_transparent static var lastDigitOfLargestUInt64: UInt8 { 5 }
  @_transparent static var exactDigitsOfDouble: Int { 15 }
  @_transparent static var exactPowerOfDouble: Int { 22 }
  @_transparent static var power: Int { 100_000_000 }
}
