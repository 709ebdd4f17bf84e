import Foundation

/// Takes a reply's body to where the call wants it.
enum BodyReceiver {
  /// The body of a failing reply is always collected, and counts as no progress.
  static func receive(
    _ response: TransportResponse, as delivery: BodyDelivery, limit: Int,
    progress: (@Sendable (TransferProgress) -> Void)?
  ) async throws -> ResponseBody {
    guard response.isSuccess else { return ResponseBody(try await response.body.collect(upTo: limit)) }
    let body: ResponseBody =
      progress.map { response.body.reporting(to: $0, total: length(of: response)) } ?? response.body
    switch delivery {
    case .stream: return body
    case .collect: return ResponseBody(try await body.collect(upTo: limit))
    case .file(let destination):
      defer { body.close() }
      try await save(body, to: destination)
      return ResponseBody(Data())
    }
  }

  /// The temporary file is beside the destination, because only a move within a volume is a single step.
  private static func save(_ body: ResponseBody, to destination: URL) async throws {
    guard destination.isFileURL else { throw RetrieverError(.invalidRequest, "the destination is not a file URL") }
    let file: TemporaryFile = try TemporaryFile(
      at: .uniqueFile(in: destination.deletingLastPathComponent()), permissions: 0o666)
    for try await chunk in body { try file.append(chunk) }
    try Task.checkCancellation()
    try file.move(to: destination)
  }

  /// Nil for a compressed reply, whose `Content-Length` does not count the bytes that are delivered.
  private static func length(of response: TransportResponse) -> Int64? {
    if let data = response.body.data { return Int64(data.count) }
    guard response.headers["Content-Encoding"]?.lowercased() ?? "identity" == "identity" else { return nil }
    return response.headers["Content-Length"].flatMap { Int64($0) }.flatMap { $0 >= 0 ? $0 : nil }
  }
}
