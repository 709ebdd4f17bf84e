import Foundation

// UUIDs are on the benchmark's hot path, so they go straight between bytes and digits. Foundation would make a `String`
// for each, write it in upper case, and refuse one without hyphens.

extension UUID: JSONConvertible {
  /// Reads digits in either case, with all four hyphens or none.
  public init(_json json: _JSONNode) throws {
    let text = try json.stringBytes(for: "a UUID")
    guard let raw = UUIDText.read(text) else { throw json.mismatch("the string is not a UUID") }
    self.init(uuid: raw)
  }

  public func _write(to json: _JSONWriter) {
    withUnsafeBytes(of: uuid) { UUIDText.write($0, to: json.buffer) }
  }
}

/// The text of a UUID, as in `0123abcd-4567-89ef-abcd-0123456789ef`.
private enum UUIDText {
  @_transparent static var lengthWithoutHyphens: Int { 32 }
  @_transparent static var lengthWithHyphens: Int { 36 }
  @_transparent static var quote: UInt8 { 0x22 }
  @_transparent static var hyphen: UInt8 { 0x2D }

  /// Nil if the text is not a UUID.
  static func read(_ buffer: UnsafeBufferPointer<UInt8>) -> uuid_t? {
    guard let text = buffer.baseAddress else { return nil }

    if buffer.count == lengthWithoutHyphens {
      return uuid(HexWord(text), HexWord(text + 8), HexWord(text + 16), HexWord(text + 24))
    }
    guard buffer.count == lengthWithHyphens else { return nil }
    guard text[8] == hyphen, text[13] == hyphen, text[18] == hyphen, text[23] == hyphen else { return nil }
    return uuid(
      HexWord(text), HexWord(halves: text + 9, text + 14), HexWord(halves: text + 19, text + 24), HexWord(text + 28))
  }

  @inline(__always)
  private static func uuid(_ first: HexWord, _ second: HexWord, _ third: HexWord, _ fourth: HexWord) -> uuid_t? {
    guard first.isValid, second.isValid, third.isValid, fourth.isValid else { return nil }
    return unsafeBitCast((first.bytes, second.bytes, third.bytes, fourth.bytes), to: uuid_t.self)
  }

  /// Writes the text in quotes and in lower case.
  static func write(_ raw: UnsafeRawBufferPointer, to buffer: JSONBuffer) {
    let high = UInt64(bigEndian: raw.loadUnaligned(as: UInt64.self))
    let low = UInt64(bigEndian: raw.loadUnaligned(fromByteOffset: MemoryLayout<UInt64>.size, as: UInt64.self))

    // Each shift drops the groups that follow, at four bits a digit.
    buffer.append(quote)
    buffer.appendHex(high >> 32, width: 8)
    buffer.append(hyphen)
    buffer.appendHex(high >> 16, width: 4)
    buffer.append(hyphen)
    buffer.appendHex(high, width: 4)
    buffer.append(hyphen)
    buffer.appendHex(low >> 48, width: 4)
    buffer.append(hyphen)
    buffer.appendHex(low, width: 12)
    buffer.append(quote)
  }
}
