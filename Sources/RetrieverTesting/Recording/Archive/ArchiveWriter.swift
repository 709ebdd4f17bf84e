import Foundation
import RetrieverRuntime

/// Writes HAR 1.2, with every field that the format requires.
enum ArchiveWriter {
  /// What HAR writes for a size that is not known.
  private static let unknownSize: Int = -1
  private static let millisecondsPerSecond: Double = 1000

  /// Indented and with sorted keys, as the file is likely to be committed and reviewed.
  static func bytes(of archive: Archive) throws -> Data {
    let log: [String: Any] = [
      "version": "1.2",
      "creator": ["name": Archive.creator, "version": Archive.version],
      "entries": archive.entries.map(json),
      "_hiddenNames": archive.hiddenNames.plainNames.sorted(),
    ]
    return try JSONSerialization.data(
      withJSONObject: ["log": log], options: [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes])
  }

  private static func json(of entry: ArchiveEntry) -> [String: Any] {
    let milliseconds = (max(entry.seconds, 0) * millisecondsPerSecond).rounded()
    var json: [String: Any] = [
      "time": milliseconds,
      "request": request(of: entry),
      "response": response(of: entry),
      "cache": [String: String](),
      "timings": ["send": 0, "wait": milliseconds, "receive": 0],
    ]
    json["startedDateTime"] = entry.start.map(Date.ISO8601FormatStyle(includingFractionalSeconds: true).format)
    json["_operation"] = entry.operation
    json["_failure"] = entry.failure
    return json
  }

  private static func request(of entry: ArchiveEntry) -> [String: Any] {
    var json = commonFields(of: entry.request)
    json["method"] = entry.method.rawValue
    json["url"] = entry.url.absoluteString
    json["queryString"] = WirePairs(query: entry.url.query).pairs.map {
      ["name": $0.name, "value": $0.raw.formDecoded]
    }
    if entry.request.body != Data() {
      // HAR 1.2 has no way to write a binary request, so the field that names the encoding is a custom one.
      json["postData"] = content(of: entry.request, encodingKey: "_encoding")
    }
    return json
  }

  private static func response(of entry: ArchiveEntry) -> [String: Any] {
    var content = content(of: entry.reply, encodingKey: "encoding")
    content["size"] = entry.reply.body?.count ?? 0

    var json = commonFields(of: entry.reply)
    json["status"] = entry.status ?? 0
    json["statusText"] = ""
    json["redirectURL"] = entry.reply.headers["Location"] ?? ""
    json["content"] = content
    return json
  }

  private static func commonFields(of message: ArchiveEntry.Message) -> [String: Any] {
    [
      "httpVersion": "HTTP/1.1",
      "cookies": [String](),
      "headers": message.headers.map { ["name": $0.name, "value": $0.value] },
      "headersSize": unknownSize,
      "bodySize": message.body?.count ?? unknownSize,
    ]
  }

  private static func content(of message: ArchiveEntry.Message, encodingKey: String) -> [String: Any] {
    var json: [String: Any] = ["mimeType": message.contentType]
    guard let body = message.body else {
      json["text"] = ""
      json["_isLeftOut"] = true
      return json
    }

    if Charset(of: message.contentType) == nil, let text = body.utf8Text {
      json["text"] = text
    } else {
      json["text"] = body.base64EncodedString()
      json[encodingKey] = "base64"
    }
    return json
  }
}

extension Data {
  /// The bytes as text, if that loses none of them. Zero bytes are taken for a sign of another encoding.
  var utf8Text: String? {
    let text = String(decoding: self, as: UTF8.self)
    return Data(text.utf8) == self && !contains(0) ? text : nil
  }
}
