/// How a write ended, for a caller that holds data which it may have changed.
package struct WriteOutcome<Output: Sendable>: Sendable {
  package let result: Result<APIResponse<Output>, RetrieverError>
  /// False if the write was never sent, or if the server refused every attempt.
  package let mayHaveChangedData: Bool
}

extension _ClientCore {
  package func write<Request: APIRequest>(_ request: Request, options: CallOptions?) async -> WriteOutcome<
    Request.Output
  > {
    var plan = plan(request, options: options)
    let exchange = plan.untyped.recordExchanges()
    do {
      return WriteOutcome(result: .success(try await pipeline.perform(plan)), mayHaveChangedData: true)
    } catch {
      return WriteOutcome(result: .failure(error), mayHaveChangedData: exchange.current?.mayHaveChangedData ?? false)
    }
  }
}
