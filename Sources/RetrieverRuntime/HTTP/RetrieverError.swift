import Foundation

/// Why a call failed.
public struct RetrieverError: Error, Sendable {
  /// The cause, in the terms that an app reacts to. More kinds may be added, so a `switch` needs a `default`.
  public struct Kind: Hashable, Sendable, CustomStringConvertible {
    public let description: String

    /// Status 400 or 422, or a request that could not be sent as given.
    public static let invalidRequest: Kind = .init(description: "invalidRequest")
    /// Status 401 or 403, or a credential that could not be obtained.
    public static let invalidCredentials: Kind = .init(description: "invalidCredentials")
    /// Status 404.
    public static let notFound: Kind = .init(description: "notFound")
    /// Status 409.
    public static let conflict: Kind = .init(description: "conflict")
    /// Status 429.
    public static let rateLimited: Kind = .init(description: "rateLimited")
    /// Status 408 or 504, a silent server, or a deadline that passed.
    public static let timeout: Kind = .init(description: "timeout")
    /// Any 5xx status but 504.
    public static let serverError: Kind = .init(description: "serverError")
    /// Any other status outside 2xx.
    public static let unexpectedStatus: Kind = .init(description: "unexpectedStatus")
    /// The connection was refused or dropped.
    public static let noConnection: Kind = .init(description: "noConnection")
    /// TLS failed, as with an untrusted certificate. It is never retried.
    public static let secureConnection: Kind = .init(description: "secureConnection")
    /// The reply is not what the spec promised, or is past a limit.
    public static let decoding: Kind = .init(description: "decoding")
    /// The task was cancelled, or the client was reset.
    public static let cancelled: Kind = .init(description: "cancelled")
    /// A behavior, a transport or the file system threw an error of its own, which is in `underlying`.
    public static let other: Kind = .init(description: "other")

    /// The kind for a status outside 2xx.
    package static func forStatus(_ status: Int) -> Kind {
      switch status {
      case 400, 422: .invalidRequest
      case 401, 403: .invalidCredentials
      case 404: .notFound
      case 408, 504: .timeout
      case 409: .conflict
      case 429: .rateLimited
      case 500...599: .serverError
      default: .unexpectedStatus
      }
    }
  }

  private struct Details: Sendable {
    let kind: Kind
    let reason: String
    let underlying: (any Error)?
    var operation: String?
    var status: Int?
    var headers: HTTPHeaders?
    var body: Data?
    var forbidsRetry: Bool = false
    var redirects: RedirectTrail = .init()
    var sparesSession: Bool = false
    var decodingOptions: DecodingOptions = .init()
  }

  /// On the heap, since every function that can throw this error has to keep room for one, and code to copy it.
  @Indirect private var details: Details

  /// The cause, to act on.
  public var kind: Kind { details.kind }
  /// What went wrong, in words. It never holds a credential or the reply's body.
  public var reason: String { details.reason }
  /// The error that led to this one.
  public var underlying: (any Error)? { details.underlying }

  /// The `operationId` of the call.
  public package(set) var operation: String? {
    get { details.operation }
    set { details.operation = newValue }
  }

  /// The reply's status, if one arrived.
  public package(set) var status: Int? {
    get { details.status }
    set { details.status = newValue }
  }

  /// The reply's headers, if they arrived.
  public package(set) var headers: HTTPHeaders? {
    get { details.headers }
    set { details.headers = newValue }
  }

  /// The reply's body, if it arrived.
  public package(set) var body: Data? {
    get { details.body }
    set { details.body = newValue }
  }

  /// Whether a retry is ruled out, whatever the kind.
  var forbidsRetry: Bool {
    get { details.forbidsRetry }
    set { details.forbidsRetry = newValue }
  }

  /// The redirects that were followed before the failure.
  package var redirects: RedirectTrail {
    get { details.redirects }
    set { details.redirects = newValue }
  }

  /// Whether the failure is known to say nothing about the user's session, whatever the kind.
  var sparesSession: Bool {
    get { details.sparesSession }
    set { details.sparesSession = newValue }
  }

  /// How to decode `body` as a documented failure.
  var decodingOptions: DecodingOptions {
    get { details.decodingOptions }
    set { details.decodingOptions = newValue }
  }

  /// Whether the user has to sign in again: the server answered 401 and no refresh could help, or it refused the refresh.
  ///
  /// It is false for the other causes of `invalidCredentials`, such as a 403 or a keychain that cannot be read.
  public var needsSignIn: Bool {
    let forbiddenStatus = 403
    return kind == .invalidCredentials && status != forbiddenStatus && !sparesSession
  }

  /// An error for a behavior or a transport to throw. Keep credentials out of `reason`, since logs show it.
  public init(_ kind: Kind, _ reason: String, underlying: (any Error)? = nil) {
    details = Details(kind: kind, reason: reason, underlying: underlying)
  }

  /// The error for a reply with a failing status.
  public init(status: Int, headers: HTTPHeaders = [:], body: Data? = nil) {
    self.init(.forStatus(status), "the server answered with status \(status)")
    self.status = status
    self.headers = headers
    self.body = body
  }

  /// The error for a failing reply whose body has been collected.
  init(_ response: TransportResponse, to request: TransportRequest) {
    var reason = "the server answered with status \(response.status)"
    if response.redirects.followsWrite {
      reason = "the server took the request and redirected, and the target answered with status \(response.status)"
    }

    self.init(.forStatus(response.status), reason)
    status = response.status
    headers = response.headers
    body = response.body.data
    redirects = response.redirects

    let isFromAnotherOrigin = request.isCrossOrigin || response.redirects.leftOrigin
    sparesSession = response.hasLiveSession || isFromAnotherOrigin
  }

  package static var cancelled: RetrieverError { RetrieverError(.cancelled, "the call was cancelled") }

  /// Turns any error into this type. An unknown one is named by its type alone, since its text may quote a key.
  package init(wrapping error: any Error) {
    switch error {
    case let known as RetrieverError:
      self = known
    case is CancellationError:
      self = .cancelled
    default:
      let networkFailure = RetrieverError(urlError: error)
      self = networkFailure ?? RetrieverError(.other, "\(type(of: error)) was thrown", underlying: error)
    }
  }
}

extension RetrieverError: CustomStringConvertible, LocalizedError, CustomReflectable {
  public var description: String { "\(operation ?? "The call") failed (\(kind)): \(reason)" }

  public var errorDescription: String? { description }

  /// Leaves out the body and the underlying error, which may quote a credential.
  public var customMirror: Mirror {
    Mirror(self, children: ["kind": kind, "reason": reason, "operation": operation as Any, "status": status as Any])
  }
}
