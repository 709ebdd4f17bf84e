import Foundation

/// A value that threads share. `Mutex` would need iOS 18.
package final class Locked<Value>: @unchecked Sendable {
  private let lock: NSLock = NSLock()
  private var value: Value

  package init(_ value: Value) {
    self.value = value
  }

  @discardableResult
  package func withLock<Result, Failure>(_ body: (inout Value) throws(Failure) -> Result) throws(Failure) -> Result {
    lock.lock()
    defer { lock.unlock() }
    return try body(&value)
  }

  package var current: Value { withLock { $0 } }
}
