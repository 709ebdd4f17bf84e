extension _JSONWriter {
  func writeString(_ string: String) {
    var contiguous: String = string
    contiguous.withUTF8 { text in
      if let start = text.baseAddress { writeString(start, count: text.count) } else { writeWord("\"\"") }
    }
  }

  func writeString(_ text: UnsafePointer<UInt8>, count: Int) {
    var output: UnsafeMutablePointer<UInt8> = reserve(count &+ 2)
    output.pointee = 0x22
    output += 1
    var index: Int = 0
    while index < count {
      if index &+ 8 <= count {
        let word: UInt64 = loadWord(text + index)
        if bytesNeedingEscape(in: word) == 0 {
          UnsafeMutableRawPointer(output).storeBytes(of: word, as: UInt64.self)
          output += 8
          index &+= 8
          continue
        }
      }
      let byte: UInt8 = text[index]
      index &+= 1
      if byte >= 0x20 && byte != 0x22 && byte != 0x5C {
        output.pointee = byte
        output += 1
      } else {
        state.pointee.count = output - state.pointee.bytes
        writeEscape(byte)
        output = reserve(count &- index &+ 1)
      }
    }
    output.pointee = 0x22
    state.pointee.count = output + 1 - state.pointee.bytes
  }

  func writeInteger(magnitude: UInt64, isNegative: Bool) {
    if isNegative { writeByte(0x2D) }
    var (width, rest): (Int, UInt64) = (1, magnitude)
    while rest >= 10 {
      rest /= 10
      width &+= 1
    }
    writeDigits(magnitude, width: width)
  }

  /// Pads with leading zeros.
  @inline(__always)
  func writeDigits(_ value: UInt64, width: Int) {
    let output: UnsafeMutablePointer<UInt8> = reserve(width)
    var (index, rest): (Int, UInt64) = (width, value)
    while index > 0 {
      index &-= 1
      output[index] = 0x30 &+ UInt8(rest % 10)
      rest /= 10
    }
    state.pointee.count &+= width
  }

  func writeHex(_ byte: UInt8) {
    let digits: UnsafePointer<UInt8> = ("0123456789abcdef" as StaticString).utf8Start
    writeByte(digits[Int(byte >> 4)])
    writeByte(digits[Int(byte & 0xF)])
  }

  private func writeEscape(_ byte: UInt8) {
    switch byte {
    case 0x22: writeWord("\\\"")
    case 0x5C: writeWord("\\\\")
    case 0x0A: writeWord("\\n")
    case 0x0D: writeWord("\\r")
    case 0x09: writeWord("\\t")
    default:
      writeWord("\\u00")
      writeHex(byte)
    }
  }
}
