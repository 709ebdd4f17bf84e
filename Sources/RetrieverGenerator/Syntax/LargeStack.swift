import Foundation

/// Runs `work` where it may recurse deeply, and waits for it. Secondary threads get only 512 KB on Apple platforms.
package func onLargeStack<T>(_ work: () -> T) -> T {
  // Only the pages that get used cost memory.
  let stackSize = 256 * Limits.bytesPerMegabyte

  var results: [T] = []
  onThread(stackSize: stackSize) { results.append(work()) }
  return results[0]
}

/// Runs `work` on a new thread, and waits for it.
func onThread(stackSize: Int, _ work: () -> Void) {
  withoutActuallyEscaping(work) { work in
    nonisolated(unsafe) var pending: (() -> Void)? = work
    let finished = DispatchSemaphore(value: 0)
    let thread = Thread {
      pending?()
      // The closure must be gone before the caller resumes, or it counts as having escaped.
      pending = nil
      finished.signal()
    }

    thread.stackSize = stackSize
    thread.start()
    finished.wait()
  }
}
