import Foundation
import RetrieverRuntime

/// The page before or after the one that is sent, in each of the ways that an envelope can point to it.
struct AdjacentPage {
  let wire: TransportRequest
  let paging: _Paging
  /// What its cursor names.
  let place: Int
  let number: Int
  let offset: Int

  /// The request's URL, changed to ask for this page. It leaves out secrets, as a server's link would.
  var link: String {
    var pairs = (wire.url.query ?? "").split(separator: "&").filter { pair in
      let name = pair.prefix { $0 != "=" }.percentDecoded
      let isPosition = name == PageStart.linkParameter || name == paging.queryName
      return !isPosition && !wire.secretQueryNames.contains(name)
    }
    pairs.append(positionPair[...])

    let address = wire.url.absoluteString.prefix { $0 != "?" }
    return "\(address)?\(pairs.joined(separator: "&"))"
  }

  /// What a member such as `next` or `next_page` may hold, the likeliest first.
  func values(for member: EnvelopeField.Member) -> [JSONValue] {
    let count = member.name.hasSuffix("offset") ? offset : number
    let counted: [JSONValue] = pagesByCursor ? [] : [.number(JSONValue.Number(count))]
    let written: [JSONValue] = holdsLink(member) ? [.string(link)] : PageCursor.forms(of: place)

    switch member.sample {
    case .number, .null: return counted + written
    case .string(let text) where Int(text) != nil && !pagesByCursor: return [.string(String(count))]
    case .string: return written
    case .bool: return [true]
    case .array, .object: return []
    }
  }

  private var pagesByCursor: Bool {
    guard case .cursor = paging.style else { return false }
    return true
  }

  private var positionPair: String {
    switch (paging.style, paging.queryName.map { PercentEncoding.encode($0) }) {
    case (.page, let name?): "\(name)=\(number)"
    case (.offset, let name?): "\(name)=\(offset)"
    case (.cursor, let name?): "\(name)=\(PageCursor.text(of: place))"
    default: "\(PageStart.linkParameter)=\(place)"
    }
  }

  private func holdsLink(_ member: EnvelopeField.Member) -> Bool {
    let sample = member.sample.string ?? ""
    let looksLikeLink = sample.contains("://") || sample.hasPrefix("/")
    let isNamedLink = member.name.hasSuffix("url") || member.name.hasSuffix("link")
    let hasBareName = ["next", "previous", "prev"].contains(member.name)
    return looksLikeLink || isNamedLink || (hasBareName && !pagesByCursor)
  }
}
