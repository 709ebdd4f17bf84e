/// A parser's place in a `SourceText`, whose last byte stops every scan, so that none needs a bounds check.
struct Cursor {
  let bytes: UnsafePointer<UInt8>
  let path: String
  var position: Int = 0
  private(set) var line: Int = 1
  private(set) var lineStart: Int = 0
  private(set) var depth: Int = 0
  /// What is wrong but does not stop the parse.
  var problems: [Diagnostic] = []

  init(_ text: UnsafeBufferPointer<UInt8>, path: String) {
    // A `SourceText` is never empty.
    bytes = text.baseAddress.unsafelyUnwrapped
    self.path = path
  }

  var byte: UInt8 { bytes[position] }
  /// Not to be read at the end of the text.
  var nextByte: UInt8 { bytes[position + 1] }
  /// Counted from 0.
  var column: Int { position - lineStart }
  var location: SourceLocation { SourceLocation(path: path, line: line, column: position - lineStart + 1) }

  /// What is at the cursor, for a message.
  var found: String {
    if byte == ASCII.end { return "the end of the file" }
    if byte == ASCII.newline { return "the end of the line" }
    var end: Int = position + 1
    while bytes[end] & 0xC0 == 0x80 { end += 1 }
    let character: String = text(from: position, to: end)
    guard byte < ASCII.space || byte > 0x7E, let scalar = character.unicodeScalars.first else {
      return "'\(character)'"
    }
    let digits: String = String(scalar.value, radix: 16, uppercase: true)
    return "the character U+" + String(repeating: "0", count: max(0, 4 - digits.count)) + digits
  }

  func text(from start: Int, to end: Int) -> String {
    String(decoding: UnsafeBufferPointer(start: bytes + start, count: end - start), as: UTF8.self)
  }

  func error(_ message: String, at place: SourceLocation? = nil) -> Diagnostic {
    Diagnostic(.error, message, at: place ?? location)
  }

  mutating func beginLine(at start: Int) {
    line += 1
    lineStart = start
    position = start
  }

  mutating func skipBlanks() {
    while bytes[position] == ASCII.space || bytes[position] == ASCII.tab { position += 1 }
  }

  mutating func skipToLineEnd() {
    while bytes[position] != ASCII.newline { position += 1 }
  }

  mutating func descend() throws(Diagnostic) {
    depth += 1
    if depth > Limits.nesting { throw tooDeep }
  }

  mutating func ascend() { depth -= 1 }

  var tooDeep: Diagnostic {
    error("this is nested deeper than the limit of \(Limits.nesting) levels; move the inner part out with $ref")
  }
}
