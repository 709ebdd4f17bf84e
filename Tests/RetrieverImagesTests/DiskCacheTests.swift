import Foundation
import RetrieverRuntime
import RetrieverTesting
import Testing

@testable import RetrieverImages

@Suite(.timeLimit(.minutes(3))) struct DiskCacheTests {
  let folder: TemporaryFolder = TemporaryFolder()
  let host: ImageHost = ImageHost()
  let clock: TestClock = TestClock()

  /// Loads with a new client, as after a restart.
  private func source(_ width: Int, diskLimit: Int = 1 << 20) async throws -> ImageResponse.Source {
    let client: ImageClient = .testing(host, ImageSettings(directory: folder.url, diskLimit: diskLimit), clock: clock)
    let response: ImageResponse = try await client.load(width)
    #expect(response.width == width)
    clock.advance(by: .seconds(1))
    return response.source
  }

  @Test func anImageSurvivesARestartUntilItIsRemoved() async throws {
    #expect(try await source(7) == .network)
    let client: ImageClient = .testing(host, folder.settings, clock: clock)
    #expect(try await client.load(7).source == .disk)
    #expect(try await client.load(7).source == .memory)
    await client.removeImage(for: imageRequest(7))
    #expect(try await client.load(7).source == .network)
  }

  @Test func bothCachesStayWithinTheirLimitsWithTenTimesMoreImagesThanFit() async throws {
    // Each image decodes to about 119 KB and takes one block on disk, so ten fit in either cache.
    let transport: ScriptedTransport = ScriptedTransport().enqueue(times: 110) { _ in
      TransportResponse(status: 200, body: ResponseBody(TestImage.png(width: 512, height: 58)))
    }
    let settings: ImageSettings = ImageSettings(memoryLimit: 1_200_000, directory: folder.url, diskLimit: 40_960)
    let clients: [ImageClient] = (0..<2).map { _ in .testing(transport, settings, clock: clock) }
    for number in 1...110 {
      let client: ImageClient = clients[number % 2]
      _ = try await client.load(number)
      clock.advance(by: .seconds(1))
      #expect(try folder.byteCount() <= settings.diskLimit)
      #expect(client.loads.memory.totalCost <= settings.memoryLimit)
    }
    #expect(folder.entries.count >= 9)
    #expect(try await clients[0].load(110).source == .memory)
    #expect(try await clients[1].load(110).source == .disk)
  }

  @Test func theLeastRecentlyUsedEntryIsEvictedAndOtherFilesAreLeft() async throws {
    for width in [1, 2, 3, 1] { _ = try await source(width, diskLimit: 12_288) }
    let foreign: URL = folder.url.appendingPathComponent("notes.txt")
    try Data(count: 20_000).write(to: foreign)
    _ = try await source(4, diskLimit: 12_288)
    for width in [1, 3, 4] { #expect(try await source(width) == .disk) }
    #expect(try await source(2) == .network)
    #expect(FileManager.default.fileExists(atPath: foreign.path))
  }

  @Test func aDamagedLedgerIsRecounted() async throws {
    for width in 1...3 { _ = try await source(width, diskLimit: 12_288) }
    try Data(count: 16).write(to: folder.url.appendingPathComponent("ledger"))
    _ = try await source(4, diskLimit: 12_288)
    #expect(folder.entries.count == 3)
  }

  @Test func anImageLargerThanTheCacheLoadsAndIsNotKept() async throws {
    #expect(try await source(7, diskLimit: 100) == .network)
    #expect(folder.entries.isEmpty)
  }

  @Test func aDeletedFolderIsAMissAndComesBack() async throws {
    let client: ImageClient = .testing(host, ImageSettings(memoryLimit: 0, directory: folder.url))
    _ = try await client.load(7)
    try FileManager.default.removeItem(at: folder.url)
    #expect(try await client.load(7).source == .network)
    #expect(try await client.load(7).source == .disk)
  }

  @Test func aFolderThatCannotBeMadeIsAMiss() async throws {
    try Data().write(to: folder.url)
    #expect(try await source(7) == .network)
    #expect(try await source(7) == .network)
  }

  @Test(.enabled(if: FileManager.default.fileExists(atPath: "/dev/full")))
  func aFullDiskIsAMiss() async throws {
    _ = try await source(1)
    let pending: String = folder.url.appendingPathComponent("pending").path
    try FileManager.default.createSymbolicLink(atPath: pending, withDestinationPath: "/dev/full")
    #expect(try await source(7) == .network)
    #expect(folder.entries.count == 1)
    #expect(try await source(7) == .network)
    #expect(try await source(7) == .disk)
  }

  @Test func aLockThatIsNeverReleasedCostsOnlyTheWrite() async throws {
    _ = try await source(1)
    let ledger: CacheLedger = try #require(
      CacheLedger(locking: folder.url.appendingPathComponent("ledger"), waits: true))
    #expect(try await source(1) == .disk)
    #expect(try await source(7) == .network)
    ledger.unlock()
    #expect(folder.entries.count == 1)
  }

  @Test func aDamagedEntryIsAMissAndIsReplaced() async throws {
    _ = try await source(7)
    let file: URL = try #require(folder.entries.first)
    try Data(contentsOf: file).dropLast(9).write(to: file)
    #expect(try await source(7) == .network)
    #expect(try await source(7) == .disk)
  }

  @Test func anEntryUnderAnotherImagesNameIsAMiss() async throws {
    _ = try await source(7)
    let other: Data = try Data(contentsOf: try #require(folder.entries.first))
    _ = try await source(8)
    for file in folder.entries { try other.write(to: file) }
    #expect(try await source(8) == .network)
  }

  @Test func everyCutAndEveryChangedByteOfAnEntryIsNoticed() throws {
    let freshness: Freshness = Freshness(
      date: clock.now, lifetime: 60, mustRevalidate: true, entityTag: "\"a\"", lastModified: "then")
    let entry: DiskEntry = DiskEntry(data: TestImage.png(), freshness: freshness)
    let file: Data = entry.encoded(as: "name")
    #expect(try DiskEntry(decoding: file, as: "name") == entry)
    for index in file.indices {
      var changed: Data = file
      changed[index] ^= 0x81
      #expect(throws: RetrieverError.self) { try DiskEntry(decoding: changed, as: "name") }
      #expect(throws: RetrieverError.self) { try DiskEntry(decoding: file.prefix(index), as: "name") }
    }
  }

  @Test func anIntactEntryOfAnotherVersionIsAMiss() async throws {
    _ = try await source(7)
    let file: URL = try #require(folder.entries.first)
    var bytes: [UInt8] = Array(try Data(contentsOf: file).dropLast(4))
    #expect(Array(bytes.prefix(6)) == Array("RIMG\u{0}\u{1}".utf8))
    bytes[5] = 2
    bytes.append(bigEndian: CRC32.checksum(bytes[...]))
    try Data(bytes).write(to: file)
    #expect(try await source(7) == .network)
  }

  @Test func theHashesMatchTheirPublishedValues() {
    #expect(CRC32.checksum(ArraySlice("123456789".utf8)) == 0xCBF4_3926)
    #expect(SHA256.hexDigest(of: "abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad")
    let twoBlocks: String = SHA256.hexDigest(of: "abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq")
    #expect(twoBlocks == "248d6a61d20638b8e5c026930c3e6039a33ce45964ff2167f6ecedd419db06c1")
  }
}
