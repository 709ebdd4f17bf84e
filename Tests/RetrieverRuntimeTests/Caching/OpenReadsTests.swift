import Testing

@testable import RetrieverRuntime

struct OpenReadsTests {
  @Test func aReadWithdrawsOnlyTheEarlierOnesOfItsKeyEvenOnceItHasEnded() {
    var reads = OpenReads()
    let earlier = reads.begin(ReplyKey("dogs"))
    let other = reads.begin(ReplyKey("cats"))
    let finishing = reads.begin(ReplyKey("dogs"))
    let later = reads.begin(ReplyKey("dogs"))

    reads.withdraw(before: finishing)
    #expect([earlier, other, finishing, later].map(reads.isValid) == [false, true, true, true])

    reads.end(finishing)
    reads.end(later)
    #expect(!reads.isValid(earlier))
  }

  @Test func aResetWithdrawsAllReadsAndTheirEndsDisturbNoNewOne() {
    var reads = OpenReads()
    let before = reads.begin(ReplyKey("dogs"))
    reads.withdrawAll()
    let after = reads.begin(ReplyKey("dogs"))
    #expect([before, after].map(reads.isValid) == [false, true])

    reads.end(before)
    #expect(reads.isValid(after))
  }
}
