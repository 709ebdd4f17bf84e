import Foundation

/// An idempotency key, and the one write that it stands for.
///
/// A server answers a key that it knows with its first reply, so another write under that key would be lost unnoticed.
final class WriteKey: Sendable {
  let text: String
  /// A hash of the first write. The write itself may be large, and is not kept.
  private let owner: Locked<Int?> = .init(nil)

  init(_ text: String) {
    self.text = text
  }

  /// Gives the key to a write, and throws if a different one has it. The request is as its arguments encoded it.
  func claim(for request: TransportRequest) throws {
    guard !request.method.isSafe, !text.isEmpty else { return }

    let write = try Self.hash(of: request)
    let isOwner = owner.withLock { owner in
      owner = owner ?? write
      return owner == write
    }
    guard isOwner else {
      let reason = "the idempotency key was already used for a different write; give each write options with a new key"
      throw RetrieverError(.invalidRequest, reason)
    }
  }

  /// A hash that is the same for every repeat of a write, also at another host.
  private static func hash(of request: TransportRequest) throws -> Int {
    var hasher = Hasher()
    hasher.combine(request.method)
    hasher.combine(request.url.path)
    hasher.combine(request.url.query)

    // A multipart body has a new boundary each time that it is encoded.
    let boundary = request.headers["Content-Type"]?.components(separatedBy: "boundary=").dropFirst().first
    for (name, value) in request.headers {
      hasher.combine(name)
      combine(Data(value.utf8), omitting: boundary, into: &hasher)
    }

    for segment in request.body?.segments ?? [] {
      switch segment {
      case .data(let data): combine(data, omitting: boundary, into: &hasher)
      case .file(let file): try combine(contentsOf: file, into: &hasher)
      }
    }
    return hasher.finalize()
  }

  private static func combine(_ data: Data, omitting boundary: String?, into hasher: inout Hasher) {
    var rest = data
    while let boundary, let found = rest.range(of: Data(boundary.utf8)) {
      rest[..<found.lowerBound].withUnsafeBytes { hasher.combine(bytes: $0) }
      rest = rest[found.upperBound...]
    }
    rest.withUnsafeBytes { hasher.combine(bytes: $0) }
  }

  /// Only the name counts for a pipe or a device, since reading it here would use it up.
  private static func combine(contentsOf file: URL, into hasher: inout Hasher) throws {
    let body = TransportBody(file: file)
    guard body.isReplayable else { return hasher.combine(file) }

    try body.forEachChunk { chunk in
      chunk.withUnsafeBytes { hasher.combine(bytes: $0) }
    }
  }
}
