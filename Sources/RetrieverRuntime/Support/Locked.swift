import Foundation

/// A value that threads share, behind a lock. It stands in for `Mutex`, which needs iOS 18.
package final class Locked<Value>: @unchecked Sendable {
  private let lock: NSLock = .init()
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

  /// A copy of the value as it is now.
  package var current: Value { withLock { $0 } }
}
