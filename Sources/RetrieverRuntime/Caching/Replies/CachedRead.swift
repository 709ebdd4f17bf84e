import Foundation

/// One GET on its way through the cache: it decides between the stored reply and the server, and stores what comes.
struct CachedRead {
  typealias Outcome = Call.Outcome

  /// A stored reply that this SDK can decode. It is a class so that handing it on copies nothing.
  private final class Candidate {
    let reply: StoredReply
    let response: Call.Response
    let writes: WriteLog.Verdict

    init(reply: StoredReply, response: Call.Response, writes: WriteLog.Verdict) {
      self.reply = reply
      self.response = response
      self.writes = writes
    }

    /// The reply, with the validators that can still confirm it. After a write its date cannot: a date counts whole
    /// seconds, and a list's often stays the same when an item is deleted.
    var replyToConfirm: StoredReply {
      guard writes != .untouched else { return reply }

      var undated = reply
      undated.freshness.lastModified = nil
      return undated
    }
  }

  private static let notModifiedStatus: Int = 304
  /// The statuses that say that there is nothing at the URL any more.
  private static let goneStatuses: Set<Int> = [404, 410]
  /// The statuses that RFC 5861 counts as errors.
  private static let outageStatuses: Set<Int> = [500, 502, 503, 504]

  let call: Call
  let request: CacheableRequest
  let cache: RetrieverCache
  let pipeline: CallPipeline

  private var now: Date { call.context.clock.now }

  func outcome() async -> Outcome {
    let ticket = await cache.replies.beginRead(of: request.key)
    defer { cache.replies.endRead(ticket) }

    let candidate = await candidate(for: ticket)
    guard !Task.isCancelled else { return .failure(call.failure(for: CancellationError(), deadline: nil)) }

    if let candidate, let hit = answerWithoutServer(candidate) {
      return .success(hit)
    }

    let outcome = await askServer(toConfirm: candidate?.replyToConfirm, ticket: ticket)
    if case .failure(let error) = outcome, let candidate, mayStandIn(candidate, after: error) {
      return .success(serve(candidate))
    }
    return outcome
  }

  private func candidate(for ticket: ReplyStore.Ticket) async -> Candidate? {
    guard request.policy != .reload, let reply = await cache.replies.reply(for: ticket) else { return nil }
    guard let response = try? call.decode(reply.response(at: now), from: request.url) else { return nil }

    let writes = cache.replies.writeLog.verdict(since: reply.lastWrite) {
      ReadScope(call.plan.operation, url: request.url, valueType: call.plan.valueType, value: response.value)
    }
    return Candidate(reply: reply, response: response, writes: writes)
  }

  // MARK: Using the stored reply

  private func answerWithoutServer(_ candidate: Candidate) -> Call.Response? {
    guard request.policy != .revalidate else { return nil }

    if request.policy == .cachedOnly || isFresh(candidate) {
      return serve(candidate)
    }
    guard isWithinGrace(candidate, of: "stale-while-revalidate") else { return nil }
    renewInBackground()
    return serve(candidate)
  }

  /// Whether the stored reply may take the place of an error.
  private func mayStandIn(_ candidate: Candidate, after error: RetrieverError) -> Bool {
    guard request.policy != .revalidate else { return false }

    let isUnreachable = error.kind == .noConnection || (error.kind == .timeout && error.status == nil)
    let mayBeStale = !candidate.reply.freshness.mustRevalidate && candidate.writes != .changed
    if request.policy == .staleIfOffline, isUnreachable, mayBeStale {
      return true
    }

    let isOutage = isUnreachable || error.status.map(Self.outageStatuses.contains) == true
    return isOutage && isWithinGrace(candidate, of: "stale-if-error")
  }

  private func isFresh(_ candidate: Candidate) -> Bool {
    candidate.writes == .untouched && candidate.reply.freshness.isFresh(at: now)
  }

  /// Whether a directive of RFC 5861 still allows the reply to be used after its expiry.
  private func isWithinGrace(_ candidate: Candidate, of directive: String) -> Bool {
    guard candidate.writes == .untouched, let grace = CacheControl(candidate.reply.headers)[directive] else {
      return false
    }
    return candidate.reply.freshness.isUsable(at: now, graceSeconds: grace)
  }

  private func serve(_ candidate: Candidate) -> Call.Response {
    var response = candidate.response
    response.source = .cache
    response.isStale = !isFresh(candidate)
    call.reportDeviations(of: response)
    return response
  }

  /// Starts a call of its own, so that a reset cancels it and the caller's cancellation does not.
  private func renewInBackground() {
    let isFirst = cache.renewals.update { $0.insert(request.key).inserted }
    guard isFirst else { return }

    var plan = call.plan
    plan.options.cache = .revalidate
    plan.options.responseQueue = .immediate
    plan.options.downloadProgress = nil
    _ = pipeline.start(untyped: plan) { [renewals = cache.renewals, key = request.key] _ in
      renewals.update { _ = $0.remove(key) }
    }
  }

  // MARK: Asking the server

  private func askServer(toConfirm stored: StoredReply?, ticket: ReplyStore.Ticket) async -> Outcome {
    var plan = call.plan
    if let stored {
      Self.makeConditional(&plan, on: stored)
    }
    let latestExchange = plan.recordExchanges()
    let decoded = Self.recordDecodedReply(of: &plan)

    // The reply's age counts from here, since the server may have made it at any time after.
    let start = now
    let outcome = await pipeline.run(Call(call, adjustedTo: plan))
    let exchange = latestExchange.current

    guard case .success(var response) = outcome, var reply = decoded.current else {
      if let status = exchange?.response?.status, Self.goneStatuses.contains(status) {
        await cache.replies.finish(ticket, with: nil)
      }
      return outcome
    }

    if let stored, reply.status == Self.notModifiedStatus {
      guard reply.redirects.isEmpty, stored.isConfirmed(by: reply.headers) else {
        return await askServer(toConfirm: nil, ticket: ticket)
      }
      reply = stored.response(updatedBy: reply.headers)
      response.status = reply.status
      response.headers = reply.headers
      response.source = .revalidated
    }

    // With no exchange, a behavior answered, and what the reply depends on is unknown.
    if let exchange, !Task.isCancelled {
      let storable = StoredReply(reply, to: request, sentAs: exchange.request, at: start, lastWrite: ticket.lastWrite)
      await cache.replies.finish(ticket, with: storable)
    }
    return .success(response)
  }

  /// Has the call keep the reply that it decodes, which a behavior may have changed since the transport gave it.
  private static func recordDecodedReply(of plan: inout UntypedCallPlan) -> Locked<TransportResponse?> {
    let decoded = Locked<TransportResponse?>(nil)
    plan.decode = { [decode = plan.decode] response in
      decoded.withLock { $0 = response }
      return try decode(response)
    }
    return decoded
  }

  /// Has the call ask whether the stored reply still holds, and decode that reply if so.
  private static func makeConditional(_ plan: inout UntypedCallPlan, on stored: StoredReply) {
    let conditions = stored.freshness.conditionalHeaders
    guard !conditions.isEmpty else { return }

    plan.options.headers.merge(conditions)
    plan.acceptedStatuses.insert(notModifiedStatus)
    plan.decode = { [decode = plan.decode] response in
      guard response.status == notModifiedStatus else { return try decode(response) }

      var confirmed = stored.response(updatedBy: response.headers)
      confirmed.deviationLog = response.deviationLog
      return try decode(confirmed)
    }
  }
}
