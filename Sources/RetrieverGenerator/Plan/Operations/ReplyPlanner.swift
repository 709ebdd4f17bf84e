/// Decides the successes, failures and headers of one operation's calls.
struct ReplyPlanner {
  struct Successes {
    let replies: [DraftReply]
    /// The `Accept` header that asks for them.
    let accept: String?
  }

  private let operation: APIOperation
  private let statuses: ResponseStatuses
  private let types: TypePlanner
  private let comparer: PayloadOffers
  /// The offers of each of `statuses.successes`.
  private let successOffers: [[PayloadOffer]]

  init(operation: APIOperation, types: TypePlanner) {
    let statuses = ResponseStatuses(operation)
    let comparer = PayloadOffers(schemas: types.schemas, edition: types.policies.edition)
    let gateway = GatewayStreams(schemas: types.schemas, edition: types.policies.edition)

    self.operation = operation
    self.types = types
    self.statuses = statuses
    self.comparer = comparer
    successOffers = statuses.successes.map { response in
      let declared = comparer.offers(in: statuses.contents(of: response), isReply: true)
      return gateway.addingStream(to: declared, of: response)
    }
  }

  /// The families of reply that get a method each, the main one first. Empty if no success has a body.
  func families() -> [PayloadFamily] {
    let offersByStatus = successOffers.filter { !$0.isEmpty }
    guard let main = offersByStatus.first?.first else { return [] }

    var families = [main.family]
    for offers in offersByStatus {
      for offer in offers where !families.contains(offer.family) {
        let involvesStream = offer.family.isStream || main.family.isStream
        if involvesStream || comparer.differs(offer, from: offers[0]) {
          families.append(offer.family)
        }
      }
    }
    return families
  }

  func warnOfUnusedOffers() {
    for offers in successOffers {
      warnOfUnusedOffers(in: offers)
    }
  }

  /// The replies of the call that asks for `family`.
  func successes(in family: PayloadFamily?, for request: TypeID) -> Successes {
    let wantsStream = family?.isStream == true
    let noun = wantsStream ? "event" : "response"
    var replies = [DraftReply]()
    var accepted = [String]()

    for (response, offers) in zip(statuses.successes, successOffers) {
      let substitute = wantsStream ? nil : offers.first { !$0.family.isStream }
      let chosen = offers.first { $0.family == family } ?? substitute
      let isBodilessReply = offers.isEmpty && !wantsStream
      guard chosen != nil || isBodilessReply else { continue }

      let isFirstBody = replies.allSatisfy { $0.payload == nil }
      let text = isFirstBody ? noun : "\(caseName(of: response)) \(noun)"
      replies.append(reply(response, offer: chosen, at: TypePlace(parent: request, text: text), isSuccess: true))

      guard let chosen else { continue }
      for mediaType in acceptedTypes(for: chosen, among: offers) where !accepted.contains(mediaType) {
        accepted.append(mediaType)
      }
    }

    if accepted.isEmpty {
      accepted = typesOfFailures()
    }
    return Successes(replies: replies, accept: accepted.isEmpty ? nil : accepted.joined(separator: ", "))
  }

  /// Whether a stream is offered under a media type of its own.
  var declaresStream: Bool {
    statuses.successes.flatMap(declaredOffers).contains { $0.family.isStream }
  }

  func failures(for request: TypeID) -> [DraftReply] {
    statuses.failures.map { response in
      var offer = declaredOffers(of: response).first
      // A failure is read whole, so a stream is kept as bytes.
      if offer?.family.isStream == true {
        offer = PayloadOffer(format: .binary, content: Content(mediaType: "*/*", location: response.location))
      }
      let place = TypePlace(parent: request, text: caseName(of: response) + " body")
      return reply(response, offer: offer, at: place, isSuccess: false)
    }
  }

  /// The headers that any response documents.
  func headers(for request: TypeID) -> [DraftHeader] {
    var seen = Set<String>()
    let sources = operation.responses.flatMap { $0.headers }.filter { seen.insert($0.name.lowercased()).inserted }
    guard !sources.isEmpty else { return [] }

    let names = types.policies.replies.propertyNames(for: sources, of: operation)
    return zip(names, sources).map { name, source in
      let type = types.exactType(of: source.schema, at: TypePlace(parent: request, text: source.name)).unwrapped
      return DraftHeader(name: name, type: type == .json ? .scalar(.string) : type, source: source)
    }
  }

  private func declaredOffers(of response: Response) -> [PayloadOffer] {
    comparer.offers(in: statuses.contents(of: response), isReply: true)
  }

  /// What to ask for when only failures have a body, JSON first. Asked for anything, some servers send a web page.
  private func typesOfFailures() -> [String] {
    let best = statuses.failures.compactMap { declaredOffers(of: $0).first }
    let ordered = best.filter { $0.family == .json } + best.filter { $0.family != .json }

    var seen = Set<String>()
    let mediaTypes = ordered.flatMap { acceptedTypes(for: $0, among: [$0]) }
    return mediaTypes.filter { seen.insert($0).inserted }
  }

  private func caseName(of response: Response) -> String { types.policies.replies.caseName(for: response.status) }

  private func reply(_ response: Response, offer: PayloadOffer?, at place: TypePlace, isSuccess: Bool) -> DraftReply {
    DraftReply(
      name: caseName(of: response),
      source: response,
      code: statuses.code(for: response.status, isSuccess: isSuccess),
      payload: offer.map { PayloadPlanner(types: types).payload(for: $0, at: place, isReply: true) })
  }

  /// Every label of the chosen family will do, except that another JSON label may stand for other data.
  private func acceptedTypes(for chosen: PayloadOffer, among offers: [PayloadOffer]) -> [String] {
    // The second type tells a mock this call from its twin, which reads the same reply as one value.
    let isTwinOfJSON =
      chosen.family == .lines
      && offers.contains { $0.content.mediaType == chosen.content.mediaType && $0.family == .json }
    if isTwinOfJSON {
      return [chosen.content.mediaType, "application/x-ndjson"]
    }
    guard chosen.family == .json else {
      return offers.filter { $0.family == chosen.family }.map(\.content.mediaType)
    }
    return chosen.content.mediaType.isWildcardMediaType ? ["application/json", "*/*"] : [chosen.content.mediaType]
  }

  /// A family gets one method, so a second offer of the best one's family is out of reach.
  private func warnOfUnusedOffers(in offers: [PayloadOffer]) {
    guard let best = offers.first else { return }
    for offer in offers.dropFirst() where offer.family == best.family && comparer.differs(offer, from: best) {
      types.diagnostics.warn(
        "only \(best.content.mediaType.jsonQuoted) is asked for; for this reply, set Accept and use `data(for:)`",
        topic: "replies that have no method", at: offer.content.location)
    }
  }
}
