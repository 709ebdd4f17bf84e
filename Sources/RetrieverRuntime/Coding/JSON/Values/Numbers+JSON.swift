import Foundation

extension Int64: JSONConvertible {
  public init(_json json: _JSONNode) throws {
    if let value = json.plainInteger {
      self = value
      return
    }

    let parts = try json.numberParts(for: "an integer")
    let largestMagnitude = parts.isNegative ? Int64.min.magnitude : Int64.max.magnitude
    guard let magnitude = parts.wholeMagnitude, magnitude <= largestMagnitude else {
      throw json.mismatch("the number is not an integer that fits 64 bits")
    }
    self = Int64(bitPattern: parts.isNegative ? 0 &- magnitude : magnitude)
  }

  public func _write(to json: _JSONWriter) { json.buffer.appendInteger(magnitude: magnitude, isNegative: self < 0) }
}

extension Int: JSONConvertible {
  public init(_json json: _JSONNode) throws {
    let value = try Int64(_json: json)
    guard value >= Int64(Int.min), value <= Int64(Int.max) else {
      throw json.mismatch("the number does not fit an Int")
    }
    self = Int(value)
  }

  public func _write(to json: _JSONWriter) { Int64(self)._write(to: json) }
}

extension UInt64: JSONConvertible {
  public init(_json json: _JSONNode) throws {
    let parts = try json.numberParts(for: "an integer")
    guard let magnitude = parts.wholeMagnitude, !parts.isNegative || magnitude == 0 else {
      throw json.mismatch("the number is not an unsigned integer that fits 64 bits")
    }
    self = magnitude
  }

  public func _write(to json: _JSONWriter) { json.buffer.appendInteger(magnitude: self, isNegative: false) }
}

extension Double: JSONConvertible {
  /// JSON has no numbers for these, so ProtoJSON and Jackson write them as strings.
  private static let nonFiniteValues: [String: Double] = ["NaN": .nan, "Infinity": .infinity, "-Infinity": -.infinity]

  public init(_json json: _JSONNode) throws {
    if let value = json.plainDouble {
      self = value
      return
    }

    if case .string = json.token.pointee.kind, json.isLenient, let value = Self.nonFiniteValues[json.text] {
      self = value
      return
    }

    let parts = try json.numberParts(for: "a number")
    guard let value = parts.quickDouble ?? Double(json.text), value.isFinite else {
      throw json.mismatch("the number is too large for a Double")
    }
    self = value
  }

  /// Writes the fewest digits that read back as this number.
  ///
  /// Whole numbers and short fractions are written as digits, since `description` is too slow for the benchmark.
  public func _write(to json: _JSONWriter) {
    guard isFinite else { return writeNonFinite(to: json) }

    let isShortInteger = magnitude < 1e15 && self == rounded()
    if isShortInteger {
      Int64(self)._write(to: json)
    } else if let millionths = exactMillionths {
      json.buffer.appendInteger(magnitude: millionths / 1_000_000, isNegative: self < 0)
      json.buffer.appendFraction(millionths % 1_000_000, width: 6)
    } else {
      json.buffer.appendRaw(description)
    }
  }

  /// Writes the string that is read as this value, unless it is for a server, which was promised a number.
  private func writeNonFinite(to json: _JSONWriter) {
    let isSent = json.purpose == .request || json.purpose == .form
    let name = Self.nonFiniteValues.first { isNaN ? $0.value.isNaN : $0.value == self }?.key
    guard let name, !isSent else { return json.fail("JSON has no number for \(self)") }
    json.write(name)
  }

  /// The magnitude in millionths, if those are at most 15 digits and read back as this number.
  ///
  /// No two numbers of up to 15 digits are the same `Double`, so they are then its shortest form.
  private var exactMillionths: UInt64? {
    let isShorterWithExponent = magnitude < 0.0001
    let fitsFifteenDigits = magnitude < 1e9
    guard fitsFifteenDigits, !isShorterWithExponent else { return nil }

    let millionths = (magnitude * 1e6).rounded()
    return millionths / 1e6 == magnitude ? UInt64(millionths) : nil
  }
}

extension Decimal: JSONConvertible {
  /// The digits of the largest significand, which has 128 bits.
  private static let largestSignificand: [UInt8] = Array("340282366920938463463374607431768211455".utf8)

  /// Reads the number exactly or not at all. `Decimal(string:)` would round it silently.
  public init(_json json: _JSONNode) throws {
    let parts = try json.numberParts(for: "a number")
    let exponentFits = parts.exponent >= Int(Int8.min) && parts.exponent <= Int(Int8.max)
    guard exponentFits, let significand = Self.significand(of: parts, in: json.bytes) else {
      throw json.mismatch("a Decimal cannot hold the number exactly")
    }

    // A Decimal has no negative zero.
    let isNegative = parts.isNegative && parts.digitCount > 0
    self.init(sign: isNegative ? .minus : .plus, exponent: parts.exponent, significand: significand)
  }

  public func _write(to json: _JSONWriter) {
    guard !isNaN else { return json.fail("JSON has no number for NaN") }
    json.buffer.appendRaw(description)
  }

  /// Nil when there are more digits than a `Decimal` holds.
  private static func significand(of parts: NumberParts, in text: UnsafeBufferPointer<UInt8>) -> Decimal? {
    guard parts.isOversized else { return Decimal(parts.significand) }

    let digits = parts.digits(in: text)
    let isTooLong = digits.count > largestSignificand.count
    let isTooLarge = digits.count == largestSignificand.count && largestSignificand.lexicographicallyPrecedes(digits)
    guard !isTooLong, !isTooLarge else { return nil }
    return digits.reduce(0) { $0 * 10 + Decimal($1 - UInt8(ascii: "0")) }
  }
}
