import RetrieverRuntime

/// Where one page stands in its listing.
struct PageSummary {
  /// The number that the first page has.
  let firstNumber: Int
  let pageIndex: Int
  let pageCount: Int
  let pageSize: Int
  /// The positions of the page's items in the whole listing.
  let items: Range<Int>
  let total: Int
  /// What the cursor of the next page names, or nil on the last page.
  let nextPlace: Int?
  /// The same for the page before.
  let previousPlace: Int?

  /// The arithmetic on it wraps, as a request may name any number.
  var number: Int { firstNumber &+ pageIndex }

  /// Nil unless the field holds a count.
  func count(for field: EnvelopeField) -> Int? {
    switch field {
    case .number: number
    case .pageCount: pageCount
    case .lastNumber: firstNumber &+ pageCount &- 1
    case .size: pageSize
    case .total: total
    case .itemCount: items.count
    case .offset: items.lowerBound
    case .firstItem: items.isEmpty ? 0 : items.lowerBound + 1
    case .lastItem: items.isEmpty ? 0 : items.upperBound
    case .hasNext, .hasPrevious, .isFirst, .isLast, .next, .previous: nil
    }
  }

  /// Nil unless the field holds a boolean.
  func flag(for field: EnvelopeField) -> Bool? {
    switch field {
    case .hasNext: nextPlace != nil
    case .hasPrevious: previousPlace != nil
    case .isFirst: previousPlace == nil
    case .isLast: nextPlace == nil
    default: nil
    }
  }
}

extension _Paging {
  /// The number of the first page.
  var firstNumber: Int {
    guard case .page(let first) = style else { return 1 }
    return first
  }

  /// The query parameter that carries the position, if one does.
  var queryName: String? {
    guard case .query(let name) = slot else { return nil }
    return name
  }
}
