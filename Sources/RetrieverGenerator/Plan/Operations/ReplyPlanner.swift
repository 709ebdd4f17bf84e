/// Decides what a call returns and how its documented failures and headers are typed.
final class ReplyPlanner {
  private static let statusNames: [Int: String] = [
    200: "ok", 201: "created", 202: "accepted", 203: "nonAuthoritative", 204: "noContent", 205: "resetContent",
    206: "partialContent", 207: "multiStatus", 300: "multipleChoices", 301: "movedPermanently", 302: "found",
    303: "seeOther", 304: "notModified", 307: "temporaryRedirect", 308: "permanentRedirect", 400: "badRequest",
    401: "unauthorized", 402: "paymentRequired", 403: "forbidden", 404: "notFound", 405: "methodNotAllowed",
    406: "notAcceptable", 408: "requestTimeout", 409: "conflict", 410: "gone", 411: "lengthRequired",
    412: "preconditionFailed", 413: "contentTooLarge", 414: "uriTooLong", 415: "unsupportedMediaType",
    416: "rangeNotSatisfiable", 422: "unprocessableContent", 423: "locked", 424: "failedDependency",
    428: "preconditionRequired", 429: "tooManyRequests", 500: "internalServerError", 501: "notImplemented",
    502: "badGateway", 503: "serviceUnavailable", 504: "gatewayTimeout",
  ]
  private static let rangeNames: [Int: String] = [
    1: "informational", 2: "success", 3: "redirection", 4: "clientError", 5: "serverError",
  ]

  private struct Signature: Hashable {
    let name: String
    let type: SwiftType?
    var format: Payload.Format?
  }

  private let payloads: PayloadPlanner
  private var failureOwners: [[Signature]: Declaration] = [:]
  private var headerOwners: [[Signature]: Declaration] = [:]

  init(payloads: PayloadPlanner) {
    self.payloads = payloads
  }

  /// The families of reply that get a method each, the main one first. Nil stands for replies with no body.
  func families(of operation: APIOperation) -> [PayloadPlanner.Family?] {
    let offers: [[PayloadPlanner.Offer]] = successes(of: operation).map { self.offers($0, operation) }.filter {
      !$0.isEmpty
    }
    guard let main = offers.first?.first else { return [nil] }
    var families: [PayloadPlanner.Family?] = [main.family]
    for list in offers {
      for offer in list.dropFirst() where offer.family == list[0].family && payloads.differs(offer, from: list[0]) {
        payloads.types.diagnostics.warn(
          "only \(list[0].content.mediaType.jsonQuoted) is asked for; for this reply, set Accept and use `data(for:)`",
          topic: "replies that have no method", at: offer.content.location)
      }
      for offer in list where !families.contains(offer.family) {
        let isApart: Bool = offer.family.isStream || main.family.isStream
        if isApart || payloads.differs(offer, from: list[0]) { families.append(offer.family) }
      }
    }
    return families
  }

  func result(of operation: APIOperation, family: PayloadPlanner.Family?, in request: Declaration) -> (
    CallResult, accept: String?
  ) {
    let responses: [Response] = successes(of: operation)
    var (replies, accepted): ([StatusCase], [String]) = ([], [])
    for response in responses {
      let offers: [PayloadPlanner.Offer] = offers(response, operation)
      let chosen: PayloadPlanner.Offer? = offers.first { $0.family == family } ?? offers.first { !$0.family.isStream }
      if family?.isStream == true ? chosen?.family != family : chosen == nil && !offers.isEmpty { continue }
      let noun: String = family?.isStream == true ? "event" : "response"
      let text: String = replies.contains { $0.payload != nil } ? "\(name(of: response.status)) \(noun)" : noun
      replies.append(
        statusCase(
          response, chosen, among: operation.responses, at: .init(parent: request, text: text), isSuccess: true))
      for offer in offers
      where offer.family == chosen?.family
        && (offer.family != .json || offer.content.mediaType == chosen?.content.mediaType)
      {
        let isUnlabelledJSON: Bool = offer.family == .json && offer.content.mediaType.has(0x2A)
        let mediaType: String = isUnlabelledJSON ? "application/json, */*" : offer.content.mediaType
        if !accepted.contains(mediaType) { accepted.append(mediaType) }
      }
    }
    return (
      CallResult(shape: shape(of: replies), replies: replies), accepted.isEmpty ? nil : accepted.joined(separator: ", ")
    )
  }

