import Foundation
import RetrieverRuntime

/// A request whose body is arriving, into memory at first and into a file once it is large.
struct IncomingRequest {
  static let memoryLimit: Int = 16 << 20

  let head: RequestHead
  private let folder: URL
  private var data: Data = Data()
  private var file: (url: URL, handle: FileHandle)?

  init(head: RequestHead, folder: URL) {
    self.head = head
    self.folder = folder
  }

  mutating func append(_ bytes: Data) throws(RequestRefusal) {
    data.append(bytes)
    guard file != nil || data.count > Self.memoryLimit else { return }
    do {
      if file == nil {
        let url: URL = folder.appendingPathComponent(UUID().uuidString)
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        try Data().write(to: url)
        file = (url, try FileHandle(forWritingTo: url))
      }
      try file?.handle.write(contentsOf: data)
      data = Data()
    } catch {
      throw RequestRefusal("the body cannot be stored: \(error.localizedDescription)", status: 507)
    }
  }

  func request(origin: String) throws(RequestRefusal) -> TransportRequest {
    guard let url = URL(string: origin + head.target) else { throw RequestRefusal("the target is not a valid URL") }
    let body: TransportBody? = file.map { TransportBody(file: $0.url) } ?? (data.isEmpty ? nil : TransportBody(data))
    return TransportRequest(method: head.method, url: url, headers: head.headers, body: body)
  }
}
