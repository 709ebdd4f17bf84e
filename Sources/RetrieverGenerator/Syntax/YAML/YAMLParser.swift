/// Reads one YAML 1.2 document with the core schema and merge keys.
///
/// Like the common parsers, and unlike the standard, it does not mind how the later lines of a quoted or bracketed
/// value are indented, or a comment straight after one.
struct YAMLParser {
  var cursor: Cursor
  var anchors: [String: Node] = [:]
  var tagPrefixes: [String: String] = ["!": "!", "!!": YAMLParser.standardTagPrefix]
  var aliasedValues: Int = 0
  var aliasedBytes: Int = 0
  /// The lines of the latest quoted text, since a missing quote only shows where the next one is taken for it.
  var quotedLines: (first: Int, last: Int) = (0, 0)
  /// The spaces that start the cursor's line.
  private(set) var indent: Int = 0
  private var firstContent: Int = 0

  init(cursor: Cursor) {
    self.cursor = cursor
    skipIndentation()
  }

  mutating func document() throws(Diagnostic) -> Node {
    try readDirectives()
    if cursor.byte == ASCII.end {
      throw cursor.error("this file is empty but for comments", at: SourceLocation(path: cursor.path))
    }
    if isAtDocumentMarker && cursor.byte == ASCII.minus { cursor.position += 3 }
    let root: Node = try blockNode(inside: -1, after: .documentStart)
    skipToContent()
    guard isAtDocumentEnd else { throw misplaced }
    while isAtDocumentMarker {
      cursor.position += 3
      skipToContent()
    }
    guard cursor.byte == ASCII.end else {
      throw cursor.error("a second YAML document starts here; keep one document in each file")
    }
    return root
  }

  private mutating func readDirectives() throws(Diagnostic) {
    var hasVersion: Bool = false
    skipToContent()
    guard cursor.byte == ASCII.percent else { return }
    while cursor.byte == ASCII.percent && cursor.column == 0 {
      let location: SourceLocation = cursor.location
      var words: [String] = []
      while !isAtLineEnd {
        let start: Int = cursor.position
        while !ASCII.isSeparator(cursor.byte) { cursor.position += 1 }
        words.append(cursor.text(from: start, to: cursor.position))
        cursor.skipBlanks()
      }
      if words[0] == "%YAML" {
        guard !hasVersion, words.count == 2, words[1].hasPrefix("1."), Double(words[1]) != nil else {
          throw cursor.error("expected a single version directive, such as %YAML 1.2", at: location)
        }
        hasVersion = true
      } else if words[0] == "%TAG" {
        guard words.count == 3 else { throw cursor.error("%TAG takes a handle and a prefix", at: location) }
        tagPrefixes[words[1]] = words[2]
      }
      skipToContent()
    }
    guard isAtDocumentMarker && cursor.byte == ASCII.minus else {
      throw cursor.error("expected --- after the directives, but found \(cursor.found)")
    }
  }

  /// Passes white space, line breaks and comments.
  mutating func skipToContent() {
    cursor.skipBlanks()
    while isAtLineEnd {
      cursor.skipToLineEnd()
      beginNextLine()
    }
  }

  /// Moves from the end of a line to the first thing on the next.
  mutating func beginNextLine() {
    cursor.beginLine(at: cursor.position + 1)
    skipIndentation()
  }

  private mutating func skipIndentation() {
    let space: UInt8 = ASCII.space
    while cursor.bytes[cursor.position] == space { cursor.position += 1 }
    indent = cursor.column
    cursor.skipBlanks()
    firstContent = cursor.position
  }

  var isFirstOnLine: Bool { cursor.position == firstContent }

  var isAtLineEnd: Bool {
    let byte: UInt8 = cursor.byte
    guard byte == ASCII.hash else { return byte == ASCII.newline }
    let previous: UInt8 = cursor.column == 0 ? ASCII.space : cursor.bytes[cursor.position - 1]
    return ASCII.isBlank(previous) || previous == ASCII.quote || previous == ASCII.apostrophe
      || previous == ASCII.closeBracket || previous == ASCII.closeBrace
  }

  var isAtDocumentMarker: Bool { cursor.column == 0 && isDocumentMarker(at: cursor.position) }
  var isAtDocumentEnd: Bool { cursor.byte == ASCII.end || isAtDocumentMarker }

  /// Whether the line that starts here opens with `---` or `...`.
  func isDocumentMarker(at start: Int) -> Bool {
    let byte: UInt8 = cursor.bytes[start]
    return (byte == ASCII.minus || byte == ASCII.period) && cursor.bytes[start + 1] == byte
      && cursor.bytes[start + 2] == byte && ASCII.isSeparator(cursor.bytes[start + 3])
  }

  func isAtIndicator(_ indicator: UInt8) -> Bool { cursor.byte == indicator && ASCII.isSeparator(cursor.nextByte) }

  /// The error for content that belongs to nothing before it.
  var misplaced: Diagnostic {
    if quotedLines.first < cursor.line && quotedLines.last == cursor.line {
      return cursor.error("found \(cursor.found) after the quoted text from line \(quotedLines.first); close it there")
    }
    guard isFirstOnLine else {
      return cursor.error("found \(cursor.found) after a complete value; if it is part of the value, quote all of it")
    }
    if cursor.column > indent { return tabInIndentation }
    return cursor.error("this line does not fit the mapping or list above it; check its indentation")
  }

  var tabInIndentation: Diagnostic { cursor.error("YAML does not allow a tab in indentation; use spaces") }
}
