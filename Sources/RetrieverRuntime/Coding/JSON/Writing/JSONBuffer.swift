import Foundation

/// The bytes of the JSON being written, and the spelling of strings and integers.
///
/// It manages its own memory and formats its own digits because it is the benchmark's hot path. An array would check
/// uniqueness and bounds for each byte, and the library's formatting makes a `String` for each number.
struct JSONBuffer {
  private struct Storage {
    var bytes: UnsafeMutablePointer<UInt8> = resized(nil, to: initialCapacity)
    var capacity: Int = initialCapacity
    var count: Int = 0
  }

  private static let initialCapacity: Int = 512

  private let storage: UnsafeMutablePointer<Storage>

  /// Lends an empty buffer, which is valid only inside `body`.
  static func withEmptyBuffer(_ body: (JSONBuffer) -> Void) {
    var storage = Storage()
    defer { free(storage.bytes) }
    withUnsafeMutablePointer(to: &storage) { body(JSONBuffer(storage: $0)) }
  }

  /// What `body` writes into an empty buffer. A long text keeps the buffer's memory, and only a short one is copied.
  static func data(writtenBy body: (JSONBuffer) -> Void) -> Data {
    var storage = Storage()
    withUnsafeMutablePointer(to: &storage) { body(JSONBuffer(storage: $0)) }

    guard storage.count > initialCapacity else {
      defer { free(storage.bytes) }
      return Data(bytes: storage.bytes, count: storage.count)
    }
    return Data(bytesNoCopy: resized(storage.bytes, to: storage.count), count: storage.count, deallocator: .free)
  }

  var count: Int { storage.pointee.count }

  subscript(offset: Int) -> UInt8 { storage.pointee.bytes[offset] }

  /// A view that is valid until something is appended.
  func bytes(in range: Range<Int>) -> UnsafeBufferPointer<UInt8> {
    UnsafeBufferPointer(start: storage.pointee.bytes + range.lowerBound, count: range.count)
  }

  /// A view of every byte, which is valid until something is appended.
  var written: UnsafeBufferPointer<UInt8> { bytes(in: 0..<count) }

  // MARK: Bytes

  /// Replaces as many of the bytes that have been written.
  func overwrite(from offset: Int, with bytes: [UInt8]) {
    (storage.pointee.bytes + offset).update(from: bytes, count: bytes.count)
  }

  func append(_ byte: UInt8) {
    reserve(1).pointee = byte
    storage.pointee.count &+= 1
  }

  /// Appends text as it is, with no quotes or escapes.
  func appendRaw(_ text: String) { text.withBytes(appendRaw) }

  /// Appends a literal as it is, with no quotes or escapes.
  func appendLiteral(_ text: StaticString) { appendRaw(text.utf8Start, count: text.utf8CodeUnitCount) }

  func removeLast() { storage.pointee.count -= 1 }

  /// Removes the last byte if it is this one. The buffer must not be empty.
  func removeTrailing(_ byte: UInt8) {
    if storage.pointee.bytes[storage.pointee.count &- 1] == byte {
      storage.pointee.count &-= 1
    }
  }

  @inline(__always)
  private func appendRaw(_ text: UnsafePointer<UInt8>, count: Int) {
    reserve(count).update(from: text, count: count)
    storage.pointee.count &+= count
  }

  /// Where the next bytes go, with room for `count` of them.
  @_transparent
  private func reserve(_ count: Int) -> UnsafeMutablePointer<UInt8> {
    if storage.pointee.capacity &- storage.pointee.count < count {
      grow(by: count)
    }
    return storage.pointee.bytes + storage.pointee.count
  }

  @inline(never)
  private func grow(by count: Int) {
    storage.pointee.capacity = max(storage.pointee.capacity * 2, storage.pointee.count + count)
    storage.pointee.bytes = Self.resized(storage.pointee.bytes, to: storage.pointee.capacity)
  }

  /// `realloc` can often grow a block without copying it.
  private static func resized(_ bytes: UnsafeMutablePointer<UInt8>?, to capacity: Int) -> UnsafeMutablePointer<UInt8> {
    guard let memory = realloc(bytes, capacity) else { fatalError("out of memory") }
    return memory.bindMemory(to: UInt8.self, capacity: capacity)
  }

  // MARK: Strings

  /// Appends text in quotes, with escapes where JSON needs them.
  func appendString(_ string: String) { string.withBytes(appendString) }

  @inline(__always)
  func appendString(_ text: UnsafePointer<UInt8>, count: Int) {
    let quotedCount = count &+ 2
    let output = reserve(quotedCount)
    output.pointee = Byte.quote

    let copied = copyUnescaped(from: text, to: output + 1, count: count)
    if copied == count {
      output[count &+ 1] = Byte.quote
      storage.pointee.count &+= quotedCount
    } else {
      storage.pointee.count &+= copied &+ 1
      finishString(text + copied, count: count &- copied)
    }
  }

