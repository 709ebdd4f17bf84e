import Testing

@testable import RetrieverRuntime

struct OpenReadsTests {
  @Test func aReadWithdrawsOnlyTheEarlierOnesOfItsKeyEvenOnceItHasEnded() {
    var reads = OpenReads()
    let earlier = reads.begin("dogs")
    let other = reads.begin("cats")
    let finishing = reads.begin("dogs")
    let later = reads.begin("dogs")

    reads.withdraw(before: finishing)
    #expect([earlier, other, finishing, later].map(reads.isValid) == [false, true, true, true])

    reads.end(finishing)
    reads.end(later)
    #expect(!reads.isValid(earlier))
  }

  @Test func aResetWithdrawsAllReadsAndTheirEndsDisturbNoNewOne() {
    var reads = OpenReads()
    let before = reads.begin("dogs")
    reads.withdrawAll()
    let after = reads.begin("dogs")
    #expect([before, after].map(reads.isValid) == [false, true])

    reads.end(before)
    #expect(reads.isValid(after))
  }
}
