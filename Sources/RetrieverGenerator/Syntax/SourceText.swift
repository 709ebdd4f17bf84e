import Foundation

/// A file as valid UTF-8 with no byte-order mark, each line ended by one line feed, then `ASCII.end`.
struct SourceText {
  let path: String
  private(set) var bytes: [UInt8]

  init(_ file: [UInt8], path: String) throws(Diagnostic) {
    self.path = path
    bytes = file
    guard file.count <= Limits.fileMegabytes << 20 else {
      throw error("this file is larger than the limit of \(Limits.fileMegabytes) MB; split it with $ref", at: 0)
    }
    if file.count >= 2 {
      if file.starts(with: [0xFF, 0xFE]) || (file[0] != 0 && file[1] == 0) {
        try transcodeUTF16(highByte: 1)
      } else if file.starts(with: [0xFE, 0xFF]) || (file[0] == 0 && file[1] != 0) {
        try transcodeUTF16(highByte: 0)
      }
    }
    if bytes.starts(with: [0xEF, 0xBB, 0xBF]) { bytes.removeFirst(3) }
    if offset(of: ASCII.carriageReturn) != nil { unifyLineEnds() }
    if bytes.last != ASCII.newline { bytes.append(ASCII.newline) }
    if let zero = offset(of: ASCII.end) {
      throw error("this file holds a zero byte, so it is not JSON or YAML text; save the spec as UTF-8", at: zero)
    }
    try validateUTF8()
    bytes.append(ASCII.end)
  }

  func offset(of byte: UInt8, from start: Int = 0) -> Int? {
    bytes.withUnsafeBytes { buffer in
      guard let base = buffer.baseAddress, let found = memchr(base + start, Int32(byte), buffer.count - start)
      else { return nil }
      return UnsafeRawPointer(found) - base
    }
  }

  func has(_ text: String, at offset: Int) -> Bool { bytes[offset...].starts(with: text.utf8) }

  func error(_ message: String, at offset: Int) -> Diagnostic {
    var line: Int = 1
    var lineStart: Int = 0
    while offset > 0, let newline = self.offset(of: ASCII.newline, from: lineStart), newline < offset {
      line += 1
      lineStart = newline + 1
    }
    return Diagnostic(.error, message, at: SourceLocation(path: path, line: line, column: offset - lineStart + 1))
  }

  private mutating func transcodeUTF16(highByte: Int) throws(Diagnostic) {
    let file: [UInt8] = bytes
    var units: [UInt16] = []
    var isValid: Bool = file.count % 2 == 0
    var awaitsLowSurrogate: Bool = false
    var index: Int = 0
    while index + 1 < file.count {
      let unit: UInt16 = UInt16(file[index + highByte]) * 256 + UInt16(file[index + 1 - highByte])
      guard awaitsLowSurrogate == (unit >= 0xDC00 && unit < 0xE000) else {
        isValid = false
        break
      }
      awaitsLowSurrogate = unit >= 0xD800 && unit < 0xDC00
      units.append(unit)
      index += 2
    }
    bytes = Array(String(decoding: units, as: UTF16.self).utf8)
    if !isValid || awaitsLowSurrogate {
      throw error("this file starts as UTF-16 but is not valid UTF-16 here; save the spec as UTF-8", at: bytes.count)
    }
  }

  private mutating func unifyLineEnds() {
    let count: Int = bytes.withUnsafeMutableBufferPointer { buffer in
      guard let base = buffer.baseAddress else { return 0 }
      let total: Int = buffer.count
      var written: Int = 0
      var index: Int = 0
      while index < total {
        let isReturn: Bool = base[index] == ASCII.carriageReturn
        base[written] = isReturn ? ASCII.newline : base[index]
        written += 1
        index += isReturn && index + 1 < total && base[index + 1] == ASCII.newline ? 2 : 1
      }
      return written
    }
    bytes.removeLast(bytes.count - count)
  }

  /// Leans on the standard library, whose decoder is optimised even in a debug build and changes only invalid bytes.
  private func validateUTF8() throws(Diagnostic) {
    var decoded: String = String(decoding: bytes, as: UTF8.self)
    let invalid: Int? = decoded.withUTF8 { repaired in
      guard let base = repaired.baseAddress else { return nil }
      if repaired.count == bytes.count && memcmp(base, bytes, bytes.count) == 0 { return nil }
      var index: Int = 0
      while base[index] == bytes[index] { index += 1 }
      return index
    }
    if let invalid { throw error("this byte is not valid UTF-8; save the file with the UTF-8 encoding", at: invalid) }
  }
}
