import Foundation

/// A queue of bytes that keeps the oldest in memory and the rest on disk.
struct UnreadBytes {
  static let memoryLimit: Int = 2 << 20

  private(set) var count: Int = 0
  private var memory: Data = Data()
  /// One file is read while the next is written, so that the disk gets back what an endless stream has used.
  private var reading: SpoolFile?
  private var writing: SpoolFile?

  mutating func append(_ data: Data) throws {
    if count > memory.count || memory.count >= Self.memoryLimit {
      if writing == nil { writing = try SpoolFile() }
      try writing?.append(data)
    } else if memory.isEmpty {
      memory = data
    } else {
      memory.append(data)
    }
    count += data.count
  }

  /// The oldest bytes, or nil when there are none.
  mutating func take() throws -> Data? {
    guard count > 0 else { return nil }
    var chunk: Data = Data()
    swap(&chunk, &memory)
    if chunk.isEmpty, let file = reading ?? writing.take() {
      reading = file
      chunk = try file.read()
      if file.unreadCount == 0 { reading = nil }
    }
    count -= chunk.count
    return chunk
  }
}

/// A temporary file with no name, so that it cannot outlast the process.
private final class SpoolFile {
  private let descriptor: Int32
  private var writeOffset: Int = 0
  private var readOffset: Int = 0

  init() throws {
    let path: String = URL.uniqueFile().path
    descriptor = open(path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0o600)
    guard descriptor >= 0 else { throw Self.failure() }
    unlink(path)
  }

  deinit { if descriptor >= 0 { close(descriptor) } }

  var unreadCount: Int { writeOffset - readOffset }

  /// Adds all of `data` or none of it.
  func append(_ data: Data) throws {
    var rest: Data = data
    while !rest.isEmpty {
      let offset: off_t = off_t(writeOffset + data.count - rest.count)
      let written: Int = rest.withUnsafeBytes { pwrite(descriptor, $0.baseAddress, $0.count, offset) }
      guard written > 0 else { throw Self.failure() }
      rest = rest.dropFirst(written)
    }
    writeOffset += data.count
  }

  func read() throws -> Data {
    var chunk: Data = Data(count: min(unreadCount, 256 << 10))
    let count: Int = chunk.withUnsafeMutableBytes { pread(descriptor, $0.baseAddress, $0.count, off_t(readOffset)) }
    guard count > 0 else { throw Self.failure() }
    readOffset += count
    return chunk.prefix(count)
  }

  private static func failure() -> RetrieverError {
    .lastSystemError("the unread part of the reply cannot be kept in a temporary file")
  }
}
