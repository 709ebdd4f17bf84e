import Foundation

/// Private to generated code: gathers the arguments of a request. The first that cannot be sent fails the call.
public final class _RequestEncoder {
  private var target: RequestTarget = RequestTarget()
  private var headers: HTTPHeaders = HTTPHeaders()
  private var cookies: [String] = []
  private var body: TransportBody?
  private var failure: RetrieverError?

  package static func encode<Request: APIRequest>(_ request: Request, baseURL: URL) throws -> TransportRequest {
    let encoder: _RequestEncoder = _RequestEncoder()
    request._encode(to: encoder)
    if let failure = encoder.failure { throw failure }
    if !encoder.cookies.isEmpty {
      encoder.headers["Cookie"] = ([encoder.headers["Cookie"]].compactMap { $0 } + encoder.cookies).joined(
        separator: "; ")
    }
    let url: URL = try encoder.target.url(base: baseURL, template: Request.operation.path)
    var encoded: TransportRequest = TransportRequest(
      method: Request.operation.method, url: url, headers: encoder.headers, body: encoder.body)
    encoded.source = request
    return encoded
  }

  public func path(
    _ name: String, _ value: some JSONConvertible, style: _ParameterStyle = .simple, explode: Bool = false
  ) {
    record("the path parameter \(name)") {
      let wire: WireValue = try WireValue(value)
      let plain: String = try ParameterSpeller(style: .simple, explode: false) { $0 }.segment(name, wire)
      guard plain != "" && plain != "." && plain != ".." else {
        throw RetrieverError(.invalidRequest, "it is empty, `.` or `..`, which would address another resource")
      }
      let speller: ParameterSpeller = ParameterSpeller(style: style, explode: explode, escape: PercentEncoding.encode)
      target.pathValues.append((name, try speller.segment(name, wire)))
    }
  }

  public func query(
    _ name: String, _ value: (some JSONConvertible)?, style: _ParameterStyle = .form, explode: Bool = true,
    allowsReserved: Bool = false
  ) {
    guard let value else { return }
    record("the query parameter \(name)") {
      let escape: (String) -> String = RequestTarget.queryEscape(allowsReserved: allowsReserved)
      target.queryPairs += try ParameterSpeller(style: style, explode: explode, escape: escape).pairs(
        name, WireValue(value))
    }
  }

  /// The query that a path key spells out.
  public func fixedQuery(_ text: String) {
    target.queryPairs.append(RequestTarget.escape(text, sparing: ":/?@!$&'()*+,;="))
  }

  /// A value that is the whole query, as a form or as JSON or plain text.
  public func queryString(_ value: (some JSONConvertible)?, style: _ParameterStyle) {
    guard let value else { return }
    record("the query") {
      let speller: ParameterSpeller = ParameterSpeller(style: style, explode: false, escape: PercentEncoding.encode)
      let text: String =
        try style == .form ? Form(value, encodings: []).urlEncoded() : speller.segment("", WireValue(value))
      if !text.isEmpty { target.queryPairs.append(text) }
    }
  }

  public func header(
    _ name: String, _ value: (some JSONConvertible)?, style: _ParameterStyle = .simple, explode: Bool = false
  ) {
    guard let value else { return }
    record("the header \(name)") {
      headers[name] = try ParameterSpeller(style: style, explode: explode) { $0 }.segment(name, WireValue(value))
    }
  }

  public func cookie(
    _ name: String, _ value: (some JSONConvertible)?, style: _ParameterStyle = .form, explode: Bool = true
  ) {
    guard let value else { return }
    record("the cookie \(name)") {
      let escape: (String) -> String = { style == .cookie ? $0 : PercentEncoding.encode($0) }
      let pairs: [String] = try ParameterSpeller(style: style, explode: explode, escape: escape).pairs(
        name, WireValue(value))
      if pairs.contains(where: { $0.utf8.contains(UInt8(ascii: ";")) }) {
        throw RetrieverError(.invalidRequest, "it holds `;`, which would start another cookie")
      }
      cookies += pairs
    }
  }

  public func accept(_ mediaTypes: String) { headers.add("Accept", mediaTypes) }

  public func json(_ value: (some JSONConvertible)?, as mediaType: String = "application/json") {
    guard let value else { return }
    setBody(as: mediaType) { TransportBody(try _JSONWriter.write(value, for: .request).checked()) }
  }

  public func jsonLines(_ values: [some JSONConvertible]?, as mediaType: String) {
    guard let values else { return }
    setBody(as: mediaType) {
      TransportBody(
        try values.reduce(into: Data()) { $0 += try _JSONWriter.write($1, for: .request).checked() + [0x0A] })
    }
  }

  public func form(_ value: (some JSONConvertible)?, as mediaType: String, encodings: [_FieldEncoding] = []) {
    guard let value else { return }
    setBody(as: mediaType) { TransportBody(Data(try Form(value, encodings: encodings).urlEncoded().utf8)) }
  }

  public func multipart(_ value: (some JSONConvertible)?, as mediaType: String, encodings: [_FieldEncoding] = []) {
    guard let value else { return }
    let boundary: String = "retriever-" + UUID().uuidString
    setBody(as: "\(mediaType); boundary=\(boundary)") {
      try Form(value, encodings: encodings).multipart(boundary: boundary)
    }
  }

  public func text(_ value: (some JSONConvertible)?, as mediaType: String) {
    guard let value else { return }
    setBody(as: mediaType) { TransportBody(try WireValue(value).bytes()) }
  }

  public func binary(_ value: BinaryContent?, as mediaType: String) {
    guard let value else { return }
    setBody(as: value.contentType ?? MediaType.concrete(mediaType)) { TransportBody(segments: [value.segment]) }
  }

  private func setBody(as mediaType: String, _ make: () throws -> TransportBody) {
    record("the body") { body = try make() }
    headers["Content-Type"] = mediaType
  }

  private func record(_ subject: @autoclosure () -> String, _ work: () throws -> Void) {
    do {
      try work()
    } catch {
      let reason: String = (error as? RetrieverError)?.reason ?? "\(error)"
      failure = failure ?? RetrieverError(.invalidRequest, "\(subject()) cannot be sent: \(reason)", underlying: error)
    }
  }
}
