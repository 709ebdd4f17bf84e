/// Decides the calls that each operation becomes.
struct OperationPlanner {
  /// What an operation can send and receive, which decides both the names and the number of its calls.
  private struct Exchange {
    let operation: APIOperation
    let bodies: [PayloadOffer]
    let replies: ReplyPlanner
    let families: [PayloadFamily]
  }

  private let types: TypePlanner

  init(types: TypePlanner) {
    self.types = types
  }

  /// Names come from all of the spec's operations, so that a filter renames none.
  func plan(_ operations: [APIOperation], keeping isKept: (APIOperation) -> Bool) -> [DraftOperation] {
    let naming = types.policies.operations
    let exchanges = operations.map(exchange)
    let subjects = exchanges.map { subject(for: $0, isKept: isKept($0.operation)) }
    let names = naming.names(for: subjects)

    var drafts = [DraftOperation]()
    for (exchange, name) in zip(exchanges, names) where isKept(exchange.operation) {
      naming.reportMadeUp(name, of: exchange.operation, to: types.diagnostics)
      let calls = calls(of: exchange, named: name)
      drafts.append(DraftOperation(id: name.id, source: exchange.operation, calls: calls))
    }
    return drafts
  }

  /// The types of a webhook or a callback. The server sends those, so they get no call.
  func types(ofIncoming operation: APIOperation) -> [SwiftType] {
    let isKeyAnExpression = operation.path.containsByte(ASCII.openBrace)
    let text = operation.id ?? (isKeyAnExpression ? "callback" : operation.path)
    func type(of contents: [Content], noun: String) -> SwiftType? {
      guard let schema = contents.compactMap(\.schema).first else { return nil }
      return types.type(of: schema, at: TypePlace(text: "\(text) \(noun)"))
    }

    let payload = type(of: operation.body?.contents ?? [], noun: "payload")
    let responses = operation.responses.map { type(of: $0.contents, noun: "response") }
    return ([payload] + responses).compactMap { $0 }
  }

  private func exchange(of operation: APIOperation) -> Exchange {
    let replies = ReplyPlanner(operation: operation, types: types)
    let bodies = ArgumentPlanner(types: types).bodies(of: operation)
    return Exchange(operation: operation, bodies: bodies, replies: replies, families: replies.families())
  }

  /// The main call, then one for each further family of reply, then one for each further body.
  private func calls(of exchange: Exchange, named name: OperationName) -> [DraftCall] {
    let arguments = ArgumentPlanner(types: types)
    let replies = exchange.replies
    let bodies = exchange.bodies
    let families = exchange.families
    let mainLabel = bodies.first.map(types.policies.variants.label)
    replies.warnOfUnusedOffers()

    func call(_ name: String, sending body: PayloadOffer?, as label: String?, receiving family: PayloadFamily?)
      -> DraftCall
    {
      let request = types.graph.declare(.namespace, at: TypePlace(parent: .requests, text: name), schema: nil)
      let arguments = arguments.arguments(of: exchange.operation, body: body, labelled: label, in: request)
      let successes = replies.successes(in: family, for: request)
      return DraftCall(
        function: name,
        request: request,
        arguments: arguments,
        replies: successes.replies,
        accept: successes.accept,
        failures: replies.failures(for: request),
        headers: replies.headers(for: request))
    }

    var variantNames = name.variants[...]
    var calls = [call(name.function, sending: bodies.first, as: mainLabel, receiving: families.first)]
    for family in families.dropFirst() {
      var variant = call(variantNames.removeFirst(), sending: bodies.first, as: mainLabel, receiving: family)
      variant.variant = .reply(accept: variant.accept ?? "")
      calls.append(variant)
    }

    if families.count > 1 && replies.declaresStream {
      for (position, family) in families.enumerated() {
        calls[position].asksForStream = family.isStream
      }
    }

    for body in bodies.dropFirst() {
      var variant = call(
        variantNames.removeFirst(), sending: body, as: ArgumentNaming.bodyLabel, receiving: families.first)
      variant.variant = .body(mediaType: body.content.mediaType)
      calls.append(variant)
    }
    return calls
  }

  /// The suffixes of its further calls are in the order of `calls(of:named:)`.
  private func subject(for exchange: Exchange, isKept: Bool) -> OperationNaming.Subject {
    let naming = types.policies.variants
    let bodies = exchange.bodies
    let rivalSuffixes = naming.rivals(among: bodies).map { naming.suffix(sending: $0, among: bodies) }

    // A further kind of reply is asked for with the main body, so it says which that is when there are rivals.
    let replySuffixes = exchange.families.dropFirst().map { naming.suffix(receiving: $0) + (rivalSuffixes.first ?? "") }
    let bodySuffixes = bodies.dropFirst().map { naming.suffix(sending: $0, among: bodies) }
    return OperationNaming.Subject(
      operation: exchange.operation, variantSuffixes: replySuffixes + bodySuffixes, rivalSuffixes: rivalSuffixes,
      isKept: isKept)
  }
}
