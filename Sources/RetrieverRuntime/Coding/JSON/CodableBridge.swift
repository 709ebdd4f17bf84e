import Foundation

// Models reach any coder by way of JSONValue. That costs no generated code, and keeps the wire form whatever
// strategies the coder is set to.

extension JSONConvertible {
  static func decodeThroughJSON(from decoder: any Decoder) throws -> Self {
    let value = try JSONValue(from: decoder)
    do {
      return try Self(jsonData: value.jsonData())
    } catch {
      throw DecodingError.dataCorrupted(.init(codingPath: decoder.codingPath, debugDescription: "\(error)"))
    }
  }

  func encodeThroughJSON(to encoder: any Encoder) throws {
    let value: JSONValue
    do {
      value = try JSONValue(jsonData: jsonData())
    } catch {
      throw EncodingError.invalidValue(self, .init(codingPath: encoder.codingPath, debugDescription: "\(error)"))
    }
    try value.encode(to: encoder)
  }
}

extension JSONValue: Codable {
  public init(from decoder: any Decoder) throws {
    self = try JSONDecoderReader.value(from: decoder) ?? JSONValue(tryingEachKindFrom: decoder)
  }

  init(tryingEachKindFrom decoder: any Decoder) throws {
    let container = try decoder.singleValueContainer()
    if container.decodeNil() {
      self = .null
    } else if let value = try? container.decode(String.self) {
      self = .string(value)
    } else if let value = try? container.decode(Bool.self) {
      self = .bool(value)
    } else if let value = Number(from: container) {
      self = .number(value)
    } else if (try? decoder.unkeyedContainer()) != nil {
      self = .array(try descend { try container.decode([JSONValue].self) })
    } else {
      self = .object(try descend { try container.decode([String: JSONValue].self) })
    }
  }

  public func encode(to encoder: any Encoder) throws {
    var container = encoder.singleValueContainer()
    switch self {
    case .null: try container.encodeNil()
    case .bool(let value): try container.encode(value)
    case .number(let value): try value.encode(to: &container)
    case .string(let value): try container.encode(value)
    case .array(let value): try descend { try container.encode(value) }
    case .object(let value): try descend { try container.encode(value) }
    }
  }
}

/// Codes the contents of a container, on a large stack if this one is nearly full.
func descend<Value>(_ work: @escaping () throws -> Value) throws -> Value {
  if JSONLimits.stackHasRoomToDescend {
    return try work()
  }
  return try onLargeStack { Result(catching: work) }.get()
}

extension JSONValue.Number {
  /// Reads a number as the first exact type that agrees with its `Double`.
  ///
  /// `Decimal` comes first, since it is the only type through which Foundation's decoder keeps every digit.
  init?(from container: any SingleValueDecodingContainer) {
    let double = try? container.decode(Double.self)
    // Before iOS 17 a `Decimal` is decoded by way of a `Double`, and cannot be made from an infinite one.
    if let double, !double.isFinite {
      self.init(double)
      return
    }

    if let value = try? container.decode(Decimal.self), double == nil || Self(value).double == double {
      self.init(value)
      return
    }

    guard let double else { return nil }
    if let value = try? container.decode(Int64.self), Double(value) == double {
      self.init(value)
    } else if let value = try? container.decode(UInt64.self), Double(value) == double {
      self.init(value)
    } else {
      self.init(double)
    }
  }

  /// Writes the number as the simplest type that holds it exactly, or else as the nearest `Double`.
  fileprivate func encode(to container: inout any SingleValueEncodingContainer) throws {
    if let value: Int64 = converted() {
      try container.encode(value)
    } else if let value: UInt64 = converted() {
      try container.encode(value)
    } else if Self(double) != self, let decimal {
      try container.encode(decimal)
    } else {
      try container.encode(double)
    }
  }
}
