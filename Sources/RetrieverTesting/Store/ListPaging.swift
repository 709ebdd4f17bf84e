import RetrieverRuntime

/// How one request for a list pages: by the operation's pagination rule, or else as its parameters suggest.
struct ListPaging {
  private static let defaultSize: Int = 20
  private static let sizeNames: [String] = ["limit", "perpage", "pagesize", "pagelimit", "maxresults", "top", "take"]
  /// These are the size of a page only if the model has no such property.
  private static let doubtfulSizeNames: [String] = ["size", "count"]
  private static let offsetNames: [String] = ["offset", "skip", "pageoffset"]
  private static let numberNames: [String] = ["page", "pagenumber", "pageindex"]
  private static let cursorNames: [String] = [
    "cursor", "pagetoken", "nexttoken", "nextpagetoken", "marker", "continue", "continuationtoken", "after",
  ]
  private static let lastIDNames: [String] = ["startingafter", "afterid", "sinceid", "after"]

  /// With no rule and no parameter for it, only a `Link` header leads to a later page.
  let rule: _Paging
  /// Nil if the list is sent whole.
  let size: Int?
  /// The parameter that gave the size, if one did.
  let sizeName: String?

  init(_ request: CollectionRequest, shape: ModelShape, itemsPath: [String]) {
    let blueprint = request.received.blueprint
    let parameters = request.parameters
    let declared = (request.received.call.type as? any PagedRequest.Type)?._paging
    let known = declared ?? Self.conventionalRule(of: request, shape: shape, itemsPath: itemsPath)
    rule = known ?? _Paging(.link(next: []))

    let sizeNames = Self.sizeNames + Self.doubtfulSizeNames.filter { shape.property(filteredBy: $0) == nil }
    let sentSizes = parameters.compactMapValues { $0.scalarText.flatMap { Int($0) } }
    let sent = Self.firstSize(in: sentSizes, named: sizeNames)
    let documented = Self.firstSize(in: blueprint.queryDefaults, named: sizeNames)
    sizeName = sent?.key

    // Without a way to ask for a later page, only a size that was asked for may cut the list short.
    let usualSize = documented?.value ?? Self.defaultSize
    size = sent?.value ?? (known == nil ? nil : usualSize)
  }

  private static func firstSize(in sizes: [String: Int], named names: [String]) -> (key: String, value: Int)? {
    names.compactMap { name in sizes.first { $0.key.folded == name && $0.value > 0 } }.first
  }

  /// Of the ways that an operation offers, the one that the request uses.
  private static func conventionalRule(of request: CollectionRequest, shape: ModelShape, itemsPath: [String])
    -> _Paging?
  {
    let blueprint = request.received.blueprint
    let parameters = request.parameters
    let queryNames = blueprint.arguments.filter { $0.place == .query }.map(\.field.name)
    let allNames = queryNames + parameters.keys.filter { !queryNames.contains($0) }.sorted()

    func names(among usual: [String]) -> [String] { allNames.filter { usual.contains($0.folded) } }
    func rule(_ style: _Paging.Style, in name: String) -> _Paging {
      _Paging(style, in: queryNames.contains(name) ? .query(name) : .body([name]))
    }

    var rules = names(among: offsetNames).map { rule(.offset, in: $0) }
    rules += names(among: numberNames).map { rule(.page(first: blueprint.queryDefaults[$0] == 0 ? 0 : 1), in: $0) }

    let members = EnvelopeField.members(of: blueprint.sample ?? .null, itemsPath: itemsPath)
    if members.contains(where: { $0.field == .next }) {
      // Whatever parameter brings one of the mock's cursors back is the cursor, even one called `page`.
      let returned = allNames.first { parameters[$0]?.string.map(PageCursor.isText) == true }
      if let returned, shape.property(filteredBy: returned) == nil {
        return rule(.cursor(next: []), in: returned)
      }
      rules += names(among: cursorNames).map { rule(.cursor(next: []), in: $0) }
    }

    if let path = shape.identifier, path.count == 1 {
      rules += names(among: lastIDNames).map { rule(.lastID(items: itemsPath, id: path[0]), in: $0) }
    }
    return rules.first { parameters[$0.positionName] != nil } ?? rules.first
  }
}

extension _Paging {
  /// The parameter, or the member of the body, that says where a page starts.
  var positionName: String {
    switch slot {
    case .query(let name): name
    case .body(let path): path.first ?? ""
    case nil: PageStart.linkedPageParameter
    }
  }
}
