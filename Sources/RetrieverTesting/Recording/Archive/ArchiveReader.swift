import Foundation
import RetrieverRuntime

/// Reads a HAR file as browsers and proxies write it, which is with fewer fields than the format requires.
struct ArchiveReader {
  /// The name of the tool that wrote the file.
  private let creator: String?

  static func archive(from bytes: Data) throws -> Archive {
    let json = try ForgivingJSON(jsonData: bytes).value
    guard let log = json["log"], let written = log["entries"]?.array else {
      throw MockError("it has no log.entries, so it is not a HAR file")
    }

    let reader = ArchiveReader(creator: log["creator"]?["name"]?.string)
    let isOwn = reader.creator == Archive.creator
    guard !isOwn || log["creator"]?["version"]?.scalarText == Archive.version else {
      throw MockError("its log.creator.version is not \(Archive.version), so a later release of Retriever wrote it")
    }

    let entries = try written.enumerated().compactMap { try reader.entry(from: $1, number: $0 + 1) }
    return Archive(
      entries: isOwn ? entries : inOrderOfStart(entries),
      hiddenNames: FieldNames(log.elements(at: "_hiddenNames").compactMap(\.string)))
  }

  /// HAR leaves sorting to the reader, and a proxy may export the rows as its window has them.
  private static func inOrderOfStart(_ entries: [ArchiveEntry]) -> [ArchiveEntry] {
    guard entries.allSatisfy({ $0.start != nil }) else { return entries }
    return entries.sorted { ($0.start ?? .distantPast, $0.number) < ($1.start ?? .distantPast, $1.number) }
  }

  /// Nil for a request that is not to a host, such as one for a `data:` URL.
  private func entry(from json: JSONValue, number: Int) throws -> ArchiveEntry? {
    guard let request = json["request"], let method = request["method"]?.string, let address = request["url"]?.string
    else { throw MockError("entry \(number) has no request with a method and a URL") }
    guard let url = URL(received: address), url.host != nil else { return nil }

    var entry = ArchiveEntry(
      method: HTTPMethod(rawValue: method.uppercased()), url: url, request: message(request, bodyKey: "postData"))
    entry.number = number
    entry.start = json["startedDateTime"]?.string?.decoded(as: Date.self)
    entry.operation = json["_operation"]?.string
    entry.failure = json["_failure"]?.string

    // Tools write the status of a request that failed as 0 or -1, or leave out the response.
    if let response = json["response"], let status = Self.status(of: response), status > 0 {
      entry.status = status
      entry.reply = message(response, bodyKey: "content")
    }
    return entry
  }

  private static func status(of response: JSONValue) -> Int? {
    response["status"]?.number?.int ?? response["status"]?.string.flatMap { Int($0) }
  }

  private func message(_ json: JSONValue, bodyKey: String) -> ArchiveEntry.Message {
    let content = json[bodyKey] ?? .null
    var message = ArchiveEntry.Message(headers: Self.headers(of: json))
    if message.contentType.isEmpty, let type = content["mimeType"]?.string, type.contains("/") {
      message.headers["Content-Type"] = type
    }

    let mediaType = MediaType.essence(message.contentType)
    let size = (content["size"] ?? json["bodySize"])?.number?.int ?? 0
    guard let text = content["text"]?.string, !text.isEmpty else {
      let form = mediaType.hasSuffix("urlencoded") ? Self.form(of: content.elements(at: "params")) : Data()
      // For a body that they no longer have, browsers may write no text and a size of 0.
      let sentLength = content["text"] == nil ? message.headers["Content-Length"].flatMap { Int($0) } : nil
      message.body = form.isEmpty && Self.isLeftOut(content, size: max(size, sentLength ?? 0)) ? nil : form
      return message
    }

    if (content["encoding"] ?? content["_encoding"])?.string?.lowercased() == "base64" {
      message.body = text.decoded(as: Data.self)
    } else if let bytes = bytesReadAsLatin1(text, size: size, compression: content["compression"]?.number?.int ?? 0) {
      message.body = bytes
    } else {
      // The tool has decoded the text, so the character set that it was sent in no longer holds.
      message.body = Data(text.utf8)
      if Charset(of: message.contentType) != nil, !mediaType.hasPrefix("multipart/") {
        message.headers["Content-Type"] = mediaType
      }
    }
    return message
  }

  /// mitmproxy reads an upload, or text with no `charset`, as Latin-1. The text then has a character for each byte.
  private func bytesReadAsLatin1(_ text: String, size: Int, compression: Int) -> Data? {
    guard creator == "mitmproxy", let bytes = text.data(using: .isoLatin1) else { return nil }
    return bytes.count == size &+ compression ? bytes : nil
  }

  /// Whether there was a body, though the file has no text for it. Firefox then writes a comment.
  private static func isLeftOut(_ content: JSONValue, size: Int) -> Bool {
    size > 0 || content["comment"]?.string?.isEmpty == false || content["_isLeftOut"]?.bool == true
  }

  private static func headers(of message: JSONValue) -> HTTPHeaders {
    var headers = HTTPHeaders()
    for (name, value) in pairs(message.elements(at: "headers")) where HTTPHeaders.isToken(name) {
      // Firefox joins the values of a repeated header with line breaks.
      for line in value.split(whereSeparator: \.isNewline) {
        headers.add(name, String(line))
      }
    }
    return headers
  }

  private static func form(of parameters: [JSONValue]) -> Data {
    let encoded = pairs(parameters).map { PercentEncoding.encode($0.name) + "=" + PercentEncoding.encode($0.value) }
    return Data(encoded.joined(separator: "&").utf8)
  }

  private static func pairs(_ list: [JSONValue]) -> [(name: String, value: String)] {
    list.compactMap { pair in
      pair["name"]?.string.map { ($0, pair["value"]?.scalarText ?? "") }
    }
  }
}

/// JSON in which a string that is not Unicode is read as null. Tools write such strings for binary uploads.
private struct ForgivingJSON: APIModel {
  let value: JSONValue

  init(_json json: _JSONNode) throws {
    if let whole: JSONValue = try? json.read() {
      value = whole
    } else if let elements: [ForgivingJSON] = try? json.read() {
      value = .array(elements.map(\.value))
    } else if let members: [String: ForgivingJSON] = try? json.read() {
      value = .object(members.mapValues(\.value))
    } else {
      value = .null
    }
  }

  func _write(to json: _JSONWriter) { value._write(to: json) }
}
