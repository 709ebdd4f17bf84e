import Foundation

extension String: JSONConvertible {
  /// A string of up to this many bytes is held without an allocation, on a 64-bit system.
  @_transparent private static var inlineCapacity: Int { 15 }

  public init(_json json: _JSONNode) throws {
    guard case .string = json.token.pointee.kind else { throw json.unexpected("a string") }

    let bytes = json.bytes
    if json.token.pointee.mayBeIllFormed {
      self = try json.wellFormedText()
    } else if bytes.count <= Self.inlineCapacity, let start = bytes.baseAddress {
      // `init(decoding:as:)` copies a short string a byte at a time.
      self.init(unsafeUninitializedCapacity: bytes.count) { storage in
        storage.baseAddress?.initialize(from: start, count: bytes.count)
        return bytes.count
      }
    } else {
      self.init(decoding: bytes, as: UTF8.self)
    }
  }

  public func _write(to json: _JSONWriter) { json.buffer.appendString(self) }
}

extension Bool: JSONConvertible {
  @_transparent private static var lengthOfTrue: UInt32 { 4 }

  public init(_json json: _JSONNode) throws {
    if case .bool = json.token.pointee.kind {
      self = json.token.pointee.count == Self.lengthOfTrue
    } else if json.isValueAsText, let value = Bool(json.text.lowercased()) {
      self = value
    } else {
      throw json.unexpected("a boolean")
    }
  }

  public func _write(to json: _JSONWriter) { json.buffer.appendLiteral(self ? "true" : "false") }
}
