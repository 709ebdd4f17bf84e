extension UntypedCallPlan {
  /// Has the stream reopen itself, if the options ask for that.
  ///
  /// Each reopening is a call of its own, so that it has current credentials and behaviors see it.
  mutating func reconnect(through pipeline: CallPipeline) {
    guard let policy = options.reconnection, case .stream = delivery else { return }

    guard operation.method.isSafe else {
      let reason = "the stream of a \(operation.method) cannot be reopened, since the server would act on it again"
      encode = { _ in throw RetrieverError(.invalidRequest, reason) }
      return
    }

    replaceStream = { [original = self] response in
      guard response.isEventStream else { return response.body }

      let stream = ReconnectingStream(response.body, policy: policy, clock: pipeline.settings.clock) { lastID in
        try await pipeline.perform(original.reopening(after: lastID))
      }
      return stream.body
    }
  }

  /// The plan for one attempt to open the stream again.
  private func reopening(after lastID: String?) -> CallPlan<ResponseBody> {
    var plan = CallPlan<ResponseBody>(operation: operation, options: options, encode: encode) { response in
      guard response.isEventStream || response.status == ReconnectingStream.noContentStatus else {
        response.body.close()
        throw RetrieverError(.decoding, "the reply to a reconnection is not an event stream")
      }
      return response.body
    }
    plan.delivery = .stream
    plan.baseURL = baseURL
    plan.untyped.options.reconnection = nil
    plan.untyped.options.retry = .never
    if let lastID {
      plan.untyped.options.headers["Last-Event-ID"] = lastID
    }
    return plan
  }
}

extension TransportResponse {
  fileprivate var isEventStream: Bool {
    let hasContent = status != ReconnectingStream.noContentStatus
    return hasContent && headers["Content-Type"].map(MediaType.essence) == "text/event-stream"
  }
}
