import Foundation

/// What happened to each call. It is allocated in full at the start, so that it does not count as growth.
final class Ledger: @unchecked Sendable {
  struct Entry {
    var attempts: Int = 0
    var completions: Int = 0
    /// How often the server has carried out the call's write.
    var writes: Int = 0
  }

  private let lock = NSLock()
  private var entries: [Entry]
  private var counts: [String: Int] = [:]

  init(calls: Int) {
    entries = Array(repeating: Entry(), count: calls)
  }

  var tally: [String: Int] { lock.withLock { counts } }

  func count(_ event: String) { lock.withLock { counts[event, default: 0] += 1 } }

  func update<Value>(_ call: Int, _ change: (inout Entry) -> Value) -> Value {
    lock.withLock { change(&entries[call]) }
  }
}
