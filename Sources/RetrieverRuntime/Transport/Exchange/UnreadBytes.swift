import Foundation

/// A queue of bytes that keeps the oldest in memory and the rest on disk.
struct UnreadBytes {
  /// Once memory holds this many bytes, later ones go to disk.
  static let memoryLimit: Int = 2 * ByteSize.mebibyte

  private(set) var count: Int = 0
  private var memory: Data = .init()
  // One file is read while the next is written, so that the disk gets back what an endless stream has used.
  private var fileBeingRead: SpoolFile?
  private var fileBeingWritten: SpoolFile?

  mutating func append(_ data: Data) throws {
    // Bytes must not overtake older ones that are on disk.
    let hasBytesOnDisk = count > memory.count
    if hasBytesOnDisk || memory.count >= Self.memoryLimit {
      try appendToDisk(data)
    } else if memory.isEmpty {
      // This shares the bytes, where appending would copy them.
      memory = data
    } else {
      memory.append(data)
    }
    count += data.count
  }

  /// Removes and returns the oldest bytes, or nil when there are none.
  mutating func take() throws -> Data? {
    guard count > 0 else { return nil }
    let chunk = memory.isEmpty ? try takeFromDisk() : exchange(&memory, with: Data())
    count -= chunk.count
    return chunk
  }

  private mutating func appendToDisk(_ data: Data) throws {
    if fileBeingWritten == nil {
      fileBeingWritten = try SpoolFile()
    }
    try fileBeingWritten?.append(data)
  }

  private mutating func takeFromDisk() throws -> Data {
    if fileBeingRead == nil {
      fileBeingRead = fileBeingWritten.take()
    }
    guard let file = fileBeingRead else { return Data() }

    let chunk = try file.read()
    if file.unreadCount == 0 {
      fileBeingRead = nil
    }
    return chunk
  }
}
