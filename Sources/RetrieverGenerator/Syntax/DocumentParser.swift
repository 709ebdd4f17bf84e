/// Turns a JSON or YAML file, however it was saved, into a tree.
package enum DocumentParser {
  private struct Document {
    let root: Node
    let problems: [Diagnostic]
  }

  /// Returns nil when the file cannot be read to its end. A duplicate key is an error too, but the tree is still
  /// returned, so that the run can report more.
  static func parse(_ bytes: [UInt8], path: String, diagnostics: Diagnostics) -> Node? {
    onLargeStack {
      do throws(Diagnostic) {
        let text = try SourceText(bytes, path: path)
        try WrongFileCheck(text: text).run()

        let document = try text.bytes.withUnsafeBufferPointer { parse(from: Cursor($0, path: path)) }.get()
        for problem in document.problems {
          diagnostics.add(problem, topic: problem.severity == .warning ? "unknown YAML tags" : nil)
        }
        return document.root
      } catch {
        diagnostics.add(error)
        return nil
      }
    }
  }

  /// Reads JSON alone, in which a key may come twice. It needs a large stack.
  package static func parseJSON(_ bytes: [UInt8]) throws -> Node {
    try SourceText(bytes, path: "").bytes.withUnsafeBufferPointer { bytes in
      var parser = JSONParser(cursor: Cursor(bytes, path: ""))
      return try parser.document()
    }
  }

  /// Tries JSON and then YAML, because a file's name does not always match its content.
  private static func parse(from start: Cursor) -> Result<Document, Diagnostic> {
    var json = JSONParser(cursor: start)
    let opening = json.firstByte
    let jsonError: Diagnostic
    do {
      return .success(Document(root: try json.document(), problems: json.cursor.problems))
    } catch {
      jsonError = error
    }

    // Read as YAML, mistyped JSON such as `[1 2]` would quietly mean something else.
    let path = start.path.lowercased()
    let isNamedYAML = path.hasSuffix(".yaml") || path.hasSuffix(".yml")
    let opensAsJSON = opening == ASCII.openBrace || opening == ASCII.openBracket || opening == ASCII.slash
    if opensAsJSON && !isNamedYAML {
      return .failure(jsonError)
    }

    var yaml = YAMLParser(cursor: start)
    do {
      return .success(Document(root: try yaml.document(), problems: yaml.problems))
    } catch {
      let wasMeantAsJSON = opening == ASCII.quote && !isNamedYAML
      return .failure(wasMeantAsJSON ? jsonError : error)
    }
  }
}
