extension String {
  private static let deleteCharacter: UInt8 = 0x7F

  /// The lines of a doc comment, with any HTML as Markdown.
  var docLines: [String] {
    containsByte(ASCII.less) ? MarkdownConverter.markdown(from: self).commentLines : commentLines
  }

  /// The lines of a comment, with no control character that could end one, and no blank ones at either end.
  ///
  /// It indexes a pointer, which in a debug build is many times as fast as splitting the string.
  private var commentLines: [String] {
    var copy = self
    var lines = [String]()
    copy.withUTF8 { buffer in
      guard let bytes = buffer.baseAddress else { return }
      let count = buffer.count
      var start = 0
      while start < count {
        let end = Self.endOfLine(in: bytes, from: start, count: count)
        let line = Self.withoutTrailingBlanks(bytes + start, count: end - start)
        if !line.isEmpty || !lines.isEmpty {
          lines.append(line)
        }

        let endsWithPair = end + 1 < count && bytes[end] == ASCII.carriageReturn && bytes[end + 1] == ASCII.newline
        start = end + (endsWithPair ? 2 : 1)
      }
    }

    while lines.last?.isEmpty == true {
      lines.removeLast()
    }
    return lines
  }

  /// The position of the next control character other than a tab, or `count`.
  private static func endOfLine(in bytes: UnsafePointer<UInt8>, from start: Int, count: Int) -> Int {
    let space = ASCII.space
    let delete = deleteCharacter
    var end = start
    while end < count {
      let byte = bytes[end]
      let isControl = byte < space || byte == delete
      if isControl && byte != ASCII.tab {
        break
      }
      end += 1
    }
    return end
  }

  private static func withoutTrailingBlanks(_ bytes: UnsafePointer<UInt8>, count: Int) -> String {
    var length = count
    while length > 0 && bytes[length - 1] <= ASCII.space {
      length -= 1
    }
    return String(decoding: UnsafeBufferPointer(start: bytes, count: length), as: UTF8.self)
  }
}
