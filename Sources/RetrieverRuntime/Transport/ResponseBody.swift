import Foundation

/// The bytes of a reply, either whole or still arriving. One that is still arriving can be read once.
public struct ResponseBody: AsyncSequence, Sendable {
  public typealias Element = Data

  /// The bytes, when they have all arrived.
  public let data: Data?
  private let source: Source?

  public init(_ data: Data) {
    self.data = data
    source = nil
  }

  /// A body that arrives in chunks.
  ///
  /// - Parameters:
  ///   - next: Waits for the next chunk, and returns nil at the end.
  ///   - close: Runs once, when the reader stops or the body is released. It must end any wait in `next`.
  public init(next: @escaping @Sendable () async throws -> Data?, close: @escaping @Sendable () -> Void = {}) {
    data = nil
    source = Source(next: next, close: close)
  }

  /// Reads to the end, and fails as `decoding` past `limit` bytes.
  public func collect(upTo limit: Int) async throws -> Data {
    if let data, data.count <= limit { return data }
    var whole: Data = Data()
    for try await chunk in self {
      guard chunk.count <= limit - whole.count else {
        throw RetrieverError(.decoding, "the reply is larger than the limit of \(limit) bytes")
      }
      if whole.isEmpty { whole = chunk } else { whole.append(chunk) }
    }
    return whole
  }

  /// Gives up on the bytes that have not arrived.
  package func close() { source?.close() }

  public func makeAsyncIterator() -> AsyncIterator {
    AsyncIterator(pending: data, reading: source.map(Reading.init))
  }

  public struct AsyncIterator: AsyncIteratorProtocol {
    fileprivate var pending: Data?
    fileprivate let reading: Reading?

    public mutating func next() async throws -> Data? {
      if let reading { return try await reading.source.next() }
      defer { pending = nil }
      return pending?.isEmpty == false ? pending : nil
    }
  }

  fileprivate final class Source: Sendable {
    let next: @Sendable () async throws -> Data?
    private let pendingClose: Locked<(@Sendable () -> Void)?>

    init(next: @escaping @Sendable () async throws -> Data?, close: @escaping @Sendable () -> Void) {
      self.next = next
      pendingClose = Locked(close)
    }

    deinit { close() }

    func close() { pendingClose.withLock { $0.take() }?() }
  }

  /// Lives as long as the iterator, so that leaving a loop closes the connection even if the body is kept.
  fileprivate final class Reading {
    let source: Source

    init(source: Source) { self.source = source }

    deinit { source.close() }
  }
}
