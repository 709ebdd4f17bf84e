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
    public static let headers: Details = .init(rawValue: 1 << 0)
    /// Each request as a `curl` command, which has the body only with `unredactedBodies`.
    public static let curl: Details = .init(rawValue: 1 << 1)
    /// The first 4 KB of each body as it is, with any password or token that it holds.
    public static let unredactedBodies: Details = .init(rawValue: 1 << 2)
  }

  /// The most bytes of a body to show.
  private static let bodyLimit: Int = 4096
  private static let millisecondsPerSecond: Double = 1000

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
    logRequest(request, call: call)
    let start = call.clock.now
    do {
      let response = try await next(request)
      logReply(response, to: request, call: call, start: start)
      return response
    } catch {
      let kind = RetrieverError(wrapping: error).kind
      write("<-- \(label(call)) \(kind) (\(elapsed(since: start, call: call)))")
      throw error
    }
  }

  public func afterFailure(_ error: RetrieverError, call: CallContext) {
    write("<-- \(call.id) \(error)")
  }

  private func logRequest(_ request: TransportRequest, call: CallContext) {
    var lines = detailLines(headers: request.headers, body: request.body?.data, secretsOf: request)
    if details.contains(.curl) {
      lines.append(request.curlCommand(includesBody: details.contains(.unredactedBodies)))
    }
    writeEntry("--> \(label(call)) \(request)", lines: lines)
  }

  private func logReply(_ response: TransportResponse, to request: TransportRequest, call: CallContext, start: Date) {
    let isStreamed = call.isStreaming && response.isSuccess
    let body = isStreamed ? nil : response.body.data
    let size = body.map { "\($0.count) bytes" } ?? "streamed"

    let heading = "<-- \(label(call)) \(response.status) (\(size), \(elapsed(since: start, call: call)))"
    writeEntry(heading, lines: detailLines(headers: response.headers, body: body, secretsOf: request))
  }

  /// Writes a heading with indented lines under it. They go as one piece, so that entries cannot interleave.
  private func writeEntry(_ heading: String, lines: [String]) {
    write(([heading] + lines).joined(separator: "\n    "))
  }

  private func label(_ call: CallContext) -> String { "\(call.id) \(call.operation.id)" }

  private func elapsed(since start: Date, call: CallContext) -> String {
    String(format: "%.0f ms", call.clock.now.timeIntervalSince(start) * Self.millisecondsPerSecond)
  }

  /// The lines for the headers and the body of a request or a reply, as far as `details` asks for them.
  private func detailLines(headers: HTTPHeaders, body: Data?, secretsOf request: TransportRequest) -> [String] {
    var lines: [String] = []
    if details.contains(.headers) {
      lines += request.redacting(headers).map { "\($0.name): \($0.value)" }
    }
    if details.contains(.unredactedBodies), let body, !body.isEmpty {
      let text = String(decoding: body.prefix(Self.bodyLimit), as: UTF8.self)
      lines.append(body.count > Self.bodyLimit ? text + "..." : text)
    }
    return lines
  }
}
