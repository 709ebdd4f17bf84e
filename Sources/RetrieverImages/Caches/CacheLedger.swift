import Foundation

/// The file that writers lock, which holds the folder's size so that a write need not list the folder.
///
/// The system drops the lock when its holder dies.
struct CacheLedger {
  private let descriptor: Int32

  /// Nil if the lock cannot be had, at once or with `waits` within about two seconds.
  init?(locking file: URL, waits: Bool) {
    descriptor = open(file.path, O_RDWR | O_CREAT | O_CLOEXEC, 0o600)
    guard descriptor >= 0 else { return nil }
    var attemptsLeft: Int = waits ? 1000 : 0
    while flock(descriptor, LOCK_EX | LOCK_NB) != 0 {
      guard errno == EWOULDBLOCK, attemptsLeft > 0 else {
        close(descriptor)
        return nil
      }
      attemptsLeft -= 1
      usleep(2000)
    }
  }

  /// Nil if the file is new or damaged.
  var total: Int? {
    var bytes: [UInt8] = Array(repeating: 0, count: 16)
    guard pread(descriptor, &bytes, 16, 0) == 16 else { return nil }
    var reader: ByteReader = ByteReader(bytes, of: "ledger")
    guard let total = try? reader.bigEndian(8), bytes == Self.encode(total) else { return nil }
    return total
  }

  /// Returns whether the total was written.
  func record(_ total: Int) -> Bool {
    pwrite(descriptor, Self.encode(total), 16, 0) == 16
  }

  /// Closing alone would leave the lock with any child process that is just being started.
  func unlock() {
    flock(descriptor, LOCK_UN)
    close(descriptor)
  }

  private static func encode(_ total: Int) -> [UInt8] {
    var bytes: [UInt8] = []
    bytes.append(bigEndian: Int64(total))
    bytes.append(bigEndian: ~Int64(total))
    return bytes
  }
}
