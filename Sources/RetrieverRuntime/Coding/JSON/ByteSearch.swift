import Foundation

// The JSON reader and writer search text a word, which is eight bytes, at a time. That is much of their speed.

@inline(__always)
func haveSameBytes(_ left: UnsafePointer<UInt8>, _ right: UnsafePointer<UInt8>, count: Int) -> Bool {
  memcmp(left, right, count) == 0
}

/// Eight bytes from any address, the first in the lowest bits.
@_transparent
func loadWord(_ bytes: UnsafePointer<UInt8>) -> UInt64 {
  UnsafeRawPointer(bytes).loadUnaligned(as: UInt64.self)
}

/// Marks the first quote, backslash or control character of a word: the lowest bit of the result lies in that byte.
@_transparent
func bytesNeedingEscape(in word: UInt64) -> UInt64 {
  // A subtraction sets the high bit of a byte that was smaller. An exclusive or turns a matching byte into zero.
  let quotes = (word ^ Repeated.quote) &- Repeated.one
  let backslashes = (word ^ Repeated.backslash) &- Repeated.one
  let controls = word &- Repeated.space
  let asciiBytes = (word & Repeated.highBit) ^ Repeated.highBit
  return (quotes | backslashes | controls) & asciiBytes
}

/// The same, but a byte outside ASCII is marked too.
@_transparent
private func bytesEndingPlainText(in word: UInt64) -> UInt64 {
  // With one bit flipped, a quote comes just after the control characters, so one subtraction finds them all.
  let quotesAndControls = (word ^ Repeated.quote ^ Repeated.space) &- (Repeated.space &+ Repeated.one)
  let backslashes = (word ^ Repeated.backslash) &- Repeated.one
  // A byte outside ASCII keeps its high bit through at least one of the two.
  return (quotesAndControls | backslashes) & Repeated.highBit
}

/// The offset of the next quote, backslash, control character or byte outside ASCII. There must be one, with seven
/// readable bytes after it.
@inline(__always)
func endOfPlainText(in bytes: UnsafeMutablePointer<UInt8>, from start: Int) -> Int {
  var end = start
  while true {
    let word = loadWord(bytes + end)
    let marks = bytesEndingPlainText(in: word)
    if marks != 0 {
      return end &+ marks.trailingZeroBitCount / bitsPerByte
    }
    end &+= bytesPerWord
  }
}

/// The same, but it passes over bytes outside ASCII.
@inline(__always)
func endOfUnescapedText(in bytes: UnsafeMutablePointer<UInt8>, from start: Int) -> Int {
  var end = start
  while true {
    let marks = bytesNeedingEscape(in: loadWord(bytes + end))
    if marks != 0 {
      return end &+ marks.trailingZeroBitCount / bitsPerByte
    }
    end &+= bytesPerWord
  }
}

/// The value of a hexadecimal digit, or -1.
@inline(__always)
func hexValue(_ byte: UInt8) -> Int {
  if Byte.distanceFromZero(byte) < 10 {
    return Int(Byte.distanceFromZero(byte))
  }
  return Byte.distanceFromA(byte) < 6 ? Int(Byte.distanceFromA(byte) &+ 10) : -1
}

extension String {
  /// Lends the string's UTF-8. The pointer is valid even when the string is empty.
  @inline(__always)
  func withBytes(_ body: (_ start: UnsafePointer<UInt8>, _ count: Int) -> Void) {
    func lend(_ bytes: UnsafeBufferPointer<UInt8>) {
      body(bytes.baseAddress ?? ("" as StaticString).utf8Start, bytes.count)
    }
    // A native string lends its own bytes. Only one from Objective-C has to be copied.
    if utf8.withContiguousStorageIfAvailable(lend) == nil {
      var native = self
      native.withUTF8(lend)
    }
  }
}

// A debug build inlines a constant only if it is transparent and in the same file. A `static let`, a shared table or
// `UInt8(ascii:)` would be a call for every byte, so each hot file of the reader and the writer names its own.

@_transparent private var bitsPerByte: Int { 8 }
@_transparent private var bytesPerWord: Int { 8 }

private enum Byte {
  @_transparent static var zero: UInt8 { 0x30 }
  @_transparent static var lowerA: UInt8 { 0x61 }
  @_transparent static var lowercaseBit: UInt8 { 0x20 }

  @_transparent static func distanceFromZero(_ byte: UInt8) -> UInt8 { byte &- zero }

  /// The place of a letter of either case in the alphabet.
  @_transparent static func distanceFromA(_ byte: UInt8) -> UInt8 { (byte | lowercaseBit) &- lowerA }
}

/// Words that hold one byte eight times.
private enum Repeated {
  @_transparent static var one: UInt64 { 0x0101_0101_0101_0101 }
  @_transparent static var space: UInt64 { 0x2020_2020_2020_2020 }
  @_transparent static var quote: UInt64 { 0x2222_2222_2222_2222 }
  @_transparent static var backslash: UInt64 { 0x5C5C_5C5C_5C5C_5C5C }
  @_transparent static var highBit: UInt64 { 0x8080_8080_8080_8080 }
}
