import Foundation
import RetrieverRuntime

/// A request whose body is arriving, into memory at first and into a file once it is large.
struct IncomingRequest {
  private struct BodyFile {
    let url: URL
    let handle: FileHandle
  }

  /// The most bytes of a body that are kept in memory.
  static let memoryLimit: Int = 16 * 1024 * 1024

  let head: RequestHead
  private let folder: URL
  private var data: Data = .init()
  private var file: BodyFile?

  init(head: RequestHead, folder: URL) {
    self.head = head
    self.folder = folder
  }

  mutating func append(_ bytes: Data) throws(RequestRefusal) {
    data.append(bytes)
    let belongsInFile = file != nil || data.count > Self.memoryLimit
    guard belongsInFile else { return }

    do {
      if file == nil {
        file = try createFile()
      }
      try file?.handle.write(contentsOf: data)
      data = Data()
    } catch {
      throw RequestRefusal(
        "the body cannot be stored: \(error.localizedDescription)", status: RequestRefusal.insufficientStorage)
    }
  }

  func request(origin: String) throws(RequestRefusal) -> TransportRequest {
    guard let url = URL(string: origin + head.target) else { throw RequestRefusal("the target is not a valid URL") }
    return TransportRequest(method: head.method, url: url, headers: head.headers, body: body)
  }

  private var body: TransportBody? {
    if let file {
      return TransportBody(file: file.url)
    }
    return data.isEmpty ? nil : TransportBody(data)
  }

  private func createFile() throws -> BodyFile {
    let url = folder.appendingPathComponent(UUID().uuidString)
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    try Data().write(to: url)
    return BodyFile(url: url, handle: try FileHandle(forWritingTo: url))
  }
}
