import Foundation

private let largeStackName: String = "Retriever JSON"
private let largeStackSize: Int = 64 * ByteSize.mebibyte

/// Runs deeply recursive work on a thread with a 64 MB stack, and waits for it.
package func onLargeStack<Value>(_ work: @escaping () -> Value) -> Value {
  let isOnLargeStack = Thread.current.name == largeStackName
  if isOnLargeStack {
    return work()
  }

  let job = LargeStackJob(work)
  let thread = Thread { job.run() }
  thread.name = largeStackName
  thread.stackSize = largeStackSize
  thread.start()
  return job.wait()
}

/// Carries work to another thread and its result back. The caller waits meanwhile, so neither need be `Sendable`.
private final class LargeStackJob<Value>: @unchecked Sendable {
  private let work: () -> Value
  private let condition: NSCondition = .init()
  private var result: Value?

  init(_ work: @escaping () -> Value) {
    self.work = work
  }

  func run() {
    let value = work()
    condition.lock()
    result = value
    condition.signal()
    condition.unlock()
  }

  func wait() -> Value {
    condition.lock()
    defer { condition.unlock() }
    while true {
      if let result {
        return result
      }
      condition.wait()
    }
  }
}
