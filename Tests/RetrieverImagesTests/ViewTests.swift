import Foundation
import RetrieverRuntime
import RetrieverTesting
import SeededRandom
import Testing

@testable import RetrieverImages

@MainActor @Suite(.timeLimit(.minutes(3))) struct ViewTests {
  let host = ImageHost(holding: true)
  let outcomes = Outcomes()
  let view = MockImageView()
  let placeholder = TestImage.image(width: 999)

  private var shown: [Int?] { view.history.map(width) }

  private func set(_ width: Int?, with client: ImageClient) {
    client.setImage(on: view, from: width.map { imageURL($0) }, placeholder: placeholder) { outcomes.record($0) }
  }

  @Test func thePlaceholderGivesWayToTheImageAndAMemoryHitShowsNone() async throws {
    let client = ImageClient.testing(host)
    set(7, with: client)
    #expect(shown == [999])

    host.releaseAll()
    try await outcomes.wait(for: 1)
    #expect(!ViewLoads.isLoading(view))

    set(7, with: client)
    #expect(shown == [999, 7, 7])
    #expect(outcomes.summaries == ["7", "7"])
  }

  @Test func aFailureLeavesThePlaceholderAndIsReported() async throws {
    set(7, with: .testing(ScriptedTransport().respond(status: 404)))
    try await outcomes.wait(for: 1)
    #expect(shown == [999])
    #expect(outcomes.summaries == ["notFound"])
    #expect(!ViewLoads.isLoading(view))
  }

  @Test(arguments: [8, nil]) func reuseCancelsTheEarlierDownloadEvenOfAnotherClient(next: Int?) async throws {
    set(7, with: .testing(host))
    try await host.waitForRequests(1)
    set(next, with: .testing(ImageHost()))
    try await host.state.wait { $0.cancelled == [7] }
    try await outcomes.wait(for: next == nil ? 1 : 2)
    #expect(outcomes.summaries.first == "cancelled")
    #expect(width(of: view.image) == next ?? 999)
  }

  @Test func aResultThatIsAlreadyQueuedIsNotShownAfterReuse() async throws {
    let client = ImageClient.testing(host)
    set(7, with: client)
    // Waiters are answered in order, so this one's signal means that the view's result is on the main queue.
    let answered = DispatchSemaphore(value: 0)
    client.downloadImage(from: imageURL(7)) { _ in answered.signal() }
    host.releaseAll()
    // A semaphore cannot be waited on directly in an async function.
    let blockMainQueue = { answered.wait() }
    blockMainQueue()
    set(nil, with: client)
    try await outcomes.wait(for: 1)
    #expect(shown == [999, 999])
    #expect(outcomes.summaries == ["cancelled"])
  }

  @Test func settingTheSameURLAgainKeepsItsDownload() async throws {
    let client = ImageClient.testing(host)
    set(7, with: client)
    try await host.waitForRequests(1)
    set(7, with: client)
    host.releaseAll()
    try await outcomes.wait(for: 2)
    #expect(width(of: view.image) == 7)
    #expect(host.widths == [7])
  }

  @Test func aLoadDoesNotKeepItsViewAlive() async throws {
    var owned: MockImageView? = MockImageView()
    let isAlive = { [weak owned] in owned != nil }
    ImageClient.testing(host).setImage(on: try #require(owned), from: imageURL(7)) { outcomes.record($0) }
    owned = nil
    #expect(!isAlive())

    host.releaseAll()
    try await outcomes.wait(for: 1)
  }

  @Test func tenThousandRandomReassignmentsLeaveEveryViewRight() async throws {
    @MainActor final class CheckedView: ImageDisplaying {
      var wanted: Int?
      var shown: Int?

      func displayImage(_ image: PlatformImage?) {
        shown = width(of: image)
        if let shown, shown != wanted {
          Issue.record("showed \(shown) in place of \(wanted ?? 0)")
        }
      }
    }

    let imageWidths = 1...40
    var random = SplitMix64(seed: 6)
    // Memory holds a few of the images, and a changing half of the replies is held back, so they come in any order.
    let client = ImageClient.testing(host, ImageSettings(memoryLimit: 1000, directory: nil))
    let views = (0..<20).map { _ in CheckedView() }
    var unfinished = 0

    for step in 0..<10_000 {
      if step.isMultiple(of: 25) {
        let released = Set(imageWidths.filter { _ in Bool.random(using: &random) })
        host.state.update { $0.released = released }
      }
      let view = views[Int.random(in: views.indices, using: &random)]
      let wantsNoImage = Int.random(in: 0..<10, using: &random) == 0
      view.wanted = wantsNoImage ? nil : Int.random(in: imageWidths, using: &random)
      if view.wanted != nil {
        unfinished += 1
      }
      client.setImage(on: view, from: view.wanted.map { imageURL($0) }) { _ in unfinished -= 1 }
      if Bool.random(using: &random) {
        await Task.yield()
      }
    }

    host.releaseAll()
    try await until { unfinished == 0 }
    #expect(views.map(\.shown) == views.map(\.wanted))
    #expect(!views.contains { ViewLoads.isLoading($0) })
  }

  @Test func theMockRecordsEachViewURLAndPlaceholder() async throws {
    let mock = MockImageService()
    mock.returns(TestImage.image(width: 7), for: imageURL(7))
    mock.setImage(on: view, from: imageURL(7), placeholder: placeholder)
    mock.setImage(on: view, from: imageURL(8)) { outcomes.record($0) }
    mock.fails(.timeout)
    mock.downloadImage(from: imageURL(8), completion: outcomes.record)
    mock.prefetch(urls: [imageURL(1), imageURL(2)])
    mock.stopPrefetching(urls: [imageURL(1)])
    #expect(try await mock.downloadImage(from: imageURL(7)).width == 7)
    #expect(mock.setImageCalls.map(\.url) == [imageURL(7), imageURL(8)])
    #expect(mock.setImageCalls[0].view === view)
    #expect(mock.setImageCalls[0].placeholder == placeholder)
    #expect(shown == [999, 7, nil])
    #expect(outcomes.summaries == ["notFound", "timeout"])
    #expect(mock.downloads == [imageRequest(8), imageRequest(7)])
    #expect(mock.prefetching == [imageRequest(2)])
  }
}
