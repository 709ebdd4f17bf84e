/// Eight hexadecimal digits, which are read all at once.
///
/// Digits and letters come in no order, so the processor would often guess wrong at a branch for each.
struct HexWord {
  /// The first digit is in the lowest bits.
  private let text: UInt64

  init(_ digits: UnsafePointer<UInt8>) {
    text = loadWord(digits)
  }

  /// Four digits from each of two places. Both must have eight readable bytes.
  init(halves first: UnsafePointer<UInt8>, _ second: UnsafePointer<UInt8>) {
    text = (loadWord(first) & Mask.lowHalf) | (loadWord(second) &<< 32)
  }

  @inline(__always) var isValid: Bool {
    let digits = Self.marks(in: text, from: Byte.zero, through: Byte.nine)
    let isASCII = text & Mask.highBits == 0
    return isASCII && digits | letters == Mask.highBits
  }

  /// The four bytes that valid digits spell, the first in the lowest bits.
  @inline(__always) var bytes: UInt32 {
    // The low four bits of `a` are 1, which is 9 short of its value.
    let values = (text & Mask.lowFourBits) &+ (letters &>> 7) &* 9

    // Each step moves neighbours together.
    let pairs = ((values &<< 4) | (values &>> 8)) & Mask.everyOtherByte
    let fours = (pairs | (pairs &>> 8)) & Mask.everyOtherPair
    return UInt32((fours | (fours &>> 16)) & Mask.lowHalf)
  }

  @_transparent private var letters: UInt64 {
    Self.marks(in: text | Mask.lowercaseBits, from: Byte.lowerA, through: Byte.lowerF)
  }

  /// The high bit of each byte that lies in a range. It holds only for a word of ASCII.
  @_transparent
  private static func marks(in word: UInt64, from first: UInt64, through last: UInt64) -> UInt64 {
    // Subtracting from a byte whose high bit is set clears that bit only if the rest was smaller.
    let notBelow = (word | Mask.highBits) &- first &* Mask.lowBits
    let notAbove = ((last &* Mask.lowBits) | Mask.highBits) &- word
    return notBelow & notAbove & Mask.highBits
  }
}

// What follows is transparent and in this file so that a debug build inlines it.

private enum Byte {
  @_transparent static var zero: UInt64 { 0x30 }
  @_transparent static var nine: UInt64 { 0x39 }
  @_transparent static var lowerA: UInt64 { 0x61 }
  @_transparent static var lowerF: UInt64 { 0x66 }
}

private enum Mask {
  @_transparent static var lowBits: UInt64 { 0x0101_0101_0101_0101 }
  @_transparent static var lowFourBits: UInt64 { 0x0F0F_0F0F_0F0F_0F0F }
  @_transparent static var lowercaseBits: UInt64 { 0x2020_2020_2020_2020 }
  @_transparent static var highBits: UInt64 { 0x8080_8080_8080_8080 }
  @_transparent static var everyOtherByte: UInt64 { 0x00FF_00FF_00FF_00FF }
  @_transparent static var everyOtherPair: UInt64 { 0x0000_FFFF_0000_FFFF }
  @_transparent static var lowHalf: UInt64 { 0xFFFF_FFFF }
}
