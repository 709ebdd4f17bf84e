import Foundation

/// Private to generated code: the state behind a client.
public struct _ClientCore: Sendable {
  package let pipeline: CallPipeline
  package let schemeNames: [String]
  /// The base URL that the spec gives, if it does.
  private let defaultURL: URL?
  /// The generated client's `Parameters`, if it has any.
  private let parameters: (any Sendable)?
  /// What `with(_:)` has added to this copy of the client.
  @Indirect package var options: CallOptions = .init()
  /// The server that `with(baseURL:)` has chosen for this copy of the client.
  var fixedBaseURL: URL?

  public init(
    baseURL: URL, defaultURL: URL?, schemes: [_SecurityScheme], configuration: ClientConfiguration,
    parameters: (any Sendable)? = nil
  ) {
    let authenticator = schemes.isEmpty ? nil : Authenticator(schemes)
    pipeline = CallPipeline(baseURL: baseURL, configuration: configuration, authenticator: authenticator)
    schemeNames = schemes.map(\.name)
    self.defaultURL = defaultURL
    self.parameters = parameters
  }

  /// Fills in a server's variables. A result that is no URL fails the first call, and not here.
  public static func serverURL(
    _ template: String, _ variables: KeyValuePairs<String, String> = [:], relativeTo base: URL? = nil
  ) -> URL {
    var text = template
    for (name, value) in variables {
      text = text.replacingOccurrences(of: "{\(name)}", with: value)
    }
    return URL(string: text, relativeTo: base)?.absoluteURL ?? URL(fileURLWithPath: "/")
  }

  /// The request as its arguments and the client's parameters encode it, or nil if they cannot be sent.
  package func encoded(_ request: some APIRequest) -> TransportRequest? {
    let plan = plan(request, options: nil).untyped
    return try? plan.encode(plan.baseURL ?? pipeline.environment.current.baseURL)
  }

  /// The plan for a call that returns the request's own result.
  func plan<Request: APIRequest>(_ request: Request, options callOptions: CallOptions?) -> CallPlan<Request.Output> {
    plan(request, options: callOptions) { try Request._decode(_Reply($0, operation: Request.operation.id)) }
  }

  /// The plan for a call whose reply is read by `decode`.
  func plan<Request: APIRequest, Value>(
    _ request: Request, options callOptions: CallOptions?,
    decode: @escaping @Sendable (TransportResponse) throws -> Value
  ) -> CallPlan<Value> {
    let traits = Request._traits
    let untyped = UntypedCallPlan(
      operation: Request.operation,
      sharing: callOptions.map { Indirect(wrappedValue: options.merging($0)) } ?? _options,
      delivery: traits.streams ? .stream : .collect,
      baseURL: fixedBaseURL ?? traits.server.flatMap { operationServer($0) },
      encode: { [parameters] in try _RequestEncoder.encode(request, baseURL: $0, clientParameters: parameters) },
      decode: decode
    )
    return CallPlan(untyped)
  }

  /// The URL of an operation's own server, or nil if the call goes to the environment's.
  ///
  /// A client that was pointed elsewhere, such as at staging, must not reach an operation's production server.
  private func operationServer(_ text: String) -> URL? {
    let baseURL = pipeline.environment.current.baseURL
    guard let server = URL(string: text, relativeTo: baseURL)?.absoluteURL else { return nil }

    let isRelative = !text.contains("//")
    let usesSpecServer = defaultURL?.hasSameOrigin(as: baseURL) == true
    return isRelative || usesSpecServer ? server : nil
  }
}
