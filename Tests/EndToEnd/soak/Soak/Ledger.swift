import Foundation

/// What happened to each call. It is allocated in full at the start, so that it does not count as growth.
final class Ledger: @unchecked Sendable {
  struct Entry {
    var attempts: Int = 0
    var completions: Int = 0
    var lostConnection: Bool = false
  }

  private let lock: NSLock = NSLock()
  private var entries: [Entry]
  private var counts: [String: Int] = [:]

  init(calls: Int) { entries = Array(repeating: Entry(), count: calls) }

  var tally: [String: Int] { lock.withLock { counts } }

  func count(_ event: String) { lock.withLock { counts[event, default: 0] += 1 } }

  func update<Value>(_ call: Int, _ change: (inout Entry) -> Value) -> Value {
    lock.withLock { change(&entries[call]) }
  }
}

/// A number below 1,000 that looks random, and is the same on every run.
func draw(_ call: Int, _ purpose: Int) -> Int {
  var mixed: UInt64 = UInt64(call) &* 64 &+ UInt64(purpose)
  for _ in 0..<3 { mixed = (mixed ^ (mixed >> 31)) &* 0x9E37_79B9_7F4A_7C15 }
  return Int((mixed >> 32) % 1000)
}
