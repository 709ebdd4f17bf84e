import RetrieverRuntime

/// Finds the page that a request asks for, among pages that a stub was given.
struct PageServer {
  /// A page, and how many of its items come before the first that is sent.
  private struct Position {
    var pageIndex: Int
    var skippedItems: Int = 0
  }

  private let received: ReceivedCall
  private let paging: _Paging
  private let pages: [[JSONValue]]
  private let items: [JSONValue]

  init(received: ReceivedCall, paging: _Paging, pages: [[JSONValue]]) {
    self.received = received
    self.paging = paging
    self.pages = pages
    items = Array(pages.joined())
  }

  func response() throws -> TransportResponse {
    let summary = summary(at: requestedPosition())
    let writer = PageWriter(received: received, paging: paging, itemsPath: received.blueprint.itemsPath)
    return try writer.response(items: Array(items[summary.items]), summary: summary)
  }

  private func summary(at position: Position) -> PageSummary {
    let index = position.pageIndex
    var range = items.count..<items.count
    if pages.indices.contains(index) {
      let pageStart = pages[..<index].joined().count
      range = (pageStart + position.skippedItems)..<(pageStart + pages[index].count)
    }

    let hasNext = pages.indices.dropLast().contains(index)
    let hasPrevious = index > 0 || position.skippedItems > 0
    return PageSummary(
      firstNumber: paging.firstNumber, pageIndex: index, pageCount: max(pages.count, 1),
      pageSize: pages.map(\.count).reduce(1, max), items: range, total: items.count,
      nextPlace: hasNext ? index + 1 : nil, previousPlace: hasPrevious ? max(index - 1, 0) : nil)
  }

  /// A cursor or an ID that the pages do not know gives the first page.
  private func requestedPosition() -> Position {
    switch PageStart(received.wire, paging: paging) {
    case .first:
      return Position(pageIndex: 0)
    case .cursor(let cursor):
      return Position(pageIndex: PageCursor.place(of: cursor, among: pages.indices) ?? 0)
    case .place(let index), .page(let index):
      return Position(pageIndex: index)
    case .offset(let offset):
      return position(ofItem: offset)
    case .afterID(let identifier, let key):
      let lastSeen = items.firstIndex { $0[key]?.scalarText == identifier }
      return position(ofItem: lastSeen.map { $0 + 1 } ?? 0)
    }
  }

  private func position(ofItem offset: Int) -> Position {
    var remaining = offset
    for (index, page) in pages.enumerated() {
      if remaining < page.count {
        return Position(pageIndex: index, skippedItems: remaining)
      }
      remaining -= page.count
    }
    return Position(pageIndex: pages.count)
  }
}
