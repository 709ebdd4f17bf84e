/// An HTTP method, such as `GET`.
public struct HTTPMethod: RawRepresentable, Hashable, Sendable, CustomStringConvertible {
  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }

  public static let get: HTTPMethod = .init(rawValue: "GET")
  public static let head: HTTPMethod = .init(rawValue: "HEAD")
  public static let post: HTTPMethod = .init(rawValue: "POST")
  public static let put: HTTPMethod = .init(rawValue: "PUT")
  public static let patch: HTTPMethod = .init(rawValue: "PATCH")
  public static let delete: HTTPMethod = .init(rawValue: "DELETE")
  public static let options: HTTPMethod = .init(rawValue: "OPTIONS")
  public static let trace: HTTPMethod = .init(rawValue: "TRACE")
  public static let query: HTTPMethod = .init(rawValue: "QUERY")

  /// Whether sending a request twice has the same effect as sending it once.
  public var isIdempotent: Bool {
    switch self {
    case .get, .head, .put, .delete, .options, .trace, .query: true
    default: false
    }
  }

  /// Whether the method only reads, which RFC 9110 calls safe.
  package var isSafe: Bool {
    switch self {
    case .get, .head, .options, .trace, .query: true
    default: false
    }
  }

  public var description: String { rawValue }
}
