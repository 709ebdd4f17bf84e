import Foundation

/// The replies that are still being read after their calls returned.
final class OpenStreams: Sendable {
  /// Lets a closure read on through a body.
  ///
  /// An iterator over arriving bytes only refers to their source, so all of its copies share one position.
  private struct Reader: @unchecked Sendable {
    let chunks: ResponseBody.AsyncIterator

    func next() async throws -> Data? {
      var copy = chunks
      return try await copy.next()
    }
  }

  private let closers: Locked<[CallContext.ID: @Sendable () -> Void]> = .init([:])

  /// Records a body as open, and returns one with the same bytes.
  ///
  /// After `closeAll`, reading that one fails as `cancelled`, so that a cut stream cannot pass for a complete one.
  func track(_ body: ResponseBody, id: CallContext.ID) -> ResponseBody {
    let reader = Reader(chunks: body.makeAsyncIterator())
    let isCut = Locked(false)
    closers.withLock { closers in
      closers[id] = {
        isCut.withLock { $0 = true }
        body.close()
      }
    }

    return ResponseBody {
      guard !isCut.current else { throw RetrieverError.cancelled }
      do {
        let chunk = try await reader.next()
        guard !isCut.current else { throw RetrieverError.cancelled }
        return chunk
      } catch {
        throw isCut.current ? RetrieverError.cancelled : error
      }
    } close: {
      self.closers.withLock { $0[id] = nil }
      body.close()
    }
  }

  func closeAll() {
    for close in closers.current.values {
      close()
    }
  }
}
