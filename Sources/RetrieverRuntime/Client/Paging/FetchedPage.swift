import Foundation

/// One reply of a listing.
package struct FetchedPage<Output: Sendable>: Sendable {
  package let output: Output
  /// Where the listing goes on, or nil if this page is the last.
  package let next: PageBookmark?

  package init(output: Output, next: PageBookmark?) {
    self.output = output
    self.next = next
  }
}

/// Where a page starts, with enough of the way there to notice a server that goes round in circles.
package struct PageBookmark: Sendable {
  fileprivate let position: PagePosition
  fileprivate let earlierPositions: VisitedPositions
  /// A hash of the page before, if the position is counted. It shows when a server ignores the position and sends the
  /// same page again.
  fileprivate let lastBodyHash: Int?
}

extension _ClientCore {
  /// Fetches the page at a bookmark, or with nil the first page.
  package func page<Request: PagedRequest>(
    of request: Request, at bookmark: PageBookmark?, options: CallOptions?
  ) async throws(RetrieverError) -> APIResponse<FetchedPage<Request.Output>> {
    var visited = bookmark?.earlierPositions ?? VisitedPositions()
    if let bookmark {
      guard let longer = visited.adding(bookmark.position) else {
        throw .endlessListing("the server repeated a cursor", in: Request.operation)
      }
      visited = longer
    }

    // The next position is counted from the request, which exists only once the call has encoded it.
    let sent = Locked<TransportRequest?>(nil)

    var plan: CallPlan<FetchedPage<Request.Output>> = plan(request, options: options) { [visited] response in
      let output = try Request._decode(_Reply(response, operation: Request.operation.id))
      let position = try sent.current.flatMap { request in
        try Request._paging.position(
          after: request, at: bookmark?.position, response, itemCount: Request._items(in: output).count)
      }

      // A count always moves on, so only the body shows that the server does not.
      let bodyHash = position?.isCounted == true ? response.body.hashOfAllBytes : nil
      if let bodyHash, bodyHash == bookmark?.lastBodyHash {
        throw RetrieverError.endlessListing("the server repeated a page", in: Request.operation)
      }

      let next = position.map { PageBookmark(position: $0, earlierPositions: visited, lastBodyHash: bodyHash) }
      return FetchedPage(output: output, next: next)
    }
    plan.untyped.encode = { [encode = plan.untyped.encode] baseURL in
      var encoded = try encode(baseURL)
      if let bookmark {
        try Request._paging.move(&encoded, to: bookmark.position)
      }
      sent.withLock { $0 = encoded }
      return encoded
    }
    return try await pipeline.perform(plan)
  }
}

extension ResponseBody {
  /// The hash of `Data` itself covers only the first few bytes.
  fileprivate var hashOfAllBytes: Int {
    var hasher = Hasher()
    data?.withUnsafeBytes { hasher.combine(bytes: $0) }
    return hasher.finalize()
  }
}

extension RetrieverError {
  fileprivate static func endlessListing(_ cause: String, in operation: APIOperation) -> RetrieverError {
    var error = RetrieverError(.decoding, "\(cause), so the listing would never end")
    error.operation = operation.id
    return error
  }
}
