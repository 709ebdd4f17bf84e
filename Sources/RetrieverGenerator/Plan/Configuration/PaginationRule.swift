/// An `x-pagination` extension, or the same keys in `retriever.json`.
struct PaginationRule {
  static let keys: [String] = ["style", "parameter", "items", "next", "id", "first", "hasMore", "total"]

  let style: Paging.Style
  /// A query parameter, or a dotted path into the JSON body.
  let parameter: String?
  /// With nil, the reply itself or its only array.
  let items: [String]?
  let hasMore: [String]?
  let total: [String]?
  let location: SourceLocation

  init(_ node: Node) throws(Diagnostic) {
    func path(_ key: String) -> [String]? { node[key]?.string?.split(separator: ".").map(String.init) }
    func fault(_ message: String) -> Diagnostic { Diagnostic(.error, message, at: node.location) }

    for key in Self.keys where key != "first" && node[key] != nil && node[key]?.string == nil {
      throw fault("pagination needs text for \"\(key)\"")
    }
    switch node["style"]?.string {
    case "cursor":
      guard let next = path("next") else {
        throw fault("cursor pagination needs \"next\", the path of the next cursor")
      }
      style = .cursor(next: next)
    case "lastID": style = .lastID(id: node["id"]?.string ?? "id")
    case "offset": style = .offset
    case "page":
      guard let first = Int(node["first"].map { $0.number ?? "" } ?? "1") else {
        throw fault("page pagination needs an integer for \"first\"")
      }
      style = .page(first: first)
    case "link": style = .link(next: path("next") ?? [])
    default: throw fault("pagination needs a \"style\" of cursor, lastID, offset, page or link")
    }
    if case .link = style {
      parameter = nil
    } else if let name = node["parameter"]?.string {
      parameter = name
    } else {
      throw fault("pagination needs \"parameter\", the name of the argument that selects a page")
    }
    (items, hasMore, total, location) = (path("items"), path("hasMore"), path("total"), node.location)
  }
}
