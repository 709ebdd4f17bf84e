import Foundation

/// Private to generated code: gathers the arguments of a request. The first that cannot be sent fails the call.
public final class _RequestEncoder {
  /// The `Parameters` of the client that sends the request, if it has any.
  public let clientParameters: (any Sendable)?

  private var target: RequestTarget = .init()
  private var headers: HTTPHeaders = .init()
  private var cookies: [String] = []
  private var body: TransportBody?
  private var failure: RetrieverError?

  private init(clientParameters: (any Sendable)?) {
    self.clientParameters = clientParameters
  }

  package static func encode<Request: APIRequest>(
    _ request: Request, baseURL: URL, clientParameters: (any Sendable)? = nil
  ) throws -> TransportRequest {
    let encoder = _RequestEncoder(clientParameters: clientParameters)
    request._encode(to: encoder)
    if let failure = encoder.failure {
      throw failure
    }
    encoder.addCookiesToHeaders()

    let operation = Request.operation
    let url = try encoder.target.url(base: baseURL, template: operation.path)
    var encoded = TransportRequest(method: operation.method, url: url, headers: encoder.headers, body: encoder.body)
    encoded.source = request
    return encoded
  }

  // MARK: Parameters

  // Names are static strings, which take less code to pass in a debug build.

  public func path(
    _ key: StaticString, _ value: some JSONConvertible, style: _ParameterStyle = .simple, explode: Bool = false,
    allowsReserved: Bool = false, keepsSlashes: Bool = false
  ) {
    let name = key.description
    record("the path parameter \(name)") {
      let wireValue = try WireValue(value)
      let plain = try ParameterSerializer(style: .simple, explode: false).segment(name, wireValue)
      let addressesAnotherResource = plain.isEmpty || plain == "." || plain == ".."
      guard !addressesAnotherResource else {
        throw RetrieverError(.invalidRequest, "it is empty, `.` or `..`, which would address another resource")
      }

      let escape = RequestTarget.pathEscape(allowsReserved: allowsReserved, keepsSlashes: keepsSlashes)
      let text = try ParameterSerializer(style: style, explode: explode, escape: escape).segment(name, wireValue)
      let spansSegments = allowsReserved || keepsSlashes
      if spansSegments && RequestTarget.hasDotSegment(text) {
        throw RetrieverError(.invalidRequest, "it holds `.` or `..` as a segment, which would address another resource")
      }
      target.pathValues.append((name, text))
    }
  }

  public func query(
    _ key: StaticString, _ value: (some JSONConvertible)?, style: _ParameterStyle = .form, explode: Bool = true,
    allowsReserved: Bool = false
  ) {
    guard let value else { return }
    let name = key.description
    record("the query parameter \(name)") {
      let escape = RequestTarget.queryEscape(allowsReserved: allowsReserved)
      let serializer = ParameterSerializer(style: style, explode: explode, escape: escape)
      target.queryPairs += try serializer.pairs(name, WireValue(value))
    }
  }

  /// A query that is written into the spec's path, as in `/search?type=dog`.
  public func fixedQuery(_ text: String) {
    target.queryPairs.append(PercentEncoding.encode(text, sparing: ":/?@!$&'()*+,;="))
  }

  /// A value that is the whole query, as a form or as JSON or plain text.
  public func queryString(
    _ value: (some JSONConvertible)?, style: _ParameterStyle, as mediaType: String = "",
    encodings: [_FieldEncoding] = []
  ) {
    guard let value else { return }
    record("the query") {
      let serializer = ParameterSerializer(style: style, explode: false, escape: PercentEncoding.encode)
      let text =
        if style == .form {
          try Form(value, as: mediaType, encodings: encodings).urlEncoded()
        } else {
          try serializer.segment("", WireValue(value))
        }
      if !text.isEmpty {
        target.queryPairs.append(text)
      }
    }
  }

  public func header(
    _ key: StaticString, _ value: (some JSONConvertible)?, style: _ParameterStyle = .simple, explode: Bool = false
  ) {
    guard let value else { return }
    let name = key.description
    record("the header \(name)") {
      if style == .httpDate, let date = value as? Date {
        headers[name] = HTTPDate.text(of: date)
      } else {
        headers[name] = try ParameterSerializer(style: style, explode: explode).segment(name, WireValue(value))
      }
    }
  }

