import Foundation
import RetrieverRuntime
import RetrieverTesting
import Testing

@testable import RetrieverImages

@Suite(.timeLimit(.minutes(3))) struct AccountTests {
  let folder = TemporaryFolder()
  let host = ImageHost()
  let outcomes = Outcomes()

  private func client(
    _ account: String?, token: String = "one", server: String = "images.test", transport: (any HTTPTransport)? = nil
  ) -> ImageClient {
    let configuration = ClientConfiguration(
      transport: transport ?? host, responseQueue: nil, headers: ["Authorization": token])
    return ImageClient(
      baseURL: imageURL(0, host: server), configuration: configuration, account: account, settings: folder.settings)
  }

  @Test func anAccountKeepsItsFilesAcrossTokensAndNoOtherSeesThem() async throws {
    _ = try await client("ann").load(7)
    #expect(try await client("ann", token: "two").load(7).source == .disk)
    #expect(try await client("bob").load(7).source == .network)
    #expect(try await client(nil).load(7).source == .network)
    #expect(try await client("ann", server: "staging.test").load(7).source == .network)
    #expect(try await ImageClient.testing(host, folder.settings).load(7).source == .network)
  }

  @Test(arguments: [nil, ""]) func aLoginWithNoAccountWritesNothing(account: String?) async throws {
    let images = client(account)
    _ = try await images.load(7)
    #expect(try await images.load(7).source == .memory)
    #expect(folder.files.isEmpty)
  }

  @Test(arguments: [("Cache-Control", "private, max-age=60"), ("Vary", "Accept, Cookie")])
  func aPrivateReplyIsWrittenOnlyForAnAccount(name: String, value: String) async throws {
    let host = ImageHost(headers: [name: value])
    _ = try await ImageClient.testing(host, folder.settings).load(7)
    #expect(folder.entries.isEmpty)

    _ = try await ImageClient.testing(host, folder.settings, account: "ann").load(7)
    #expect(folder.entries.count == 1)
  }

  @Test func switchingAccountsEmptiesMemoryAndKeepsTheFiles() async throws {
    let images = client("ann")
    _ = try await images.load(7)
    images.account = "ann"
    #expect(try await images.load(7).source == .memory)

    images.account = "bob"
    #expect(try await images.load(7).source == .network)

    images.account = "ann"
    #expect(try await images.load(7).source == .disk)
  }

  @Test func resetRemovesOneAccountsImagesAndThenWritesNothing() async throws {
    _ = try await ImageClient.testing(host, folder.settings, account: "bob").load(7)
    let images = ImageClient.testing(host, folder.settings, account: "ann")
    _ = try await images.load(7)
    await images.reset()
    #expect(images.account == nil)
    #expect(try await images.load(7).source == .network)
    #expect(folder.entries.count == 1)

    images.account = "bob"
    #expect(try await images.load(7).source == .disk)
  }

  @Test func aDownloadIsNotSharedAcrossASwitch() async throws {
    let transport = ScriptedTransport().hang().png(8)
    let images = client("ann", transport: transport)
    images.downloadImage(from: imageURL(7), completion: outcomes.record)
    await transport.waitForRequests(1)
    images.account = "bob"
    #expect(outcomes.summaries == ["cancelled"])
    #expect(try await images.load(7).width == 8)
  }

  @Test func aLoadThatOutlivesItsSessionWritesNothing() async throws {
    let images = client("ann")
    let session = images.loads.session
    await images.reset()
    let late = try await images.loads.fetcher.fetch(imageRequest(7), in: session, urgency: Urgency())
    #expect(late.response.source == .network)
    #expect(folder.entries.isEmpty)
  }

  @Test func aResultThatWaitsOnTheQueueIsWithheldAfterASwitch() async throws {
    let queue = DispatchQueue(label: "responses")
    let images = ImageClient(
      account: "ann", settings: folder.settings, transport: host, responseQueue: queue)
    queue.suspend()
    images.downloadImage(from: imageURL(7), completion: outcomes.record)
    _ = try? await images.load(7)
    images.account = "bob"
    queue.resume()
    try await outcomes.wait(for: 1)
    #expect(outcomes.summaries == ["cancelled"])
  }

  @Test func aCacheKeyOutlastsASignatureAndNoSecretIsStored() async throws {
    let host = ImageHost(headers: ["Set-Cookie": "id=SECRET"])
    let address = "https://me:SECRET@images.test/SECRET/7.png?sig=SECRET"
    let requests = [
      ImageRequest(url: URL(string: address + "1")!, cacheKey: "SECRET-key"),
      ImageRequest(url: URL(string: address + "2")!, cacheKey: "SECRET-key"),
      ImageRequest(url: URL(string: address + "2")!),
    ]

    var sources: [ImageResponse.Source] = []

    for request in requests {
      sources.append(try await client("SECRET", token: "SECRET", transport: host).downloadImage(for: request).source)
      #expect(!"\(request)".contains("SECRET"))
    }
    #expect(sources == [.network, .disk, .network])

    for file in folder.files {
      let bytes = try Data(file.lastPathComponent.utf8) + Data(contentsOf: file)
      #expect(bytes.range(of: Data("SECRET".utf8)) == nil)
      #expect(bytes.range(of: Data("images.test".utf8)) == nil)
    }
  }
}
