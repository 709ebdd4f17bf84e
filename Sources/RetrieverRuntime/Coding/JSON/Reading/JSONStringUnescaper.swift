/// Scans the rest of a string that has escapes or text outside ASCII. It validates the escapes, and replaces
/// them in place.
///
/// An escape is never shorter than the text that it stands for, so writing never overtakes reading.
struct JSONStringUnescaper {
  /// What should have stood at a place in the string.
  struct Failure: Error {
    let expected: StaticString
    let position: Int
  }

  /// The next byte to read.
  private(set) var position: Int
  /// Where the unescaped text ends so far.
  private(set) var endOfText: Int

  private let bytes: UnsafeMutablePointer<UInt8>
  private let length: Int

  /// The bytes must be padded as `JSONScanner` asks.
  init(bytes: UnsafeMutablePointer<UInt8>, length: Int, position: Int) {
    self.bytes = bytes
    self.length = length
    self.position = position
    endOfText = position
  }

  @inline(never)
  mutating func advanceToClosingQuote() throws(Failure) {
    while true {
      let end = endOfUnescapedText(in: bytes, from: position)
      if endOfText != position {
        (bytes + endOfText).update(from: bytes + position, count: end &- position)
      }
      endOfText &+= end &- position
      position = end

      if bytes[end] == Byte.quote {
        return
      }
      guard bytes[end] == Byte.backslash else {
        throw failure(expecting: position >= length ? "a closing quote" : "an escape in place of a control character")
      }
      try unescape()
    }
  }

  private func failure(expecting expected: StaticString) -> Failure {
    Failure(expected: expected, position: position)
  }

  // MARK: Escapes

  /// Starts at a backslash.
  private mutating func unescape() throws(Failure) {
    position &+= 1
    switch Unicode.Scalar(bytes[position]) {
    case "\"", "\\", "/": write(bytes[position])
    case "n": write(Byte.lineFeed)
    case "t": write(Byte.tab)
    case "r": write(Byte.carriageReturn)
    case "b": write(Byte.backspace)
    case "f": write(Byte.formFeed)
    case "u": return try unescapeScalar()
    default: throw failure(expecting: "a valid escape")
    }
    position &+= 1
  }

  /// Starts at the `u` of an escape, and takes a second escape too if the first is half of a surrogate pair.
  private mutating func unescapeScalar() throws(Failure) {
    var code = try scanCodeUnit()
    if Surrogate.isLead(code) && bytes[position] == Byte.backslash && bytes[position &+ 1] == Byte.lowerU {
      position &+= 1
      let trail = try scanCodeUnit()
      if Surrogate.isTrail(trail) {
        code = Surrogate.combine(code, trail)
      }
    }

    guard let scalar = Unicode.Scalar(code) else {
      // A byte that no text has makes reading the string fail, and keeps such a key from matching one of a model.
      return write(Byte.neverInUTF8)
    }
    for byte in UTF8.encode(scalar) ?? UTF8.encodedReplacementCharacter {
      write(byte)
    }
  }

  /// Reads the `u` of an escape and its four digits.
  private mutating func scanCodeUnit() throws(Failure) -> Int {
    var code = 0
    for _ in 0..<4 {
      position &+= 1
      let digit = hexValue(bytes[position])
      guard digit >= 0 else { throw failure(expecting: "a hexadecimal digit") }
      code = code &* 16 &+ digit
    }
    position &+= 1
    return code
  }

  @_transparent
  private mutating func write(_ byte: UInt8) {
    bytes[endOfText] = byte
    endOfText &+= 1
  }
}

// What follows is transparent and in this file so that a debug build inlines it.

private enum Byte {
  @_transparent static var backspace: UInt8 { 0x08 }
  @_transparent static var tab: UInt8 { 0x09 }
  @_transparent static var lineFeed: UInt8 { 0x0A }
  @_transparent static var formFeed: UInt8 { 0x0C }
  @_transparent static var carriageReturn: UInt8 { 0x0D }
  @_transparent static var quote: UInt8 { 0x22 }
  @_transparent static var backslash: UInt8 { 0x5C }
  @_transparent static var lowerU: UInt8 { 0x75 }
  @_transparent static var neverInUTF8: UInt8 { 0xFF }
}

/// The halves in which UTF-16 spells a scalar past U+FFFF.
private enum Surrogate {
  @_transparent static var firstLead: Int { 0xD800 }
  @_transparent static var firstTrail: Int { 0xDC00 }
  @_transparent static var countOfEach: Int { 0x400 }
  @_transparent static var firstPairedScalar: Int { 0x10000 }

  @_transparent static func isLead(_ code: Int) -> Bool { code >= firstLead && code < firstTrail }

  @_transparent static func isTrail(_ code: Int) -> Bool { code >= firstTrail && code < firstTrail &+ countOfEach }

  @_transparent
  static func combine(_ lead: Int, _ trail: Int) -> Int {
    firstPairedScalar + (lead - firstLead) * countOfEach + (trail - firstTrail)
  }
}
