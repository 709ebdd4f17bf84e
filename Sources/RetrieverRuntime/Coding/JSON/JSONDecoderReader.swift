import Foundation

/// Reads a free-form value from Foundation's `JSONDecoder`, trying first the kind that was last found in its place.
///
/// A decoder tells a value's kind only by failing, and each failure costs it the square of the depth. Other decoders
/// may convert between kinds, so for them the order of the tries must not change.
final class JSONDecoderReader {
  private enum Kind: CaseIterable {
    case string, bool, number, array, object
  }

  /// A key, and the number of lists between it and the value.
  private struct Place: Hashable {
    var key: String = ""
    var listDepth: Int = 0
  }

  /// Reads nothing but the type of its decoder.
  private struct Probe: Decodable {
    let decoderType: ObjectIdentifier

    init(from decoder: any Decoder) { decoderType = ObjectIdentifier(type(of: decoder)) }
  }

  private struct Key: CodingKey {
    let stringValue: String
    var intValue: Int? { nil }

    init(stringValue: String) { self.stringValue = stringValue }

    init?(intValue: Int) { nil }
  }

  private static let decoderType: ObjectIdentifier? =
    try? JSONDecoder().decode(Probe.self, from: Data("{}".utf8)).decoderType

  private var lastKinds: [Place: Kind] = [:]

  /// Nil if the decoder is not `JSONDecoder`'s.
  static func value(from decoder: any Decoder) throws -> JSONValue? {
    guard ObjectIdentifier(type(of: decoder)) == decoderType else { return nil }
    return try JSONDecoderReader().value(from: decoder, at: Place())
  }

  private func value(from decoder: any Decoder, at place: Place) throws -> JSONValue {
    if try decoder.singleValueContainer().decodeNil() {
      return .null
    }
    if let kind = lastKinds[place], let value = try value(ofKind: kind, from: decoder, at: place) {
      return value
    }

    for kind in Kind.allCases {
      lastKinds[place] = kind
      if let value = try value(ofKind: kind, from: decoder, at: place) {
        return value
      }
    }
    return try JSONValue(tryingEachKindFrom: decoder)
  }

  /// Nil if the value is of another kind.
  private func value(ofKind kind: Kind, from decoder: any Decoder, at place: Place) throws -> JSONValue? {
    switch kind {
    case .string:
      return (try? String(from: decoder)).map(JSONValue.string)
    case .bool:
      return (try? Bool(from: decoder)).map(JSONValue.bool)
    case .number:
      // A strategy can make a number that is not finite from a string.
      let number = JSONValue.Number(from: try decoder.singleValueContainer())
      return number.flatMap { $0.double.isFinite ? .number($0) : nil }
    case .array:
      guard let elements = try? decoder.unkeyedContainer() else { return nil }
      return try descend { try self.array(from: elements, at: place) }
    case .object:
      guard let members = try? decoder.container(keyedBy: Key.self) else { return nil }
      return try descend { try self.object(from: members, in: decoder) }
    }
  }

  private func array(from container: any UnkeyedDecodingContainer, at place: Place) throws -> JSONValue {
    let inner = Place(key: place.key, listDepth: place.listDepth + 1)
    var container = container
    var elements: [JSONValue] = []
    while !container.isAtEnd {
      elements.append(try value(from: container.superDecoder(), at: inner))
    }
    return .array(elements)
  }

  private func object(from container: KeyedDecodingContainer<Key>, in decoder: any Decoder) throws -> JSONValue {
    // A strategy changes a container's keys, but not a dictionary's.
    let keys = try decoder.singleValueContainer().decode([String: Probe].self).keys.map(Key.init(stringValue:))
    guard keys.allSatisfy(container.contains) else {
      return .object(try decoder.singleValueContainer().decode([String: JSONValue].self))
    }

    var members = [String: JSONValue](minimumCapacity: keys.count)
    for key in keys {
      members[key.stringValue] = try value(from: container.superDecoder(forKey: key), at: Place(key: key.stringValue))
    }
    return .object(members)
  }
}
