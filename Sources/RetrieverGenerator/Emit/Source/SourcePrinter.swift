/// Builds indented source text. Spec text gets in only through `doc` and `String.literal`, so it is never code.
final class SourcePrinter {
  private static let lineWidth: Int = 120

  /// The modifier that each visible declaration starts with, and a space. It is empty for internal access.
  let access: String
  let isPublic: Bool
  private(set) var text: String = ""
  private var indentation: String = ""
  private var isAtBlockStart: Bool = true

  init(accessLevel: AccessLevel) {
    access = accessLevel == .internal ? "" : accessLevel.rawValue + " "
    isPublic = accessLevel == .public
  }

  func line(_ line: String) {
    text += indentation
    text += line
    text += "\n"
    isAtBlockStart = false
  }

  /// A blank line, except at the start of a block.
  func gap() {
    if !isAtBlockStart {
      text += "\n"
    }
    isAtBlockStart = true
  }

  func block(_ header: String, opening: String = " {", _ body: () -> Void) {
    line(header + opening)
    indented(body)
    line("}")
  }

  /// A block whose header has a list, such as a function.
  func block(_ head: String, _ items: [String], _ tail: String, _ body: () -> Void) {
    list(head, items, tail + " {")
    indented(body)
    line("}")
  }

  /// A struct, an enum or a class. `nonisolated` keeps it usable off the main actor in a module that defaults to it.
  func type(_ keyword: String, _ name: String, conformingTo conformances: String, _ body: () -> Void) {
    block("\(access)nonisolated \(keyword) \(name): \(conformances)", body)
  }

  /// A `switch`, whose cases are not indented.
  func switchOver(_ subject: String, _ cases: () -> Void) {
    line("switch \(subject) {")
    cases()
    line("}")
  }

  /// The items between `head` and `tail`, on one line if they fit and otherwise with an item on each.
  func list(_ head: String, _ items: [String], _ tail: String) {
    let whole = head + items.commaSeparated + tail
    let fits = indentation.utf8.count + whole.utf8.count <= Self.lineWidth
    guard !fits, let last = items.last else { return line(whole) }

    line(head)
    indented {
      for item in items.dropLast() {
        line(item + ",")
      }
      line(last)
    }
    line(tail)
  }

  /// Marks the next declaration as deprecated.
  func deprecation(if isDeprecated: Bool) {
    if isDeprecated {
      line("@available(*, deprecated)")
    }
  }

  /// A doc comment with a paragraph for each text.
  func doc(_ paragraphs: String?...) { doc(paragraphs) }

  func doc(_ paragraphs: [String?]) {
    var needsSeparator = false
    for case let paragraph? in paragraphs {
      let lines = paragraph.docLines
      guard !lines.isEmpty else { continue }

      if needsSeparator {
        line("///")
      }
      for text in lines {
        line(text.isEmpty ? "///" : "/// " + text)
      }
      needsSeparator = true
    }
  }

  func indented(_ body: () -> Void) {
    let outer = indentation
    indentation += "  "
    isAtBlockStart = true
    body()
    indentation = outer
  }
}