  func failures(of operation: APIOperation, in request: Declaration) -> SharedMembers<StatusCase>? {
    let successful: [Response.Status] = successes(of: operation).map(\.status)
    let failing: [Response] = operation.responses.filter {
      !successful.contains($0.status) && $0.status.firstDigit != 1
    }
    let cases: [StatusCase] = Self.ordered(failing).map { response in
      let offer: PayloadPlanner.Offer? = offers(response, operation).first.map { offer in
        offer.family.isStream
          ? PayloadPlanner.Offer(format: .binary, content: Content(mediaType: "*/*", location: response.location))
          : offer
      }
      let place: TypePlanner.Place = .init(parent: request, text: name(of: response.status) + " body")
      return statusCase(response, offer, among: operation.responses, at: place, isSuccess: false)
    }
    let signature: [Signature] = cases.map {
      Signature(name: $0.name, type: $0.payload?.type, format: $0.payload?.format)
    }
    return share(cases, signature, request, among: &failureOwners)
  }

  func headers(of operation: APIOperation, in request: Declaration) -> SharedMembers<ResponseHeader>? {
    var seen: Set<String> = []
    let sources: [Parameter] = operation.responses.flatMap(\.headers).filter {
      seen.insert($0.name.lowercased()).inserted
    }
    if sources.isEmpty { return nil }
    let headers: [ResponseHeader] = zip(NameScope.members().names(for: sources.map(\.name)), sources).map {
      name, source in
      let type: SwiftType = payloads.types.type(of: source.schema, at: .init(parent: request, text: source.name))
        .unwrapped
      return ResponseHeader(name: name, type: type == .json ? .scalar(.string) : type, source: source)
    }
    return share(headers, headers.map { Signature(name: $0.source.name, type: $0.type) }, request, among: &headerOwners)
  }

  private func share<Member>(
    _ members: [Member], _ signature: [Signature], _ request: Declaration,
    among owners: inout [[Signature]: Declaration]
  ) -> SharedMembers<Member>? {
    if members.isEmpty { return nil }
    let owner: Declaration = owners[signature] ?? request
    owners[signature] = owner
    return SharedMembers(owner: owner, members: members)
  }

  /// With no 2xx, `default` is the success. With neither, whatever comes, such as a redirect's target, is kept as bytes.
  private func successes(of operation: APIOperation) -> [Response] {
    let documented: [Response] = operation.responses.filter { $0.status.firstDigit == 2 }
    if !documented.isEmpty { return Self.ordered(documented) }
    if let fallback = operation.responses.first(where: { $0.status == .fallback }) { return [fallback] }
    let anything: Content = Content(mediaType: "*/*", location: operation.location)
    return [Response(status: .range(2), location: operation.location, contents: [anything])]
  }

  private func offers(_ response: Response, _ operation: APIOperation) -> [PayloadPlanner.Offer] {
    let neverHasBody: Bool =
      operation.method == "HEAD" || [.exact(204), .exact(205), .exact(304)].contains(response.status)
    return neverHasBody ? [] : payloads.offers(response.contents, isReply: true)
  }

  private func shape(of replies: [StatusCase]) -> CallResult.Shape {
    let bodies: [Payload] = replies.compactMap(\.payload)
    guard let first = bodies.first else { return .void }
    guard first.format.isStream || bodies.allSatisfy({ $0.type == first.type && $0.format == first.format }) else {
      return .cases
    }
    return bodies.count == replies.count ? .value(first) : .optional(first)
  }

  private func statusCase(
    _ response: Response, _ offer: PayloadPlanner.Offer?, among all: [Response], at place: TypePlanner.Place,
    isSuccess: Bool
  ) -> StatusCase {
    let candidates: [Range<Int>] =
      response.status.firstDigit.map { [$0 * 100..<$0 * 100 + 100] }
      ?? (isSuccess ? [200..<300] : [500..<600, 400..<500, 300..<400])
    var code: Int? = if case .exact(let code) = response.status { code } else { nil }
    code =
      code
      ?? candidates.joined().first { code in
        !all.contains { $0.status == .exact(code) || ($0.status == .range(code / 100) && $0.status != response.status) }
      }
    return StatusCase(
      name: name(of: response.status), status: response.status, code: code ?? 600,
      payload: offer.map { payloads.payload($0, at: place, isReply: true) }, description: response.description)
  }

  private func name(of status: Response.Status) -> String {
    switch status {
    case .exact(let code): Self.statusNames[code] ?? "status\(code)"
    case .range(let digit): Self.rangeNames[digit] ?? "status\(digit)xx"
    case .fallback: "other"
    }
  }

  /// Exact statuses, then ranges, then `default`, which is the order in which they win.
  private static func ordered(_ responses: [Response]) -> [Response] {
    func rank(_ status: Response.Status) -> Int {
      switch status {
      case .exact(let code): code
      case .range(let digit): 1_000 + digit
      case .fallback: 2_000
      }
    }
    return responses.sorted { rank($0.status) < rank($1.status) }
  }
}

extension Response.Status {
  fileprivate var firstDigit: Int? {
    switch self {
    case .exact(let code): code / 100
    case .range(let digit): digit
    case .fallback: nil
    }
  }
}
