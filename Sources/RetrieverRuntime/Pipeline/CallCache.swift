/// Stands in front of a pipeline's calls, and answers some of them without running them.
///
/// It is not a stage, for two reasons. A hit must come before behaviors are asked for headers, since that may fetch a
/// token. And only a reply that decodes may be stored, which no stage gets to know.
protocol CallCache: Sendable {
  /// Gives the call's outcome, from what is stored or by having the pipeline run it.
  func answer(_ call: Call, in pipeline: CallPipeline) async -> Call.Outcome

  /// Forgets whatever belongs to the signed-in user.
  func reset() async
}

extension RetrieverError {
  static func notCached(_ operation: APIOperation) -> RetrieverError {
    var error = RetrieverError(.notCached, "no reply is stored for this request")
    error.operation = operation.id
    return error
  }
}
