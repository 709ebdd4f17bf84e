/// Turns a JSON or YAML file, however it was saved, into a tree.
enum DocumentParser {
  /// Nil when the file cannot be read to its end. A duplicate key is an error too, but the tree is still returned, so
  /// that the run can report more.
  static func parse(_ bytes: [UInt8], path: String, diagnostics: Diagnostics) -> Node? {
    onLargeStack {
      do throws(Diagnostic) {
        let text: SourceText = try SourceText(bytes, path: path)
        try refuseWhatIsNoDocument(text)
        let parsed: Parsed = try text.bytes.withUnsafeBufferPointer { parse(Cursor($0, path: path)) }.get()
        for problem in parsed.problems {
          diagnostics.add(problem, topic: problem.severity == .warning ? "unknown YAML tags" : nil)
        }
        return parsed.root
      } catch {
        diagnostics.add(error)
        return nil
      }
    }
  }

  private typealias Parsed = (root: Node, problems: [Diagnostic])

  private static func parse(_ start: Cursor) -> Result<Parsed, Diagnostic> {
    var json: JSONParser = JSONParser(cursor: start)
    let opening: UInt8 = json.firstByte
    let jsonError: Diagnostic
    do { return .success((try json.document(), json.cursor.problems)) } catch { jsonError = error }

    // Read as YAML, mistyped JSON such as `[1 2]` would quietly mean something else.
    let path: String = start.path.lowercased()
    let isNamedYAML: Bool = path.hasSuffix(".yaml") || path.hasSuffix(".yml")
    let opensAsJSON: Bool = opening == ASCII.openBrace || opening == ASCII.openBracket || opening == ASCII.slash
    if opensAsJSON && !isNamedYAML { return .failure(jsonError) }
    var yaml: YAMLParser = YAMLParser(cursor: start)
    do {
      return .success((try yaml.document(), yaml.cursor.problems))
    } catch {
      return .failure(opening == ASCII.quote && !isNamedYAML ? jsonError : error)
    }
  }

  private static func refuseWhatIsNoDocument(_ text: SourceText) throws(Diagnostic) {
    var start: Int = 0
    while text.bytes[start] != ASCII.end && ASCII.isSeparator(text.bytes[start]) { start += 1 }
    if text.bytes[start] == ASCII.end { throw text.error("this file is empty; save the document in it", at: 0) }
    if text.has("version https://git-lfs", at: start) {
      throw text.error("this is a Git LFS pointer, not the file itself; fetch that with `git lfs pull`", at: start)
    }
    try refuseConflictMarker("<<<<<<<", startingWith: ASCII.less, in: text)
    if text.bytes[start] == ASCII.less && text.bytes[start + 1] != ASCII.less {
      throw text.error("this is an HTML or XML page, not JSON or YAML; download the raw file instead", at: start)
    }
    try refuseConflictMarker(">>>>>>>", startingWith: ASCII.greater, in: text)
  }

  private static func refuseConflictMarker(
    _ marker: String, startingWith byte: UInt8, in text: SourceText
  ) throws(Diagnostic) {
    var start: Int = 0
    while let found = text.offset(of: byte, from: start) {
      if (found == 0 || text.bytes[found - 1] == ASCII.newline) && text.has(marker, at: found) {
        throw text.error("this is a merge-conflict marker; resolve the conflict and remove the markers", at: found)
      }
      start = found + 1
    }
  }
}
