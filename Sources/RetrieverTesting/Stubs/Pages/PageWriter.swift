import RetrieverRuntime

/// Writes one page: the sample reply with the page's items, and with counts, flags and links that agree with them.
struct PageWriter {
  let received: ReceivedCall
  let paging: _Paging
  let itemsPath: [String]

  func response(items: [JSONValue], summary: PageSummary) throws -> TransportResponse {
    let next = nextPage(of: summary)
    var page = envelope(summary)
    var headers = HTTPHeaders()

    switch paging.style {
    case .cursor(let path) where !path.isEmpty:
      page = try settingNext(next.map { PageCursor.forms(of: $0.place) }, at: path, in: page)
    case .link(let path) where !path.isEmpty:
      page = try settingNext(next.map { [.string($0.link)] }, at: path, in: page)
    case .link:
      headers["Link"] = next.map { "<\($0.link)>; rel=\"next\"" }
    case .cursor, .lastID, .offset, .page:
      break
    }
    return try encode(page.setting(.array(items), at: itemsPath[...])).overriding(headers: headers)
  }

  /// Whether the client can read a reply with this body.
  func isReadable(_ page: JSONValue) -> Bool { (try? received.call.decode(encode(page))) != nil }

  private func encode(_ page: JSONValue) throws -> TransportResponse {
    ReplyEncoder(received.blueprint.sampleReply).response(body: ResponseBody(try page.jsonData()))
  }

  // MARK: Counts and flags

  private func envelope(_ summary: PageSummary) -> JSONValue {
    var page = received.blueprint.sample ?? .null
    for member in EnvelopeField.members(of: page, itemsPath: itemsPath) {
      page = candidates(for: member, in: page, summary: summary).first(where: isReadable) ?? page
    }

    // What the pagination rule names wins over what the names suggest.
    if let path = paging.hasMore {
      page = page.setting(.bool(summary.nextPlace != nil), at: path[...])
    }
    if let path = paging.total {
      let isText = page.value(at: path)?.string != nil
      let total: JSONValue = isText ? .string(String(summary.total)) : .number(JSONValue.Number(summary.total))
      page = page.setting(total, at: path[...])
    }
    return page
  }

  /// The page with one member put right, in each way that its type may accept, the best first.
  private func candidates(for member: EnvelopeField.Member, in page: JSONValue, summary: PageSummary) -> [JSONValue] {
    let values: [JSONValue]
    switch member.field {
    case .next, .previous:
      let adjacent = member.field == .next ? nextPage(of: summary) : previousPage(of: summary)
      guard let adjacent else { return emptying(member.path, in: page) }
      values = adjacent.values(for: member)
    default:
      values = Self.value(for: member, summary: summary).map { [$0] } ?? []
    }
    return values.map { page.setting($0, at: member.path[...]) }
  }

  /// Nil where the sample shows that the name means something else, as a date does for `from`.
  private static func value(for member: EnvelopeField.Member, summary: PageSummary) -> JSONValue? {
    let count = summary.count(for: member.field)
    let number = count.map { JSONValue.number(JSONValue.Number($0)) }
    let flag = summary.flag(for: member.field).map(JSONValue.bool)

    switch member.sample {
    case .number: return number
    case .bool: return flag
    case .null: return number ?? flag
    case .string(let text) where Int(text) != nil: return count.map { .string(String($0)) }
    case .string, .array, .object: return nil
    }
  }

  // MARK: The way to other pages

  private func nextPage(of summary: PageSummary) -> AdjacentPage? {
    guard let place = summary.nextPlace else { return nil }
    return AdjacentPage(
      wire: received.wire, paging: paging, place: place, number: summary.number &+ 1, offset: summary.items.upperBound)
  }

  private func previousPage(of summary: PageSummary) -> AdjacentPage? {
    guard let place = summary.previousPlace else { return nil }

    let offset = max(summary.items.lowerBound - summary.pageSize, 0)
    return AdjacentPage(wire: received.wire, paging: paging, place: place, number: summary.number &- 1, offset: offset)
  }

  /// Sets the first of the values that the page's type can decode. With nil, it marks the page as the last one.
  private func settingNext(_ values: [JSONValue]?, at path: [String], in page: JSONValue) throws -> JSONValue {
    let candidates = values?.map { page.setting($0, at: path[...]) } ?? lastPageCandidates(page, path: path)
    guard let accepted = candidates.first(where: isReadable) else {
      let key = path.joined(separator: ".")
      throw MockError(
        "\(received.blueprint.function) cannot make up a `\(key)` for its pages. Queue them with `returns`.")
    }
    return accepted
  }

  /// The ways to say that no page follows, the best first.
  private func lastPageCandidates(_ page: JSONValue, path: [String]) -> [JSONValue] {
    // A client takes 0 for a cursor. Where a flag already ends the listing, the sample's own cursor may stay.
    let withoutCursor = emptying(path, in: page).filter { $0.value(at: path)?.number == nil }
    return paging.hasMore == nil ? withoutCursor : withoutCursor + [page]
  }

  /// The ways to say that a member leads to no page, the best first.
  private func emptying(_ path: [String], in page: JSONValue) -> [JSONValue] {
    let blanks: [JSONValue] = [.null, "", 0, false]
    return [page.removing(at: path[...])] + blanks.map { page.setting($0, at: path[...]) }
  }
}
