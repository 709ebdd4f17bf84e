import Foundation
import RetrieverRuntime

/// A folder of files that stays within a size, and that several processes can use at once.
///
/// A file appears by being renamed, so readers need no lock. Only files with our extension are ever evicted.
final class CacheFolder: Sendable {
  private static let suffix: String = ".rimg"
  private static let blockSize: Int = 4096

  private let directory: URL
  private let limit: Int
  /// Set while another process sits on the lock, perhaps suspended, so that only one write waits for it.
  private let isBlocked: Locked<Bool> = Locked(false)

  init(directory: URL, limit: Int) {
    self.directory = directory
    self.limit = limit
  }

  /// The modification date records the last use.
  func read(_ name: String, at now: Date) -> Data? {
    let file: URL = location(of: name)
    guard let data = try? Data(contentsOf: file) else { return nil }
    try? FileManager.default.setAttributes([.modificationDate: now], ofItemAtPath: file.path)
    return data
  }

  func write(_ data: Data, named name: String, at now: Date) throws {
    let size: Int = Self.footprint(data.count)
    guard size <= limit else { return remove(name) }
    try FileManager.default.createDirectory(
      at: directory, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
    let ledger: CacheLedger? = CacheLedger(
      locking: directory.appendingPathComponent("ledger"), waits: !isBlocked.current)
    isBlocked.withLock { $0 = ledger == nil }
    guard let ledger else { return }
    defer { ledger.unlock() }

    // One name serves every writer, so killed processes leave at most one stray file.
    let pending: URL = directory.appendingPathComponent("pending")
    defer { unlink(pending.path) }
    var used: Int = ledger.total ?? .max
    // Evicting a tenth more than is needed keeps listings rare.
    if used > limit - size { used = try evict(downTo: limit - max(size, limit / 10)) }
    // Counted first, so that a crash leaves the total too high, which the next listing corrects.
    guard ledger.record(used + size) else { return }
    try data.write(to: pending)
    try FileManager.default.setAttributes([.modificationDate: now], ofItemAtPath: pending.path)
    rename(pending.path, location(of: name).path)
  }

  func remove(_ name: String) {
    unlink(location(of: name).path)
  }

  func removeAll(withPrefix prefix: String) {
    for name in (try? names()) ?? [] where name.hasPrefix(prefix) { remove(name) }
  }

  /// Returns the size of what is left.
  private func evict(downTo target: Int) throws -> Int {
    var files: [(name: String, size: Int, lastUse: Date)] = try names().compactMap { name in
      guard let values = try? location(of: name).resourceValues(forKeys: [.fileSizeKey, .contentModificationDateKey])
      else { return nil }
      return (name, Self.footprint(values.fileSize ?? 0), values.contentModificationDate ?? .distantPast)
    }
    files.sort { $0.lastUse > $1.lastUse }
    var total: Int = files.reduce(0) { $0 + $1.size }
    while total > target, let oldest = files.popLast() {
      remove(oldest.name)
      total -= oldest.size
    }
    return total
  }

  private func names() throws -> [String] {
    try FileManager.default.contentsOfDirectory(atPath: directory.path)
      .filter { $0.hasSuffix(Self.suffix) }.map { String($0.dropLast(Self.suffix.count)) }
  }

  private func location(of name: String) -> URL {
    directory.appendingPathComponent(name + Self.suffix, isDirectory: false)
  }

  /// Whole blocks, so that many tiny files cannot take more room than the limit says.
  private static func footprint(_ size: Int) -> Int { (size + blockSize - 1) / blockSize * blockSize }
}
