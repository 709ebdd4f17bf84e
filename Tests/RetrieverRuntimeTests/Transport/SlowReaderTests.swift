import Foundation
import RetrieverTesting
import Testing

@testable import RetrieverRuntime

@Suite(.overEachTransport) struct SlowReaderTests {
  @Test func pastTheLimitTheReaderGetsWhatWasHeldAndThenAnError() async throws {
    let piece: Data = Wire.pattern(count: 251 * 400)
    let stopped: Wire.Signal = Wire.Signal()
    let peer: Wire.Peer = try Wire.Peer { _ in
      .response(TransportResponse(status: 200, body: ResponseBody(next: { piece }, close: { stopped.fire() })))
    }
    defer { peer.server.stop() }
    var request: TransportRequest = try peer.request()
    request.unreadBytesLimit = 6_000_000
    let response: TransportResponse = try await Wire.transport.send(request)
    await stopped.wait()
    var received: Data = Data()
    let error: RetrieverError? = await Wire.failure { for try await chunk in response.body { received += chunk } }
    #expect(error?.kind == .decoding)
    #expect(error?.reason.contains("limit of 6000000 bytes") == true)
    #expect(received.count >= 6_000_000)
    #expect(received == Wire.pattern(count: received.count))
  }

  @Test func theLimitCountsOnlyWhatIsUnread() async throws {
    let feed: Wire.Feed = Wire.Feed("12345678")
    let peer: Wire.Peer = try Wire.Peer { _ in .response(feed.response) }
    defer { peer.server.stop() }
    var request: TransportRequest = try peer.request()
    request.unreadBytesLimit = 8
    var count: Int = 0
    for try await chunk in try await Wire.transport.send(request).body {
      count += chunk.count
      if count == 80 { feed.end() } else if count % 8 == 0 { feed.send("12345678") }
    }
    #expect(count == 80)
  }

  @Test func bytesKeepTheirOrderBetweenMemoryAndDisk() throws {
    let whole: Data = Wire.pattern(count: 12_000_000)
    var unread: UnreadBytes = UnreadBytes()
    var received: Data = Data()
    for step in 0..<120 {
      try unread.append(whole[(step * 100_000)..<((step + 1) * 100_000)])
      if step > 40, step % 4 == 0 { received += try unread.take() ?? Data() }
      while step == 80, let chunk = try unread.take() { received += chunk }
    }
    while let chunk = try unread.take() {
      #expect(chunk.count <= UnreadBytes.memoryLimit + 100_000)
      received += chunk
    }
    #expect(received == whole)
  }
}
