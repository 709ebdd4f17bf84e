import Foundation

/// The arguments of one call, typed by its result. An SDK has one for each operation, under `Requests`.
public protocol APIRequest: Sendable {
  /// What a successful call returns.
  associatedtype Output: Sendable
  /// The failures that the spec documents for the operation.
  associatedtype Failure: DocumentedFailure = NoDocumentedFailure

  /// The operation's identifier, method and path.
  static var operation: APIOperation { get }

  /// Private to generated code.
  static var _traits: _RequestTraits { get }
  /// Private to generated code.
  func _encode(to request: _RequestEncoder)
  /// Private to generated code.
  static func _decode(_ reply: _Reply) throws -> Output
}

extension APIRequest {
  public static var _traits: _RequestTraits { _RequestTraits() }
}

/// Private to generated code: what sets a few operations apart from the rest.
public struct _RequestTraits: Sendable {
  /// Whether the reply is read while it arrives.
  let streams: Bool
  /// The base URL of an operation that has a server of its own.
  let server: String?

  public init(streams: Bool = false, server: String? = nil) {
    self.streams = streams
    self.server = server
  }
}

/// Private to generated code, which names this type so that it does not compile with a runtime that it does not match.
public enum _ThisSDKNeedsRuntimeFormat2RegenerateItOrUpdateRetriever {}
