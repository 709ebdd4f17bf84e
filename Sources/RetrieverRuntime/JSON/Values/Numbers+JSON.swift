import Foundation

extension Int64: JSONConvertible {
  public init(_json json: _JSONNode) throws {
    let parts: NumberParts = try json.numberParts(for: "an integer")
    guard let magnitude = parts.wholeMagnitude,
      magnitude <= (parts.isNegative ? 0x8000_0000_0000_0000 : 0x7FFF_FFFF_FFFF_FFFF)
    else { throw json.mismatch("the number is not an integer that fits 64 bits") }
    self = Int64(bitPattern: parts.isNegative ? 0 &- magnitude : magnitude)
  }

  public func _write(to json: _JSONWriter) { json.writeInteger(magnitude: magnitude, isNegative: self < 0) }
}

extension Int: JSONConvertible {
  public init(_json json: _JSONNode) throws {
    let value: Int64 = try Int64(_json: json)
    guard value >= Int64(Int.min), value <= Int64(Int.max) else {
      throw json.mismatch("the number does not fit an Int")
    }
    self = Int(value)
  }

  public func _write(to json: _JSONWriter) { Int64(self)._write(to: json) }
}

extension UInt64: JSONConvertible {
  public init(_json json: _JSONNode) throws {
    let parts: NumberParts = try json.numberParts(for: "an integer")
    guard let magnitude = parts.wholeMagnitude, !parts.isNegative || magnitude == 0 else {
      throw json.mismatch("the number is not an unsigned integer that fits 64 bits")
    }
    self = magnitude
  }

  public func _write(to json: _JSONWriter) { json.writeInteger(magnitude: self, isNegative: false) }
}

extension Double: JSONConvertible {
  public init(_json json: _JSONNode) throws {
    guard let value = try json.numberParts(for: "a number").quickDouble ?? Double(json.text), value.isFinite else {
      throw json.mismatch("the number is too large for a Double")
    }
    self = value
  }

  public func _write(to json: _JSONWriter) {
    guard isFinite else { return json.fail("JSON has no number for \(self)") }
    if magnitude < 1e15 && self == rounded() { return Int64(self)._write(to: json) }
    var text: String = description
    text.withUTF8 { json.writeRaw($0) }
  }
}

extension Decimal: JSONConvertible {
  public init(_json json: _JSONNode) throws {
    let parts: NumberParts = try json.numberParts(for: "a number")
    guard parts.digitCount <= 38, parts.exponent >= -128, parts.exponent <= 127 else {
      throw json.mismatch("a Decimal cannot hold the number exactly")
    }
    var significand: Decimal = Decimal(parts.significand)
    if parts.isOversized {
      let digits: ArraySlice<UInt8> = json.bytes.filter { $0 &- 0x30 < 10 }.drop { $0 == 0x30 }
      significand = digits.prefix(parts.digitCount).reduce(0) { $0 * 10 + Decimal($1 - 0x30) }
    }
    let isNegative: Bool = parts.isNegative && parts.digitCount > 0
    self.init(sign: isNegative ? .minus : .plus, exponent: parts.exponent, significand: significand)
  }

  public func _write(to json: _JSONWriter) {
    if isNaN { json.fail("JSON has no number for NaN") } else { json.writeRaw(description.utf8) }
  }
}
