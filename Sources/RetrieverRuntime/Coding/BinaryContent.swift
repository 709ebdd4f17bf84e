import Foundation

/// Bytes to upload, as a whole body or as a part of a form.
public struct BinaryContent: JSONConvertible {
  /// The name that a multipart form gives the file. With nil, the property's name is used.
  public var filename: String?
  /// With nil, the type of the name's extension is used if the spec allows it, and otherwise the spec's.
  public var contentType: String?
  let segment: TransportBody.Segment

  /// Bytes in memory.
  public static func data(_ data: Data, filename: String? = nil, contentType: String? = nil) -> BinaryContent {
    BinaryContent(.data(data), filename: filename, contentType: contentType)
  }

  /// A file, which is read while it is sent. The name defaults to the file's own.
  public static func file(_ url: URL, filename: String? = nil, contentType: String? = nil) -> BinaryContent {
    BinaryContent(.file(url), filename: filename ?? url.lastPathComponent, contentType: contentType)
  }

  /// The bytes, read from the file if need be.
  public func bytes() throws -> Data {
    var whole = Data()
    try TransportBody(segments: [segment]).forEachChunk { whole += $0 }
    return whole
  }

  private init(_ segment: TransportBody.Segment, filename: String?, contentType: String?) {
    self.segment = segment
    self.filename = filename
    self.contentType = contentType
  }

  public init(from decoder: any Decoder) throws { self = try Self.decodeThroughJSON(from: decoder) }

  public func encode(to encoder: any Encoder) throws { try encodeThroughJSON(to: encoder) }

  /// Plain text is a JSON string. Anything else is stored as an object with `base64`, `filename` and `contentType`.
  public init(_json json: _JSONNode) throws {
    if json.kind == .string {
      self = .data(Data(try json.stringBytes(for: "a string")))
    } else {
      var object = try _JSONObject(json)
      self = try .data(
        object.take("base64"),
        filename: object.takeIfPresent("filename"),
        contentType: object.takeIfPresent("contentType"))
    }
  }

  public func _write(to json: _JSONWriter) {
    if json.purpose == .form {
      json.attach(self)
    } else if json.purpose == .comparison, case .file(let url) = segment {
      json.write([url.path, filename, contentType])
    } else if let data = try? bytes() {
      write(data, to: json)
    } else {
      json.fail("the file \(filename ?? "") cannot be read")
    }
  }

  /// Bytes are compared, but a file goes by its path.
  public func _compare(with other: BinaryContent, in comparison: inout _Comparison) {
    guard case .data(let left) = segment, case .data(let right) = other.segment else {
      return comparison.addWritten(self, other)
    }
    comparison.add(left, right)
    comparison.add(filename, other.filename)
    comparison.add(contentType, other.contentType)
  }

  /// Writes the bytes as text where that loses nothing. A request has no place for a name or a type.
  private func write(_ data: Data, to json: _JSONWriter) {
    let text = String(decoding: data, as: UTF8.self)
    let isText = text.utf8.elementsEqual(data)
    let isRequest = json.purpose == .request
    let hasOnlyBytes = filename == nil && contentType == nil

    if isText && (isRequest || hasOnlyBytes) {
      json.write(text)
    } else if isRequest {
      json.fail("bytes that are not UTF-8 text cannot be sent as JSON")
    } else {
      json.write(["base64": data.base64EncodedString(), "filename": filename, "contentType": contentType])
    }
  }
}