  public func cookie(
    _ key: StaticString, _ value: (some JSONConvertible)?, style: _ParameterStyle = .form, explode: Bool = true
  ) {
    guard let value else { return }
    let name = key.description
    record("the cookie \(name)") {
      let serializer = ParameterSerializer(style: style, explode: explode) { text in
        style == .cookie ? text : PercentEncoding.encode(text)
      }
      let pairs = try serializer.pairs(name, WireValue(value))
      let hasSemicolon = pairs.contains { $0.utf8.contains(UInt8(ascii: ";")) }
      guard !hasSemicolon else {
        throw RetrieverError(.invalidRequest, "it holds `;`, which would start another cookie")
      }
      cookies += pairs
    }
  }

  public func accept(_ mediaTypes: StaticString) { headers.add("Accept", mediaTypes.description) }

  /// Puts the cookie parameters after any `Cookie` header that is a parameter itself.
  private func addCookiesToHeaders() {
    guard !cookies.isEmpty else { return }

    var pairs = cookies
    if let header = headers["Cookie"] {
      pairs.insert(header, at: 0)
    }
    headers["Cookie"] = pairs.joined(separator: "; ")
  }

  // MARK: Bodies

  public func json(_ value: (some JSONConvertible)?, as mediaType: String = "application/json") {
    guard let value else { return }
    setBody(as: mediaType) { try Self.textBody(_JSONWriter.write(value, for: .request).checked(), as: mediaType) }
  }

  public func jsonLines(_ values: [some JSONConvertible]?, as mediaType: String) {
    guard let values else { return }
    setBody(as: mediaType) {
      let isTextSequence = MediaType.essence(mediaType).hasSuffix("json-seq")
      var lines = Data()
      for value in values {
        if isTextSequence {
          lines.append(JSONLinesParser.recordSeparator)
        }
        lines += try _JSONWriter.write(value, for: .request).checked()
        lines.append(UInt8(ascii: "\n"))
      }
      return try Self.textBody(lines, as: mediaType)
    }
  }

  public func form(_ value: (some JSONConvertible)?, as mediaType: String, encodings: [_FieldEncoding] = []) {
    guard let value else { return }
    setBody(as: mediaType) {
      TransportBody(Data(try Form(value, as: mediaType, encodings: encodings).urlEncoded().utf8))
    }
  }

  public func multipart(_ value: (some JSONConvertible)?, as mediaType: String, encodings: [_FieldEncoding] = []) {
    guard let value else { return }
    let encoder = MultipartEncoder()
    setBody(as: "\(mediaType); boundary=\(encoder.boundary)") {
      try encoder.body(for: Form(value, as: mediaType, encodings: encodings))
    }
  }

  public func text(_ value: (some JSONConvertible)?, as mediaType: String) {
    guard let value else { return }
    setBody(as: mediaType) { try Self.textBody(WireValue(value).bytes(), as: mediaType) }
  }

  public func binary(_ value: BinaryContent?, as mediaType: String) {
    guard let value else { return }
    setBody(as: value.mediaType(declared: mediaType)) { TransportBody(segments: [value.segment]) }
  }

  /// UTF-8 text as a body, in the character set that its media type names.
  private static func textBody(_ utf8: Data, as mediaType: String) throws -> TransportBody {
    guard let charset = Charset(of: mediaType) else { return TransportBody(utf8) }
    return TransportBody(try charset.bytes(of: String(decoding: utf8, as: UTF8.self)))
  }

  private func setBody(as mediaType: String, _ make: () throws -> TransportBody) {
    record("the body") { body = try make() }
    headers["Content-Type"] = mediaType
  }

  // MARK: Failures

  /// Encodes one argument, and keeps its error if it is the first. Generated code then needs no `try`.
  private func record(_ subject: @autoclosure () -> String, _ work: () throws -> Void) {
    do {
      try work()
    } catch {
      let reason = (error as? RetrieverError)?.reason ?? "\(error)"
      failure = failure ?? RetrieverError(.invalidRequest, "\(subject()) cannot be sent: \(reason)", underlying: error)
    }
  }
}
