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
  @_transparent static var byteCount: Int { 16 }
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
    buffer.append(quote)
    for index in 0..<byteCount {
      if startsGroup(index) {
        buffer.append(hyphen)
      }
      buffer.appendHex(raw[index])
    }
    buffer.append(quote)
  }

  /// Whether a hyphen comes before that byte. The groups have 4, 2, 2, 2 and 6 bytes.
  private static func startsGroup(_ index: Int) -> Bool { index == 4 || index == 6 || index == 8 || index == 10 }
}
