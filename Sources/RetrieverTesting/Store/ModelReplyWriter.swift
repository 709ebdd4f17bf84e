import RetrieverRuntime

/// Writes the reply to a call that is about one model.
struct ModelReplyWriter {
  static let createdStatus: Int = 201
  /// The members in which the body of a failure repeats its status.
  private static let statusNames: Set<String> = ["status", "statuscode"]

  let endpoint: Endpoint
  let shape: ModelShape

  private var blueprint: Blueprint { endpoint.blueprint }

  /// The sample reply with the model in its place, under the status that says whether the model is new.
  func response(holding model: JSONValue, isNew: Bool) throws -> TransportResponse {
    let usual = try sampleResponse(holding: shape.withoutWriteOnly(model))
    guard let reply = blueprint.replies.first(where: { ($0.status == Self.createdStatus) == isNew }) else {
      return usual
    }

    // A 201 with no body would keep the new model's ID from the caller.
    guard reply.format != nil || !isNew || blueprint.sampleReply.format == nil else { return usual }

    let fitting = reply.format == nil ? TransportResponse(status: reply.status) : usual.overriding(status: reply.status)
    return isReadable(fitting) ? fitting : usual
  }

  /// The failure with the body that is documented for it, if one is.
  func response(refusing refusal: ModelStore.Refusal) throws -> TransportResponse {
    let status = refusal.rawValue
    guard var body = refusal == .notFound ? blueprint.notFoundBody : blueprint.conflictBody else {
      return TransportResponse(status: status)
    }

    // One schema often serves every failure, so its sample has some other status.
    for (key, value) in body.object ?? [:] where Self.statusNames.contains(key.folded) && value.number != nil {
      body = body.setting(.number(JSONValue.Number(status)), at: [key])
    }
    let nonJSONReply = blueprint.failures.first { $0.status == status }
    return try ReplyEncoder(nonJSONReply ?? Blueprint.Reply(status: status, format: .json)).response(value: body)
  }

  private func sampleResponse(holding model: JSONValue) throws -> TransportResponse {
    guard blueprint.sampleReply.format == .json, let body = blueprint.sample else {
      return try ResultEncoder(blueprint).sampleResponse()
    }

    let encoder = ReplyEncoder(blueprint.sampleReply)
    if let place = endpoint.place(of: shape.name, isList: false) {
      return try encoder.response(value: body.setting(model, at: place.path[...]))
    }

    let path = pathMostLikeModel(in: body)
    let view = ModelView(sample: body.value(at: path) ?? body, shape: shape) { shown in
      (try? encoder.response(value: body.setting(shown, at: path[...]))).map(isReadable) ?? false
    }
    return try encoder.response(value: body.setting(view.showing(model), at: path[...]))
  }

  /// The reply itself or an object that it wraps, whichever has most of the model's properties.
  private func pathMostLikeModel(in body: JSONValue) -> [String] {
    func sharedCount(at path: [String]) -> Int {
      (body.value(at: path)?.object ?? [:]).keys.filter { shape.template[$0] != nil }.count
    }

    let paths: [[String]] = [[]] + blueprint.models.filter { !$0.isList }.map(\.path)
    return paths.max { sharedCount(at: $0) < sharedCount(at: $1) } ?? []
  }

  private func isReadable(_ response: TransportResponse) -> Bool { (try? endpoint.call.decode(response)) != nil }
}
