/// An `x-pagination` extension, or the same keys in `retriever.json`.
package struct PaginationRule {
  static let keys: [String] = ["style", "parameter", "items", "next", "id", "first", "hasMore", "total"]
  private static let textKeys: [String] = keys.filter { $0 != "first" }

  let style: Paging.Style
  /// What selects a page: a query parameter, or a dotted path into the JSON body. Nil when a link does.
  let parameter: String?
  /// The path of the items in a reply. With nil, they are the reply itself or its only array.
  let items: [String]?
  /// The path of the flag that says whether another page follows.
  let hasMore: [String]?
  /// The path of the count of all items.
  let total: [String]?
  let location: SourceLocation

  init(_ node: Node) throws(Diagnostic) {
    for key in Self.textKeys {
      if let value = node[key], value.string == nil {
        throw Self.error(#"pagination needs text for "\#(key)""#, in: node)
      }
    }

    style = try Self.style(of: node)
    parameter = try Self.parameter(of: node, style: style)
    items = Self.path(node["items"])
    hasMore = Self.path(node["hasMore"])
    total = Self.path(node["total"])
    location = node.location
  }

  private static func style(of node: Node) throws(Diagnostic) -> Paging.Style {
    switch node["style"]?.string {
    case "cursor":
      guard let next = path(node["next"]) else {
        throw error(#"cursor pagination needs "next", the path of the next cursor"#, in: node)
      }
      return .cursor(next: next)
    case "lastID":
      return .lastID(id: node["id"]?.string ?? "id")
    case "offset":
      return .offset
    case "page":
      return .page(first: try firstPage(of: node))
    case "link":
      return .link(next: path(node["next"]) ?? [])
    default:
      throw error(#"pagination needs a "style" of cursor, lastID, offset, page or link"#, in: node)
    }
  }

  private static func firstPage(of node: Node) throws(Diagnostic) -> Int {
    guard let written = node["first"] else { return 1 }
    guard let text = written.number, let first = Int(text) else {
      throw error(#"page pagination needs an integer for "first""#, in: node)
    }
    return first
  }

  private static func parameter(of node: Node, style: Paging.Style) throws(Diagnostic) -> String? {
    if case .link = style {
      return nil
    }
    guard let name = node["parameter"]?.string else {
      throw error(#"pagination needs "parameter", the name of the argument that selects a page"#, in: node)
    }
    return name
  }

  /// The keys of a dotted path, such as `meta.next`.
  private static func path(_ node: Node?) -> [String]? {
    node?.string?.split(separator: ".").map(String.init)
  }

  private static func error(_ message: String, in node: Node) -> Diagnostic {
    Diagnostic(.error, message, at: node.location)
  }
}
