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
  private let lock = NSLock()
  private var last = Data()

  var lastFile: Data { lock.withLock { last } }

  func decode(_ data: Data, context: ImageDecodingContext) throws -> DecodedImage {
    lock.withLock { last = data }
    return try SystemImageDecoder().decode(data, context: context)
  }
}

let arguments = Array(CommandLine.arguments.dropFirst())
let firstURLIndex = 3
guard arguments.count > firstURLIndex, let diskLimit = Int(arguments[1]) else {
  FileHandle.standardError.write(Data("usage: ImageProbe DIRECTORY DISK_LIMIT once|forever URL...\n".utf8))
  exit(2)
}
let directory = URL(fileURLWithPath: arguments[0])
let loadsForever = arguments[2] == "forever"
let urls = arguments.dropFirst(firstURLIndex).compactMap { URL(string: $0) }

let decoder = RecordingDecoder()
let settings = ImageSettings(memoryLimit: 0, directory: directory, diskLimit: diskLimit, decoder: decoder)
let client = ImageClient(settings: settings, retry: .never)

while loadsForever {
  await withTaskGroup(of: Void.self) { [client] group in
    for url in urls {
      group.addTask { _ = try? await client.downloadImage(from: url) }
    }
  }
}

for url in urls {
  do {
    let response = try await client.downloadImage(from: url)
    print(response.isStale ? "stale" : "\(response.source)", decoder.lastFile.base64EncodedString())
  } catch {
    print("error", error.kind)
  }
}
