import Foundation
import RetrieverRuntime

/// Where a request asks its page to start.
enum PageStart {
  case first
  case cursor(String)
  /// The place that a made-up link names. `PageCursor` says what a place is.
  case place(Int)
  case afterID(String, key: String)
  case offset(Int)
  /// The index is 0 for the first page, whatever number that has.
  case page(index: Int)

  /// The query parameter that holds the place in a made-up link.
  static let linkParameter: String = "mock-page"
  /// The parameter by which a listing with links usually starts at a later page.
  static let linkedPageParameter: String = "page"

  init(_ wire: TransportRequest, paging: _Paging) {
    let query = WirePairs(query: wire.url.query)
    if let place = query.text(named: Self.linkParameter).flatMap({ Int($0) }) {
      self = .place(place)
      return
    }

    let argument: String? =
      switch paging.slot {
      case .query(let name): query.text(named: name)
      case .body(let path): wire.bodyAsJSON?.value(at: path)?.scalarText
      case nil: query.text(named: Self.linkedPageParameter)
      }
    self = argument.flatMap { Self.start(at: $0, style: paging.style) } ?? .first
  }

  private static func start(at argument: String, style: _Paging.Style) -> PageStart? {
    guard !argument.isEmpty else { return nil }

    switch style {
    case .cursor: return .cursor(argument)
    case .lastID(_, let key): return .afterID(argument, key: key)
    case .offset: return Int(argument).map { .offset(max($0, 0)) }
    case .link: return Int(argument).map { .page(index: max($0, 1) - 1) }
    // The subtraction wraps, as a request may name any number.
    case .page(let firstNumber): return Int(argument).map { .page(index: $0 &- firstNumber) }
    }
  }
}
