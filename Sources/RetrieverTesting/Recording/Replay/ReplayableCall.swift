import Foundation
import RetrieverRuntime

/// An entry of a HAR file as a call that can be replayed.
struct ReplayableCall: Sendable {
  private static let noContent: Int = 204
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
    try RedirectChain.chains(in: Revalidations.completing(entries)).map { chain in
      let arguments = try CallArguments(chain.first.transportRequest, router: router)
      return ReplayableCall(entry: chain.first, arguments: arguments, finalEntry: chain.last)
    }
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
    let isAskedNotModified = status == Revalidations.notModified && !isUnaskedNotModified(source, for: wire)
    let needsNoBody = wire.method == .head || status == Self.noContent || isAskedNotModified
    guard let body = needsNoBody ? Data() : source.reply.body else {
      throw MockError(
        "Entry \(source.number) of the recording, a call of \(arguments.function), does not have the reply's body, "
          + "or has one that cannot be read. Export the traffic with content.")
    }

    // A client that has nothing cached needs the reply that the 304 confirmed.
    if isUnaskedNotModified(source, for: wire), !body.isEmpty {
      status = Revalidations.ok
    }
    var response = TransportResponse(status: status, headers: source.reply.headers, body: ResponseBody(body))
    // The reply to a HEAD describes a body that is not sent, so its headers still hold.
    for name in Self.framingHeaders where wire.method != .head {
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
    return entry.status == Revalidations.notModified && !isConditional
  }
}
