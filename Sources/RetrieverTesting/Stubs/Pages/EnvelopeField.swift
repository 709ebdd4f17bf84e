import Foundation
import RetrieverRuntime

/// What a member of the envelope around a page's items tells. It is known by its usual names.
enum EnvelopeField {
  case number, pageCount, lastNumber, size, total, itemCount, offset, firstItem, lastItem
  case hasNext, hasPrevious, isFirst, isLast, next, previous

  /// One such member of a sample envelope.
  struct Member {
    let path: [String]
    var field: EnvelopeField
    let sample: JSONValue

    var name: String { path.last?.folded ?? "" }
  }

  private static let names: [(field: EnvelopeField, names: String)] = [
    (.number, "page currentpage current pagenumber pageindex number"),
    (.pageCount, "pages totalpages pagecount numpages numberofpages"),
    (.lastNumber, "lastpage"),
    (.size, "perpage pagesize itemsperpage limit size"),
    (.total, "total totalcount totalitems totalelements totalresults totalentries totalrecords totalsize"),
    (.itemCount, "count numberofelements"),
    (.offset, "offset skip"),
    (.firstItem, "startindex from"),
    (.lastItem, "endindex to"),
    (.hasNext, "hasmore more hasnext hasnextpage"),
    (.hasPrevious, "hasprevious hasprev haspreviouspage"),
    (.isFirst, "first isfirst"),
    (.isLast, "last islast"),
    (.next, "next nextpage nextcursor nextpagetoken nexttoken nextmarker nextoffset endcursor"),
    (.next, "continue continuationtoken nexturl nextpageurl nextlink odatanextlink"),
    (.previous, "previous previouspage previouscursor previousoffset previousurl"),
    (.previous, "prev prevpage prevcursor prevmarker prevoffset prevpageurl"),
  ]
  private static let fieldsByName: [String: EnvelopeField] = Dictionary(
    uniqueKeysWithValues: names.flatMap { row in row.names.components(separatedBy: " ").map { ($0, row.field) } })

  /// The known members of an envelope and of the objects in it. Lists are not entered, so the items are left alone.
  static func members(of envelope: JSONValue, itemsPath: [String]) -> [Member] {
    var fields = fieldsByName
    // As in `{"dogs": [], "dogsCount": 0}`.
    if let items = itemsPath.last?.folded {
      fields.merge(["\(items)count": .total, "total\(items)": .total]) { known, _ in known }
    }

    var found = members(in: envelope, at: [], fields: fields)
    // A count is that of the whole listing, unless a total stands beside it.
    if !found.contains(where: { $0.field == .total }) {
      for index in found.indices where found[index].name == "count" {
        found[index].field = .total
      }
    }
    return found
  }

  private static func members(in value: JSONValue, at path: [String], fields: [String: EnvelopeField]) -> [Member] {
    let field = path.last.flatMap { fields[$0.folded] }
    let isOtherPage = field == .next || field == .previous

    if let inner = value.object, !isOtherPage {
      return inner.sorted { $0.key < $1.key }.flatMap { members(in: $0.value, at: path + [$0.key], fields: fields) }
    }
    guard let field, value.array == nil else { return [] }
    return [Member(path: path, field: field, sample: value)]
  }
}

extension StringProtocol {
  /// Its letters and digits in lower case, so that `per_page` and `perPage` compare equal.
  var folded: String { lowercased().filter { $0.isLetter || $0.isNumber } }
}
