import Foundation

/// A folder of files that stays within a size, and that several processes can use at once.
///
/// A file appears by being renamed, so readers need no lock. Its modification date records its last use. Only files
/// with the cache's extension are ever counted or evicted.
final class CacheFolder: Sendable {
  private struct StoredFile {
    let name: String
    let size: Int
    let lastUse: Date
  }

  private static let blockSize: Int = 4096
  private static let ownerOnlyPermissions: Int = 0o700

  private let directory: URL
  private let suffix: String
  private let limit: Int
  private let suspensionDelay: SuspensionDelay
  /// Whether the last write failed to get the lock. Its holder may be suspended, so later writes do not wait for it.
  private let isBlocked: Locked<Bool> = .init(false)

  init(directory: URL, fileExtension: String, limit: Int) {
    self.directory = directory
    self.limit = limit
    suffix = "." + fileExtension
    suspensionDelay = SuspensionDelay(forLocksIn: directory)
  }

  /// The least room that an eviction makes. Freeing a tenth of the folder at once keeps listings rare.
  private var minimumEviction: Int { limit / 10 }

  /// Where a file is written before it gets its name. All writers use it, so killed ones leave at most one stray file.
  private var pending: URL { directory.appendingPathComponent("pending", isDirectory: false) }

  /// Reads a file, and marks it as used at `now`.
  func read(_ name: String, at now: Date) -> Data? {
    let file = location(of: name)
    guard let data = try? Data(contentsOf: file) else { return nil }
    try? markUsed(file, at: now)
    return data
  }

  /// Writes a file, evicting others to make room. It is skipped if it can never fit, or if the lock cannot be had.
  ///
  /// - Returns: Whether the file was written.
  func write(_ data: Data, named name: String, at now: Date) throws -> Bool {
    guard Self.sizeOnDisk(data.count) <= limit else {
      remove(name)
      return false
    }

    try FileManager.default.createDirectory(
      at: directory, withIntermediateDirectories: true, attributes: [.posixPermissions: Self.ownerOnlyPermissions])
    return try suspensionDelay.run { try writeUnderLock(data, named: name, at: now) } ?? false
  }

  private func writeUnderLock(_ data: Data, named name: String, at now: Date) throws -> Bool {
    let size = Self.sizeOnDisk(data.count)
    guard let ledger = lockLedger() else { return false }
    defer { ledger.unlock() }

    defer { unlink(pending.path) }

    // The file is counted before it is written. A crash then leaves the total too high, which the next listing corrects.
    let usedByOthers = try makeRoom(for: size, recordedTotal: ledger.total)
    guard ledger.record(usedByOthers + size) else { return false }

    try data.write(to: pending)
    try markUsed(pending, at: now)
    return rename(pending.path, location(of: name).path) == 0
  }

  func remove(_ name: String) {
    unlink(location(of: name).path)
  }

  /// Also removes what a killed writer left, which may have been one of these files.
  func removeAll(withPrefix prefix: String) {
    unlink(pending.path)
    guard let names = try? names() else { return }
    for name in names where name.hasPrefix(prefix) {
      remove(name)
    }
  }

  private func lockLedger() -> CacheLedger? {
    let ledger = CacheLedger(locking: directory.appendingPathComponent("ledger"), waits: !isBlocked.current)
    isBlocked.withLock { $0 = ledger == nil }
    return ledger
  }

  /// Evicts the least recently used files unless `size` is known to fit, and returns the size of what is left.
  private func makeRoom(for size: Int, recordedTotal: Int?) throws -> Int {
    if let recordedTotal, recordedTotal <= limit - size {
      return recordedTotal
    }

    let target = limit - max(size, minimumEviction)
    var newestFirst = try names().compactMap(storedFile).sorted { $0.lastUse > $1.lastUse }
    var total = newestFirst.reduce(0) { $0 + $1.size }
    while total > target, let oldest = newestFirst.popLast() {
      remove(oldest.name)
      total -= oldest.size
    }
    return total
  }

  private func storedFile(named name: String) -> StoredFile? {
    let keys: Set<URLResourceKey> = [.fileSizeKey, .contentModificationDateKey]
    guard let values = try? location(of: name).resourceValues(forKeys: keys) else { return nil }
    return StoredFile(
      name: name, size: Self.sizeOnDisk(values.fileSize ?? 0), lastUse: values.contentModificationDate ?? .distantPast)
  }

  private func markUsed(_ file: URL, at now: Date) throws {
    try FileManager.default.setAttributes([.modificationDate: now], ofItemAtPath: file.path)
  }

  /// The names of the cache's files, without their extension.
  private func names() throws -> [String] {
    try FileManager.default.contentsOfDirectory(atPath: directory.path)
      .filter { $0.hasSuffix(suffix) }
      .map { String($0.dropLast(suffix.count)) }
  }

  private func location(of name: String) -> URL {
    directory.appendingPathComponent(name + suffix, isDirectory: false)
  }

  /// A size rounded up to whole blocks, so that many tiny files cannot take more room than the limit says.
  private static func sizeOnDisk(_ byteCount: Int) -> Int {
    let blockCount = (byteCount + blockSize - 1) / blockSize
    return blockCount * blockSize
  }
}
