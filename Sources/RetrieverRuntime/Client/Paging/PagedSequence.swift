/// The pages or the items of a listing. Each loop starts from the beginning, and errors are `RetrieverError`s.
public struct PagedSequence<Element: Sendable>: AsyncSequence, Sendable {
  /// Fetches the elements of the page at a bookmark, or with nil of the first page.
  private let fetch: @Sendable (PageBookmark?) async throws -> FetchedPage<[Element]>

  init<Request: PagedRequest>(
    core: _ClientCore, request: Request, options: CallOptions?,
    elements: @escaping @Sendable (Request.Output) -> [Element]
  ) {
    fetch = { bookmark in
      let page = try await core.page(of: request, at: bookmark, options: options).value
      return FetchedPage(output: elements(page.output), next: page.next)
    }
  }

  public func makeAsyncIterator() -> AsyncIterator { AsyncIterator(sequence: self) }

  /// A place in the listing. After an error, `next()` asks for the same page again.
  ///
  /// It is a value, so a copy keeps a place of its own. Swift lets no actor call `next()` on a stored property, so a
  /// main-actor model calls it on a copy and stores that back.
  public struct AsyncIterator: AsyncIteratorProtocol, Sendable {
    private let sequence: PagedSequence
    private var elements: [Element] = []
    /// How many of the page's elements have been returned.
    private var returnedCount: Int = 0
    private var bookmark: PageBookmark?
    private var isFinished: Bool = false

    fileprivate init(sequence: PagedSequence) { self.sequence = sequence }

    public mutating func next() async throws -> Element? {
      while returnedCount == elements.count && !isFinished {
        let page = try await sequence.fetch(bookmark)
        elements = page.output
        returnedCount = 0
        bookmark = page.next
        isFinished = page.next == nil
      }
      guard returnedCount < elements.count else { return nil }

      returnedCount += 1
      return elements[returnedCount - 1]
    }
  }
}
