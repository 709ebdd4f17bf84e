/// Reads JSON, with the comments and trailing commas that editors allow.
struct JSONParser {
  var cursor: Cursor

  /// The first byte that is not white space.
  var firstByte: UInt8 {
    var index: Int = 0
    while ASCII.isBlank(cursor.bytes[index]) || cursor.bytes[index] == ASCII.newline { index += 1 }
    return cursor.bytes[index]
  }

  mutating func document() throws(Diagnostic) -> Node {
    try skipSpace()
    let root: Node = try value()
    try skipSpace()
    guard cursor.byte == ASCII.end else { throw expected("nothing after the top-level value") }
    return root
  }

  private mutating func value() throws(Diagnostic) -> Node {
    let location: SourceLocation = cursor.location
    let byte: UInt8 = cursor.byte
    if byte == ASCII.quote { return Node(.string(try string()), at: location) }
    if byte == ASCII.openBrace { return Node(.object(try members(at: location)), at: location) }
    if byte == ASCII.openBracket { return Node(.array(try elements(at: location)), at: location) }
    if byte == ASCII.minus || ASCII.isDigit(byte) { return Node(.number(try number()), at: location) }
    if take("true") { return Node(.bool(true), at: location) }
    if take("false") { return Node(.bool(false), at: location) }
    if take("null") { return Node(.null, at: location) }
    throw expected("a value (text goes in double quotes)")
  }

  private mutating func members(at opening: SourceLocation) throws(Diagnostic) -> [Node.Member] {
    var list: MemberList = MemberList()
    try open()
    while try !close(ASCII.closeBrace, openedAt: opening) {
      guard cursor.byte == ASCII.quote else { throw expected("a key in double quotes, or '}'") }
      let location: SourceLocation = cursor.location
      let key: String = try string()
      try skipSpace()
      guard cursor.byte == ASCII.colon else { throw expected("':' after the key") }
      cursor.position += 1
      try skipSpace()
      let value: Node = try value()
      list.add(key, at: location, value: value, cursor: &cursor)
      try skipComma(before: ASCII.closeBrace)
    }
    return list.members
  }

  private mutating func elements(at opening: SourceLocation) throws(Diagnostic) -> [Node] {
    var elements: [Node] = []
    try open()
    while try !close(ASCII.closeBracket, openedAt: opening) {
      elements.append(try value())
      try skipComma(before: ASCII.closeBracket)
    }
    return elements
  }

  private mutating func open() throws(Diagnostic) {
    try cursor.descend()
    cursor.position += 1
  }

  private mutating func close(_ closer: UInt8, openedAt opening: SourceLocation) throws(Diagnostic) -> Bool {
    try skipSpace()
    return try cursor.close(closer, openedAt: opening)
  }

  private mutating func skipComma(before closer: UInt8) throws(Diagnostic) {
    try skipSpace()
    try cursor.skipComma(before: closer)
  }

  private mutating func string() throws(Diagnostic) -> String {
    let bytes: UnsafePointer<UInt8> = cursor.bytes
    let (quote, backslash, newline): (UInt8, UInt8, UInt8) = (ASCII.quote, ASCII.backslash, ASCII.newline)
    let opening: Int = cursor.position
    var text: String = ""
    cursor.position += 1
    while true {
      let start: Int = cursor.position
      var end: Int = start
      while bytes[end] != quote && bytes[end] != backslash && bytes[end] != newline { end += 1 }
      text += cursor.text(from: start, to: end)
      if bytes[end] == newline {
        cursor.position = opening
        throw cursor.error("this string is not closed on its line; add the closing quote, or write \\n for a new line")
      }
      cursor.position = end
      if bytes[end] == quote { break }
      try cursor.readEscape(isYAML: false, into: &text)
    }
    cursor.position += 1
    return text
  }

  private mutating func number() throws(Diagnostic) -> String {
    let start: Int = cursor.position
    if cursor.byte == ASCII.minus { cursor.position += 1 }
    if cursor.byte == ASCII.zero && ASCII.isDigit(cursor.nextByte) {
      throw cursor.error("a JSON number cannot have a leading zero; remove it, or put the value in quotes")
    }
    try skipDigits()
    if cursor.byte == ASCII.period {
      cursor.position += 1
      try skipDigits()
    }
    if cursor.byte == ASCII.lowerE || cursor.byte == ASCII.upperE {
      cursor.position += cursor.nextByte == ASCII.plus || cursor.nextByte == ASCII.minus ? 2 : 1
      try skipDigits()
    }
    return cursor.text(from: start, to: cursor.position)
  }

  private mutating func skipDigits() throws(Diagnostic) {
    guard ASCII.isDigit(cursor.byte) else { throw expected("a digit") }
    while ASCII.isDigit(cursor.byte) { cursor.position += 1 }
  }

  private mutating func take(_ word: StaticString) -> Bool {
    var index: Int = 0
    while index < word.utf8CodeUnitCount {
      guard cursor.bytes[cursor.position + index] == word.utf8Start[index] else { return false }
      index += 1
    }
    cursor.position += index
    return true
  }

  private mutating func skipSpace() throws(Diagnostic) {
    while true {
      cursor.skipBlanks()
      let byte: UInt8 = cursor.byte
      if byte == ASCII.newline {
        cursor.beginLine(at: cursor.position + 1)
      } else if byte == ASCII.slash && cursor.nextByte == ASCII.slash {
        cursor.skipToLineEnd()
      } else if byte == ASCII.slash && cursor.nextByte == ASCII.asterisk {
        try skipBlockComment()
      } else {
        return
      }
    }
  }

  private mutating func skipBlockComment() throws(Diagnostic) {
    let opening: SourceLocation = cursor.location
    cursor.position += 2
    while !take("*/") {
      if cursor.byte == ASCII.end { throw cursor.error("this comment is never closed; end it with */", at: opening) }
      if cursor.byte == ASCII.newline { cursor.beginLine(at: cursor.position + 1) } else { cursor.position += 1 }
    }
  }

  private func expected(_ what: String) -> Diagnostic { cursor.error("expected \(what), but found \(cursor.found)") }
}
