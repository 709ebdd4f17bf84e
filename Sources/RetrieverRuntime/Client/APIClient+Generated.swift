// What a generated method calls. Calling `send` would have each method build and destroy its absent options.

extension APIClient {
  /// Private to generated code.
  @inline(never)
  public func _send<Request: APIRequest>(_ request: Request) async throws(RetrieverError) -> Request.Output {
    try await send(request)
  }

  /// Private to generated code.
  @inline(never)
  public func _send<Request: APIRequest>(
    _ request: Request, completion: @escaping CallCompletion<Request.Output>
  ) -> CallTask {
    send(request, completion: completion)
  }
}
