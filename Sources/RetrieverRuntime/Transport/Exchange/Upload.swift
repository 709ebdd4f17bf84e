import Foundation

/// A request's body in one of the two forms that can be sent with a `Content-Length`.
final class Upload: Sendable {
  let source: TransportBody.Segment
  let length: Int64
  private let staged: TemporaryFile?

  private init(_ source: TransportBody.Segment, length: Int64, staged: TemporaryFile? = nil) {
    self.source = source
    self.length = length
    self.staged = staged
  }

  /// Nil when there is nothing to send. Anything but bytes or one plain file is first copied into a temporary file.
  static func prepare(_ body: TransportBody?) async throws -> Upload? {
    guard let body else { return nil }
    let upload: Upload
    if let data = body.data {
      upload = Upload(.data(data), length: Int64(data.count))
    } else if body.segments.count == 1, case .file(let file) = body.segments[0], let plain = try plainFile(file) {
      upload = plain
    } else {
      upload = try await stage(body)
    }
    return upload.length > 0 ? upload : nil
  }

  private static func plainFile(_ link: URL) throws -> Upload? {
    let file: URL = link.resolvingSymlinksInPath()
    guard link.isFileURL, FileManager.default.isReadableFile(atPath: file.path) else {
      throw RetrieverError.unreadable(link)
    }
    let attributes: [FileAttributeKey: Any]? = try? FileManager.default.attributesOfItem(atPath: file.path)
    // Files that the kernel makes up as they are read claim to be empty.
    guard attributes?[.type] as? FileAttributeType == .typeRegular,
      let size = (attributes?[.size] as? NSNumber)?.int64Value, size > 0
    else { return nil }
    return Upload(.file(file), length: size)
  }

  /// Copies on a dispatch queue, since a large file or a pipe would hold up a thread of the cooperative pool.
  private static func stage(_ body: TransportBody) async throws -> Upload {
    let results: AsyncThrowingStream<Upload, any Error> = AsyncThrowingStream { continuation in
      let isAbandoned: Locked<Bool> = Locked(false)
      continuation.onTermination = { _ in isAbandoned.withLock { $0 = true } }
      DispatchQueue.global().async {
        continuation.yield(with: Result { try copy(body, isAbandoned: isAbandoned) })
      }
    }
    for try await upload in results { return upload }
    throw RetrieverError.cancelled
  }

  private static func copy(_ body: TransportBody, isAbandoned: Locked<Bool>) throws -> Upload {
    let file: TemporaryFile = try TemporaryFile(at: .uniqueFile(), permissions: 0o600)
    var length: Int64 = 0
    try body.forEachChunk { chunk in
      if isAbandoned.current { throw RetrieverError.cancelled }
      try file.append(chunk)
      length += Int64(chunk.count)
    }
    return Upload(.file(file.url), length: length, staged: file)
  }
}
