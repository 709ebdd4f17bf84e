import Foundation
import RetrieverRuntime

/// An entry of a HAR file as a call that can be replayed.
struct ReplayableCall: Sendable {
  private static let notModified: Int = 304
  private static let redirectStatuses: Set<Int> = [301, 302, 303, 307, 308]
  /// Headers about the bytes as they travelled. A HAR file has the body decompressed, and perhaps changed.
  private static let framingHeaders: [String] = [
    "Connection", "Content-Encoding", "Content-Length", "Transfer-Encoding",
  ]

  let entry: ArchiveEntry
  var arguments: CallArguments
  /// The entry at the end of its redirects, or else the same one.
  let finalEntry: ArchiveEntry

  /// Whether the recorder wrote it for an operation of this API.
  var isOwn: Bool { entry.operation != nil && entry.operation == arguments.operation }

  /// The entries as calls. One that a redirect led to is part of the call that was redirected.
  static func calls(in entries: [ArchiveEntry], router: Router) throws -> [ReplayableCall] {
    var remaining = entries[...]
    var calls: [ReplayableCall] = []
    while let entry = remaining.popFirst() {
      var last = entry
      while let target = redirectTarget(of: last), let index = index(of: target, in: remaining) {
        last = remaining.remove(at: index)
      }
      let arguments = try CallArguments(entry.transportRequest, router: router)
      calls.append(ReplayableCall(entry: entry, arguments: arguments, finalEntry: last))
    }
    return calls
  }

  /// A browser may send a preflight request to the target first.
  private static func index(of target: URL, in entries: ArraySlice<ArchiveEntry>) -> Int? {
    entries.firstIndex { $0.url == target && $0.method != .options }
  }

  /// Retriever's own entries are whole calls, whose redirects have been followed or were not to be.
  private static func redirectTarget(of entry: ArchiveEntry) -> URL? {
    guard entry.operation == nil, let status = entry.status, redirectStatuses.contains(status) else { return nil }
    return entry.reply.headers["Location"].flatMap { URL(received: $0, relativeTo: entry.url)?.absoluteURL }
  }

  /// Whether it is unlikely to be what a test wants: a request that a browser gave up, or a 304 with no body.
  func isLastResort(for wire: TransportRequest) -> Bool {
    let wasGivenUp = finalEntry.status == nil && finalEntry.failure == nil
    return wasGivenUp || (isUnaskedNotModified(finalEntry, for: wire) && finalEntry.reply.body?.isEmpty != false)
  }

  func outcome(for received: ReceivedCall) throws -> MockOutcome {
    let wire = received.wire
    let source = wire.followsRedirects ? finalEntry : entry
    guard var status = source.status else {
      return source.failure == RetrieverError.Kind.timeout.description ? .silence : .noConnection
    }
    let needsNoBody = wire.method == .head || (status == Self.notModified && !isUnaskedNotModified(source, for: wire))
    guard let body = needsNoBody ? Data() : source.reply.body else {
      throw MockError(
        "Entry \(source.number) of the recording, a call of \(arguments.function), does not have the reply's body, "
          + "or has one that cannot be read. Export the traffic with content.")
    }

    // A browser writes its cached body into the entry of a 304.
    if isUnaskedNotModified(source, for: wire), !body.isEmpty {
      status = 200
    }
    var response = TransportResponse(status: status, headers: source.reply.headers, body: ResponseBody(body))
    for name in Self.framingHeaders {
      response.headers[name] = nil
    }

    response = try NextLink(received: received).pointingAtMock(response)
    if source.failure != nil {
      response.body = .dropping(after: response.body.data)
    }
    return .response(response)
  }

  private func isUnaskedNotModified(_ entry: ArchiveEntry, for wire: TransportRequest) -> Bool {
    let isConditional = wire.headers["If-None-Match"] != nil || wire.headers["If-Modified-Since"] != nil
    return entry.status == Self.notModified && !isConditional
  }
}
