/// What a spec says about an operation, as far as behaviors need to know.
public struct APIOperation: Sendable {
  /// The `operationId`, or the Swift method's name when the spec has none.
  public let id: String
  public let method: HTTPMethod
  /// The path template, such as `/dogs/{id}`.
  public let path: String
  /// Alternative sets of security schemes. With none, the operation takes no credential.
  public let security: [[String]]
  /// The operation's tags, as the spec writes and orders them.
  public let tags: [String]

  /// Generated code makes these. By default the operation takes no credential.
  public init(_ id: String, _ method: HTTPMethod, _ path: String, security: [[String]] = []) {
    self.init(id, method, path, security: security, tags: [])
  }

  /// Creates an operation that has tags.
  public init(_ id: String, _ method: HTTPMethod, _ path: String, security: [[String]] = [], tags: [String]) {
    self.id = id
    self.method = method
    self.path = path
    self.security = security
    self.tags = tags
  }
}