  /// Appends the rest of a string and its closing quote, starting at a byte that needs an escape.
  @inline(never)
  private func finishString(_ text: UnsafePointer<UInt8>, count: Int) {
    var index = 0
    while index < count {
      appendEscape(for: text[index])
      index &+= 1

      let remaining = count &- index
      let copied = copyUnescaped(from: text + index, to: reserve(remaining), count: remaining)
      storage.pointee.count &+= copied
      index &+= copied
    }
    append(Byte.quote)
  }

  /// Copies the bytes before the first that needs an escape, and returns how many there are. It may copy some more.
  @inline(__always)
  private func copyUnescaped(
    from text: UnsafePointer<UInt8>, to output: UnsafeMutablePointer<UInt8>, count: Int
  ) -> Int {
    guard count >= bytesPerWord else { return copyShortUnescaped(from: text, to: output, count: count) }

    var index = 0
    let lastWord = count &- bytesPerWord
    while true {
      let word = loadWord(text + index)
      UnsafeMutableRawPointer(output + index).storeBytes(of: word, as: UInt64.self)

      let marks = bytesNeedingEscape(in: word)
      if marks != 0 {
        return index &+ marks.trailingZeroBitCount / bitsPerByte
      }
      if index == lastWord {
        return count
      }
      // The last word overlaps the one before it.
      index = min(index &+ bytesPerWord, lastWord)
    }
  }

  /// The same, for less than a word. Most keys are that short.
  @inline(__always)
  private func copyShortUnescaped(
    from text: UnsafePointer<UInt8>, to output: UnsafeMutablePointer<UInt8>, count: Int
  ) -> Int {
    if count >= bytesPerHalfWord {
      // The two halves overlap.
      let lastStart = count &- bytesPerHalfWord
      let first = UnsafeRawPointer(text).loadUnaligned(as: UInt32.self)
      let last = UnsafeRawPointer(text + lastStart).loadUnaligned(as: UInt32.self)
      if bytesNeedingEscape(in: unsafeBitCast((first, last), to: UInt64.self)) == 0 {
        UnsafeMutableRawPointer(output).storeBytes(of: first, as: UInt32.self)
        UnsafeMutableRawPointer(output + lastStart).storeBytes(of: last, as: UInt32.self)
        return count
      }
    }

    var index = 0
    while index < count && !Byte.needsEscape(text[index]) {
      output[index] = text[index]
      index &+= 1
    }
    return index
  }

  private func appendEscape(for byte: UInt8) {
    switch byte {
    case Byte.quote: appendLiteral(#"\""#)
    case Byte.backslash: appendLiteral(#"\\"#)
    case Byte.lineFeed: appendLiteral(#"\n"#)
    case Byte.carriageReturn: appendLiteral(#"\r"#)
    case Byte.tab: appendLiteral(#"\t"#)
    default:
      appendLiteral(#"\u"#)
      appendHex(UInt64(byte), width: 4)
    }
  }

  // MARK: Digits

  func appendInteger(magnitude: UInt64, isNegative: Bool) {
    if isNegative {
      append(Byte.minus)
    }

    var width = 1
    var rest = magnitude
    while rest >= 10 {
      rest /= 10
      width &+= 1
    }
    appendDigits(magnitude, width: width)
  }

  /// Appends a number with leading zeros.
  @inline(__always)
  func appendDigits(_ value: UInt64, width: Int) {
    let output = reserve(width)
    var index = width
    var rest = value
    while index > 0 {
      index &-= 1
      output[index] = Byte.zero &+ UInt8(rest % 10)
      rest /= 10
    }
    storage.pointee.count &+= width
  }

  /// Appends a point and the digits of a fraction, without trailing zeros.
  func appendFraction(_ digits: UInt64, width: Int) {
    var digits = digits
    var width = width
    while width > 1 && digits % 10 == 0 {
      digits /= 10
      width &-= 1
    }
    append(Byte.period)
    appendDigits(digits, width: width)
  }

  /// Appends the last hexadecimal digits of a number, in lower case.
  @inline(__always)
  func appendHex(_ value: UInt64, width: Int) {
    let digits = ("0123456789abcdef" as StaticString).utf8Start
    let output = reserve(width)
    var index = width
    var rest = value
    while index > 0 {
      index &-= 1
      output[index] = digits[Int(rest % 16)]
      rest /= 16
    }
    storage.pointee.count &+= width
  }
}

// What follows is transparent and in this file so that a debug build inlines it.

@_transparent private var bitsPerByte: Int { 8 }
@_transparent private var bytesPerWord: Int { 8 }
@_transparent private var bytesPerHalfWord: Int { 4 }

private enum Byte {
  @_transparent static var tab: UInt8 { 0x09 }
  @_transparent static var lineFeed: UInt8 { 0x0A }
  @_transparent static var carriageReturn: UInt8 { 0x0D }
  @_transparent static var space: UInt8 { 0x20 }
  @_transparent static var quote: UInt8 { 0x22 }
  @_transparent static var minus: UInt8 { 0x2D }
  @_transparent static var period: UInt8 { 0x2E }
  @_transparent static var zero: UInt8 { 0x30 }
  @_transparent static var backslash: UInt8 { 0x5C }

  @_transparent static func needsEscape(_ byte: UInt8) -> Bool { byte < space || byte == quote || byte == backslash }
}
