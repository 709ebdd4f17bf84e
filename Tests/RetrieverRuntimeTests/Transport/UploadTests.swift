import Foundation
import RetrieverTesting
import Testing

@testable import RetrieverRuntime

@Suite struct UploadTests {
  private let folder: Wire.Folder

  init() throws { folder = try Wire.Folder() }

  @Test(arguments: [false, true])
  func sendsAFileWithItsLengthAndProgress(amongOtherBytes: Bool) async throws {
    let content: Data = Wire.pattern(count: 1_000_000)
    let edge: Data = amongOtherBytes ? Data("--".utf8) : Data()
    let file: TransportBody.Segment = .file(try folder.file("a dog.jpg", holding: content))
    let peer: Wire.Peer = try Wire.Peer { $0.url.path == "/" ? Wire.reply() : Wire.reply(307, ["Location": "/"]) }
    let body: TransportBody = TransportBody(segments: amongOtherBytes ? [.data(edge), file, .data(edge)] : [file])
    var request: TransportRequest = try peer.request(.post, "/moved", body: body)
    let steps: Locked<[TransferProgress]> = Locked([])
    request.uploadProgress = { step in steps.withLock { $0.append(step) } }
    try await peer.fetch(request)
    let whole: Data = edge + content + edge
    #expect(peer.last?.url.path == "/")
    #expect(peer.last?.body?.data == whole)
    #expect(peer.last?.headers["Content-Length"] == String(whole.count))
    #expect(steps.current.last == TransferProgress(completedBytes: Int64(whole.count), totalBytes: Int64(whole.count)))
  }

  @Test(arguments: [0, 5000])
  func sendsWhatALinkPointsTo(size: Int) async throws {
    let link: URL = try folder.file("link")
    try FileManager.default.createSymbolicLink(
      at: link, withDestinationURL: folder.file("a", holding: Data(count: size)))
    let peer: Wire.Peer = try Wire.Peer()
    try await peer.fetch(peer.request(.put, body: TransportBody(file: link)))
    #expect(peer.last?.headers["Content-Length"] == String(size))
  }

  @Test(arguments: [false, true])
  func aMissingFileOrAFolderIsAnInvalidRequest(amongOtherBytes: Bool) async throws {
    let peer: Wire.Peer = try Wire.Peer()
    for file in [try folder.file("missing"), folder.url] {
      let body: TransportBody = TransportBody(
        segments: amongOtherBytes ? [.data(Data([1])), .file(file)] : [.file(file)])
      let error: RetrieverError? = await Wire.failure { try await peer.fetch(peer.request(.post, body: body)) }
      #expect(error?.kind == .invalidRequest)
      #expect(error?.reason.contains(file.path) == true)
    }
    #expect(peer.last == nil)
  }

  @Test func aTemporaryFileGoesWithItsOwner() throws {
    do {
      let file: TemporaryFile = try TemporaryFile(at: folder.file("staged"), permissions: 0o600)
      withExtendedLifetime(file) { #expect(folder.names == ["staged"]) }
    }
    #expect(folder.names.isEmpty)
  }
}
