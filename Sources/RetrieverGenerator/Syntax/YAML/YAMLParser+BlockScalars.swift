/// Text introduced by `|` or `>`.
extension YAMLParser {
  private struct BlockHeader {
    let isFolded: Bool
    /// `-` strips the final line break, and `+` also keeps the empty lines after it.
    var chomping: UInt8?
    var indent: Int?
  }

  /// Leaves the cursor at the end of the text's last line.
  mutating func blockScalar(inside parent: Int) throws(Diagnostic) -> String {
    let bytes: UnsafePointer<UInt8> = cursor.bytes
    let space: UInt8 = ASCII.space
    var header: BlockHeader = try blockHeader(inside: parent)
    var text: String = ""
    var hasContent: Bool = false
    var previousFolds: Bool = false
    var emptyLines: Int = 0
    var widestEmptyLine: Int = 0
    while bytes[cursor.position + 1] != ASCII.end {
      let lineStart: Int = cursor.position + 1
      let limit: Int = header.indent ?? Int.max
      var spaces: Int = 0
      while spaces < limit && bytes[lineStart + spaces] == space { spaces += 1 }
      let start: Int = lineStart + spaces
      let isEmpty: Bool = bytes[start] == ASCII.newline
      if !isEmpty && (spaces < (header.indent ?? parent + 1) || isDocumentMarker(at: lineStart)) { break }
      cursor.beginLine(at: lineStart)
      cursor.position = start
      if isEmpty {
        emptyLines += 1
        if spaces > widestEmptyLine { widestEmptyLine = spaces }
        continue
      }
      if header.indent == nil && widestEmptyLine > spaces {
        throw cursor.error("an empty line above has more spaces than this first line of text; remove them")
      }
      header.indent = spaces
      let folds: Bool = header.isFolded && !ASCII.isBlank(bytes[start])
      let breaks: Int = hasContent ? emptyLines + 1 : emptyLines
      cursor.skipToLineEnd()
      text += folds && previousFolds ? Self.fold(breaks: breaks) : String(repeating: "\n", count: breaks)
      text += cursor.text(from: start, to: cursor.position)
      (hasContent, previousFolds, emptyLines) = (true, folds, 0)
    }
    if hasContent && header.chomping != ASCII.minus { text += "\n" }
    return header.chomping == ASCII.plus ? text + String(repeating: "\n", count: emptyLines) : text
  }

  private mutating func blockHeader(inside parent: Int) throws(Diagnostic) -> BlockHeader {
    var header: BlockHeader = BlockHeader(isFolded: cursor.byte == ASCII.greater)
    while true {
      cursor.position += 1
      let byte: UInt8 = cursor.byte
      if header.chomping == nil && (byte == ASCII.plus || byte == ASCII.minus) {
        header.chomping = byte
      } else if header.indent == nil && byte > ASCII.zero && byte <= ASCII.nine {
        header.indent = max(parent, 0) + Int(byte - ASCII.zero)
      } else {
        break
      }
    }
    cursor.skipBlanks()
    guard isAtLineEnd else {
      throw cursor.error("found \(cursor.found) after | or >; start the text on the next line, or quote the value")
    }
    cursor.skipToLineEnd()
    return header
  }
}
