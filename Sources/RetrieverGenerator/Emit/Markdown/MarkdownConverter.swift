/// Turns the HTML in a description into Markdown, which is all that doc comments can show.
///
/// Everything else stays as it is, placeholders such as `<id>` included. So do entities, which Markdown shares.
struct MarkdownConverter {
  /// A `code` or `pre` element, whose text is gathered before it is written.
  private struct Code {
    let tag: HTMLTag
    var text: String = ""
  }

  private struct List {
    /// What each item starts with.
    let marker: String
    let outerMarginCount: Int
  }

  /// Markdown reads no entity in code. `&amp;` is last, so that nothing is decoded twice.
  private static let entities: KeyValuePairs<String, String> = [
    "&lt;": "<", "&gt;": ">", "&quot;": "\"", "&#39;": "'", "&nbsp;": " ", "&amp;": "&",
  ]
  private static let shortestFence: Int = 3

  private var out: MarkdownWriter = .init()
  private var code: Code?
  private var openLists: [List] = []
  private var linkDestination: String?
  private var cellsInRow: Int = 0
  private var isInFirstRow: Bool = false

  static func markdown(from description: String) -> String {
    let pieces = withLoneTagsAsText(DescriptionPiece.pieces(of: description))
    guard pieces.count > 1 else { return description }

    var converter = MarkdownConverter()
    for piece in pieces {
      converter.add(piece)
    }
    return converter.out.text
  }

  /// A tag with no partner, as in "the name of the `<table>`", is a placeholder.
  private static func withLoneTagsAsText(_ pieces: [DescriptionPiece]) -> [DescriptionPiece] {
    var result = pieces
    var unclosed: [String: [Int]] = [:]
    for case (let index, .tag(let tag)) in pieces.enumerated() where !tag.element.mayStandAlone {
      if !tag.isClosing {
        unclosed[tag.name, default: []].append(index)
        result[index] = .text(tag.source)
      } else if let opening = unclosed[tag.name]?.popLast() {
        result[opening] = pieces[opening]
      } else {
        result[index] = .text(tag.source)
      }
    }
    return result
  }

  private mutating func add(_ piece: DescriptionPiece) {
    if code != nil {
      return addToCode(piece)
    }

    switch piece {
    case .text(let text): out.write(text)
    case .tag(let tag) where tag.isClosing: close(tag.element)
    case .tag(let tag): open(tag)
    }
  }

  private mutating func open(_ tag: HTMLTag) {
    switch tag.element {
    case .paragraph: out.endParagraph()
    case .lineBreak: out.breakLine()
    case .strong: out.open("**")
    case .emphasis: out.open("*")
    case .plain: break
    case .code, .codeBlock: code = Code(tag: tag)
    case .bulletList: openList(marker: "- ")
    case .numberedList: openList(marker: "1. ")
    case .item: openItem()
    case .heading:
      out.endParagraph()
      out.open("### ")
    case .quote:
      out.endParagraph()
      out.open("> ")
      out.margins.append("> ")
    case .link:
      linkDestination = tag.destination
      if linkDestination != nil {
        out.open("[")
      }
    case .table:
      out.endParagraph()
      isInFirstRow = true
    case .row: closeRow()
    case .cell: openCell()
    }
  }

  private mutating func close(_ element: HTMLTag.Element) {
    switch element {
    case .paragraph, .heading: out.endParagraph()
    case .lineBreak: out.breakLine()
    case .strong: out.close("**")
    case .emphasis: out.close("*")
    case .plain, .code, .codeBlock: break
    case .bulletList, .numberedList: closeList()
    case .item: out.endLine()
    case .quote:
      _ = out.margins.popLast()
      out.endParagraph()
    case .link:
      if let destination = linkDestination.take() {
        out.close("](\(destination.replacing(" ", with: "%20")))")
      }
    case .table:
      closeRow()
      out.endParagraph()
    case .row: closeRow()
    case .cell: out.open(" | ")
    }
  }

  // MARK: Lists and tables

  private mutating func openList(marker: String) {
    if openLists.isEmpty {
      out.endParagraph()
    }
    openLists.append(List(marker: marker, outerMarginCount: out.margins.count))
  }

  private mutating func openItem() {
    out.endLine()
    guard let list = openLists.last else { return out.open("- ") }

    out.margins = Array(out.margins.prefix(list.outerMarginCount))
    out.open(list.marker)
    out.margins.append(String(repeating: " ", count: list.marker.count))
  }

  private mutating func closeList() {
    if let list = openLists.popLast() {
      out.margins = Array(out.margins.prefix(list.outerMarginCount))
    }
    if openLists.isEmpty {
      out.endParagraph()
    }
  }

  /// A row starts at its first cell, since some tables leave out the `tr` of their heading.
  private mutating func openCell() {
    if !out.isInTableRow {
      out.endLine()
      out.open("| ")
      out.isInTableRow = true
      cellsInRow = 0
    }
    cellsInRow += 1
  }

  private mutating func closeRow() {
    guard out.isInTableRow else { return }

    out.isInTableRow = false
    out.endLine()
    if isInFirstRow {
      out.write("|" + String(repeating: "---|", count: cellsInRow))
      out.endLine()
    }
    isInFirstRow = false
  }

  // MARK: Code

  private mutating func addToCode(_ piece: DescriptionPiece) {
    switch piece {
    case .text(let text):
      code?.text += text
    case .tag(let tag) where tag.element == .lineBreak:
      code?.text += "\n"
    case .tag(let tag):
      if tag.isClosing, tag.name == code?.tag.name, let finished = code.take() {
        write(finished)
      }
    }
  }

  private mutating func write(_ code: Code) {
    let text = Self.entities.reduce(code.text) { $0.contains("&") ? $0.replacing($1.key, with: $1.value) : $0 }
    let longestRun = text.split { $0 != "`" }.map(\.count).max() ?? 0

    if code.tag.element == .codeBlock {
      let fence = String(repeating: "`", count: max(longestRun + 1, Self.shortestFence))
      out.endParagraph()
      out.write("\(fence)\n\(text.split(whereSeparator: \.isNewline).joined(separator: "\n"))\n\(fence)")
      out.endParagraph()
    } else if !text.isEmpty {
      let backticks = String(repeating: "`", count: longestRun + 1)
      let padding = longestRun > 0 ? " " : ""
      out.write(backticks + padding + text + padding + backticks)
    }
  }
}
