import Foundation
import Testing

@testable import RetrieverRuntime

struct ThreadStackTests {
  @Test(arguments: [1, 16])
  func aNewThreadHasMostOfItsStackFree(mebibytes: Int) async {
    let size = mebibytes * ByteSize.mebibyte
    let freeBytes = await withCheckedContinuation { continuation in
      let thread = Thread { continuation.resume(returning: ThreadStack.freeBytes) }
      thread.stackSize = size
      thread.start()
    }

    // The system may reuse a larger stack of a thread that has ended.
    #expect((size / 2...size * 4).contains(freeBytes))
  }

  @Test func aCallLeavesLessFree() {
    #expect(freeBytes(afterCalls: 100) < freeBytes(afterCalls: 0))
  }

  @inline(never)
  private func freeBytes(afterCalls count: Int) -> Int {
    count == 0 ? ThreadStack.freeBytes : max(freeBytes(afterCalls: count - 1), 1)
  }
}
