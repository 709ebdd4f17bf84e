import Foundation

/// A value that an SDK can send and receive as JSON.
///
/// Generated types conform already. To stand in for a schema or a format, a `Codable` type of your own adopts it with
/// an empty extension. Any `Date` inside it is read and written as RFC 3339.
public protocol JSONConvertible: Codable, Hashable, Sendable {
  /// Private to generated code.
  init(_json json: _JSONNode) throws
  /// Private to generated code.
  func _write(to json: _JSONWriter)
  /// Private to generated code.
  func _compare(with other: Self, in comparison: inout _Comparison)
}

extension JSONConvertible {
  /// Reads a value from JSON, as a client reads a reply. An error's description names the JSON path.
  public init(jsonData: Data) throws {
    self = try JSONDocument.decode(jsonData)
  }

  /// The value as compact JSON, with every field.
  public func jsonData() throws -> Data {
    try _JSONWriter.write(self, for: .storage).checked()
  }

  /// Reads a type of the user's own through its `Codable` conformance.
  public init(_json json: _JSONNode) throws {
    let data = try JSONValue(_json: json).jsonData()
    let decoder = JSONDecoder()
    let options = DecodingOptions(dateSpellings: json.document.pointee.dateSpellings)
    let leniency: Leniency = json.isLenient ? .lossless : .exact
    decoder.dateDecodingStrategy = .custom { decoder in
      try JSONDocument.read(JSONValue(from: decoder).jsonData(), options: options) { date in
        date.leniency = leniency
        return try Date(_json: date)
      }
    }
    do {
      self = try decoder.decode(Self.self, from: data)
    } catch {
      throw json.mismatch("\(Self.self) cannot be decoded from this value")
    }
  }

  /// Writes a type of the user's own through its `Codable` conformance.
  public func _write(to json: _JSONWriter) {
    let encoder = JSONEncoder()
    encoder.dateEncodingStrategy = .custom { try $0.encodeThroughJSON(to: $1) }
    do {
      json.write(try JSONValue(jsonData: encoder.encode(self)))
    } catch {
      json.fail("\(Self.self) could not be encoded: \(error)")
    }
  }

  /// Compares the JSON of a type of the user's own, since its `==` may overlook some of what it writes.
  public func _compare(with other: Self, in comparison: inout _Comparison) { comparison.addWritten(self, other) }
}
