import Foundation

/// Takes a reply's body to where the call wants it.
enum BodyReceiver {
  static func receive(
    _ response: TransportResponse, as delivery: BodyDelivery, limit: Int,
    progress: (@Sendable (TransferProgress) -> Void)?
  ) async throws -> ResponseBody {
    if case .stream = delivery, response.isSuccess { return response.body }
    return ResponseBody(try await response.body.collect(upTo: limit))
  }
}
