import Foundation

/// Takes a reply's body to where the call wants it.
struct BodyReceiver: Sendable {
  typealias ProgressHandler = @Sendable (TransferProgress) -> Void

  let delivery: BodyDelivery
  /// The most bytes to collect in memory.
  let limit: Int

  /// Returns the body to pass on, which is empty if it went to a file.
  ///
  /// The body of a failing reply is always collected, and counts as no progress.
  func receive(_ response: TransportResponse, progress: ProgressHandler? = nil) async throws -> ResponseBody {
    guard response.isSuccess else { return ResponseBody(try await response.body.collect(upTo: limit)) }

    var body = response.body
    if let progress {
      body = body.reporting(to: progress, total: Self.length(of: response))
    }

    switch delivery {
    case .stream:
      return body
    case .collect:
      return ResponseBody(try await body.collect(upTo: limit))
    case .file(let destination):
      defer { body.close() }
      try await DownloadDestination(destination).save(body, status: response.status)
      return ResponseBody(Data())
    }
  }

  /// Whether `receive` would only return this body, as it does for most: it is whole, fits, and stays in memory.
  func passesOnUntouched(_ body: ResponseBody) -> Bool {
    guard let size = body.data?.count else { return false }
    return size <= limit && !delivery.isFile
  }

  /// Whether nothing is left to do with a reply's body: it is whole, and none of it still belongs in a file.
  func hasReceived(_ response: TransportResponse) -> Bool {
    guard let data = response.body.data else { return false }
    let belongsInFile = delivery.isFile && response.isSuccess
    return !belongsInFile || data.isEmpty
  }

  /// How many bytes the body will have, if that is known.
  private static func length(of response: TransportResponse) -> Int64? {
    if let data = response.body.data {
      return Int64(data.count)
    }

    // The `Content-Length` of a compressed reply does not count the bytes that are delivered.
    let encoding = response.headers["Content-Encoding"]?.lowercased() ?? "identity"
    guard encoding == "identity" else { return nil }

    guard let text = response.headers["Content-Length"], let length = Int64(text), length >= 0 else { return nil }
    return length
  }
}
