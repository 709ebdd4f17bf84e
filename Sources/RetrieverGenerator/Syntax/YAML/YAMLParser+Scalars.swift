/// Plain and quoted text, both of which may be folded over several lines.
extension YAMLParser {
  mutating func plainScalar(inside parent: Int, isInFlow: Bool) throws(Diagnostic) -> String {
    let first: UInt8 = cursor.byte
    if ASCII.isFlowIndicator(first) || first == ASCII.at || first == ASCII.backtick || first == ASCII.percent
      || first == ASCII.hash || first == ASCII.bar || first == ASCII.greater || isAtIndicator(ASCII.minus)
      || isAtIndicator(ASCII.question)
    {
      throw cursor.error("a value cannot start with \(cursor.found); put it in quotes")
    }
    let bytes: UnsafePointer<UInt8> = cursor.bytes
    let (space, tab, newline): (UInt8, UInt8, UInt8) = (ASCII.space, ASCII.tab, ASCII.newline)
    var end: Int = plainEnd(from: cursor.position, isInFlow: isInFlow)
    var text: String = cursor.text(from: cursor.position, to: end)
    while true {
      cursor.position = end
      cursor.skipBlanks()
      var next: Int = cursor.position
      var lineStart: Int = next
      var spaces: Int = 0
      var breaks: Int = 0
      while bytes[next] == newline {
        breaks += 1
        next += 1
        lineStart = next
        while bytes[next] == space { next += 1 }
        spaces = next - lineStart
        while bytes[next] == space || bytes[next] == tab { next += 1 }
      }
      guard breaks > 0, spaces > parent, bytes[next] != ASCII.end, bytes[next] != ASCII.hash,
        !isDocumentMarker(at: lineStart)
      else { return text }
      end = plainEnd(from: next, isInFlow: isInFlow)
      guard end > next else { return text }
      text += Self.fold(breaks: skipBreaks()) + cursor.text(from: next, to: end)
    }
  }

  /// Where plain text stops on this line, not counting the white space after it.
  private func plainEnd(from start: Int, isInFlow: Bool) -> Int {
    let bytes: UnsafePointer<UInt8> = cursor.bytes
    let colon: UInt8 = ASCII.colon
    var index: Int = start
    while true {
      let byte: UInt8 = bytes[index]
      if isInFlow && ASCII.isFlowIndicator(byte) { break }
      if byte <= colon {
        if byte == ASCII.newline || (byte == ASCII.hash && ASCII.isBlank(bytes[index - 1])) { break }
        let next: UInt8 = bytes[index + 1]
        if byte == colon && (ASCII.isSeparator(next) || (isInFlow && ASCII.isFlowIndicator(next))) { break }
      }
      index += 1
    }
    while index > start && ASCII.isBlank(bytes[index - 1]) { index -= 1 }
    return index
  }

  mutating func quotedScalar() throws(Diagnostic) -> String {
    let bytes: UnsafePointer<UInt8> = cursor.bytes
    let opening: SourceLocation = cursor.location
    let (quote, newline): (UInt8, UInt8) = (cursor.byte, ASCII.newline)
    let escape: UInt8 = quote == ASCII.quote ? ASCII.backslash : quote
    var text: String = ""
    cursor.position += 1
    while !isAtDocumentEnd {
      let start: Int = cursor.position
      var end: Int = start
      while bytes[end] != quote && bytes[end] != escape && bytes[end] != newline { end += 1 }
      cursor.position = end
      let stop: UInt8 = bytes[end]
      while stop == newline && end > start && ASCII.isBlank(bytes[end - 1]) { end -= 1 }
      text += cursor.text(from: start, to: end)
      if stop == newline {
        text += Self.fold(breaks: skipBreaks())
      } else if stop == ASCII.apostrophe && cursor.nextByte == stop {
        text += "'"
        cursor.position += 2
      } else if stop == quote {
        cursor.position += 1
        quotedLines = (opening.line, cursor.line)
        return text
      } else if cursor.nextByte == newline {
        cursor.position += 1
        text += String(repeating: "\n", count: skipBreaks() - 1)
      } else {
        try cursor.readEscape(isYAML: true, into: &text)
      }
    }
    throw cursor.error("this quote is never closed; add the closing one", at: opening)
  }

  private mutating func skipBreaks() -> Int {
    let line: Int = cursor.line
    while cursor.byte == ASCII.newline { beginNextLine() }
    return cursor.line - line
  }

  /// One line break reads as a space, and each further one as itself.
  static func fold(breaks: Int) -> String { breaks == 1 ? " " : String(repeating: "\n", count: breaks - 1) }
}
