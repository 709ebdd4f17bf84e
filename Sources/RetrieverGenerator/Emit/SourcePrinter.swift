/// Builds indented source text. Spec text gets in only through `doc` and `String.literal`, so it is never code.
final class SourcePrinter {
  private static let lineWidth: Int = 120

  private(set) var text: String = ""
  private var indentation: String = ""
  private var isAtBlockStart: Bool = true

  func line(_ line: String) {
    text += indentation
    text += line
    text += "\n"
    isAtBlockStart = false
  }

  /// A blank line, except at the start of a block.
  func gap() {
    if !isAtBlockStart { text += "\n" }
    isAtBlockStart = true
  }

  func block(_ header: String, opening: String = " {", closing: String = "}", _ body: () -> Void) {
    line(header + opening)
    indented(body)
    line(closing)
  }

  /// `head(items)tail`, on one line if it fits and otherwise with an item on each.
  func list(_ head: String, _ items: [String], _ tail: String) {
    let whole: String = head + items.joined(separator: ", ") + tail
    if items.isEmpty || indentation.utf8.count + whole.utf8.count <= Self.lineWidth { return line(whole) }
    line(head)
    indented {
      for (index, item) in items.enumerated() { line(index + 1 < items.count ? item + "," : item) }
    }
    line(tail)
  }

  /// A block whose header has a list, such as a function.
  func block(_ head: String, _ items: [String], _ tail: String, _ body: () -> Void) {
    list(head, items, tail + " {")
    indented(body)
    line("}")
  }

  /// A doc comment with a paragraph for each text.
  func doc(_ paragraphs: String?...) { doc(paragraphs) }

  func doc(_ paragraphs: [String?]) {
    var isFirst: Bool = true
    for case let paragraph? in paragraphs {
      let lines: [String] = paragraph.commentLines
      if lines.isEmpty { continue }
      if !isFirst { line("///") }
      for text in lines { line(text.isEmpty ? "///" : "/// " + text) }
      isFirst = false
    }
  }

  private func indented(_ body: () -> Void) {
    let outer: String = indentation
    indentation += "  "
    isAtBlockStart = true
    body()
    indentation = outer
  }
}
