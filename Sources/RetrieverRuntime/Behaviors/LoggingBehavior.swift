import Foundation

/// Writes an entry for each attempt, for its reply, and for a call that fails, with credentials redacted.
///
/// List it last, to see requests as they go out.
public struct LoggingBehavior: RequestBehavior {
  /// What an entry holds beyond the method, URL, status, size and time.
  public struct Details: OptionSet, Sendable {
    public let rawValue: Int

    public init(rawValue: Int) {
      self.rawValue = rawValue
    }

    /// The headers of requests and replies.
    public static let headers: Details = Details(rawValue: 1 << 0)
    /// Each request as a `curl` command, which has the body only with `unredactedBodies`.
    public static let curl: Details = Details(rawValue: 1 << 1)
    /// The first 4 KB of each body as it is, with any password or token that it holds.
    public static let unredactedBodies: Details = Details(rawValue: 1 << 2)
  }

  private let details: Details
  private let write: @Sendable (String) -> Void

  /// By default, entries have no details and are printed. `write` may run on several threads at once.
  public init(_ details: Details = [], write: @escaping @Sendable (String) -> Void = { print($0) }) {
    self.details = details
    self.write = write
  }

  public func intercept(_ request: TransportRequest, call: CallContext, next: @escaping Next) async throws
    -> TransportResponse
  {
    var entry: [String] = ["--> \(label(call)) \(request)"] + lines(request.headers, request.body?.data, of: request)
    if details.contains(.curl) { entry.append(request.curlCommand(includesBody: details.contains(.unredactedBodies))) }
    write(entry.joined(separator: "\n    "))
    let start: Date = call.clock.now
    var elapsed: String { String(format: "%.0f ms", call.clock.now.timeIntervalSince(start) * 1000) }
    do {
      let response: TransportResponse = try await next(request)
      let body: Data? = call.isStreaming && response.isSuccess ? nil : response.body.data
      let size: String = body.map { "\($0.count) bytes" } ?? "streamed"
      entry = ["<-- \(label(call)) \(response.status) (\(size), \(elapsed))"]
      write((entry + lines(response.headers, body, of: request)).joined(separator: "\n    "))
      return response
    } catch {
      write("<-- \(label(call)) \(RetrieverError(wrapping: error).kind) (\(elapsed))")
      throw error
    }
  }

  public func afterFailure(_ error: RetrieverError, call: CallContext) {
    write("<-- \(call.id) \(error)")
  }

  private func label(_ call: CallContext) -> String { "\(call.id) \(call.operation.id)" }

  private func lines(_ headers: HTTPHeaders, _ body: Data?, of request: TransportRequest) -> [String] {
    var lines: [String] = details.contains(.headers) ? request.redacting(headers).map { "\($0.name): \($0.value)" } : []
    if details.contains(.unredactedBodies), let body, !body.isEmpty {
      lines.append(String(decoding: body.prefix(4096), as: UTF8.self) + (body.count > 4096 ? "..." : ""))
    }
    return lines
  }
}
