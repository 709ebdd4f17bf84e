import Foundation
import RetrieverRuntime

/// A temporary HAR file.
final class RecordingFile {
  let url = FileManager.default.temporaryDirectory.appendingPathComponent("traffic \(UUID()).har")

  init() {}

  init(text: String) throws {
    try Data(text.utf8).write(to: url)
  }

  /// A file as another tool writes it.
  convenience init(by creator: String = "Proxyman", _ entries: JSONValue...) throws {
    let log: JSONValue = ["creator": ["name": .string(creator), "version": "5"], "entries": .array(entries)]
    try self.init(text: JSONValue.object(["log": log]).description)
  }

  deinit {
    try? FileManager.default.removeItem(at: url)
  }

  var text: String { get throws { try String(contentsOf: url, encoding: .utf8) } }

  var entries: [JSONValue] {
    get throws { try JSONValue(jsonData: Data(contentsOf: url))["log"]?["entries"]?.array ?? [] }
  }
}

/// An entry with few of the fields that HAR requires.
func harEntry(
  _ method: String, _ url: String, posting: JSONValue = .null, status: Int = 200, headers: [String: String] = [:],
  content: JSONValue = [:], started: JSONValue = .null
) -> JSONValue {
  let fields: [JSONValue] = headers.map { ["name": .string($0.key), "value": .string($0.value)] }
  return [
    "startedDateTime": started,
    "request": ["method": .string(method), "url": .string(url), "postData": posting],
    "response": ["status": .number(JSONValue.Number(status)), "headers": .array(fields), "content": content],
  ]
}
