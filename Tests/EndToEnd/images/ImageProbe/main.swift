// Loads images for check.py, through the public API alone.
//
//   ImageProbe DIRECTORY DISK_LIMIT once|forever URL...
//
// `once` loads each URL in turn and prints its source (or "stale") and its bytes in Base64, or "error" and the kind.
// `forever` loads them all at once, over and over, until it is killed.
import Foundation
import RetrieverImages

/// Keeps the file that it last decoded, since a platform's image does not give its bytes back.
final class RecordingDecoder: ImageDecoder, @unchecked Sendable {
  private let lock: NSLock = NSLock()
  private var last: Data = Data()

  var lastFile: Data { lock.withLock { last } }

  func decode(_ data: Data, context: ImageDecodingContext) throws -> DecodedImage {
    lock.withLock { last = data }
    return try SystemImageDecoder().decode(data, context: context)
  }
}

let arguments: [String] = Array(CommandLine.arguments.dropFirst())
guard arguments.count >= 4, let diskLimit = Int(arguments[1]) else {
  FileHandle.standardError.write(Data("usage: ImageProbe DIRECTORY DISK_LIMIT once|forever URL...\n".utf8))
  exit(2)
}
let urls: [URL] = arguments.dropFirst(3).compactMap { URL(string: $0) }
let decoder: RecordingDecoder = RecordingDecoder()
let settings: ImageSettings = ImageSettings(
  memoryLimit: 0, directory: URL(fileURLWithPath: arguments[0]), diskLimit: diskLimit, decoder: decoder)
let client: ImageClient = ImageClient(settings: settings, retry: .never)

while arguments[2] == "forever" {
  await withTaskGroup(of: Void.self) { [client] group in
    for url in urls { group.addTask { _ = try? await client.downloadImage(from: url) } }
  }
}
for url in urls {
  do {
    let response: ImageResponse = try await client.downloadImage(from: url)
    print(response.isStale ? "stale" : "\(response.source)", decoder.lastFile.base64EncodedString())
  } catch {
    print("error", error.kind)
  }
}
