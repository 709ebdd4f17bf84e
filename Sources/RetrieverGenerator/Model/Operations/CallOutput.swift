/// What a call returns.
package struct CallOutput: Sendable {
  package enum Shape: Sendable {
    case void
    /// Every reply has this body. A stream's format makes it an `EventStream`.
    case value(Payload)
    /// Some replies have this body, and the others none.
    case optional(Payload)
    /// An `Output` enum with a case for each reply.
    case cases
  }

  package let shape: Shape
  /// The type of the shape's body, as the client writes it.
  let referenceInClient: TypeReference?
  /// Never empty. Exact statuses come first.
  package let replies: [StatusCase]

  package var isStream: Bool {
    guard case .value(let payload) = shape else { return false }
    return payload.format.isStream
  }
}

/// A documented status with its body, if it has one.
package struct StatusCase: Sendable {
  /// The name of its case in `Output` or `Failure`.
  let name: String
  package let status: Response.Status
  /// A code that selects this case and no other.
  let code: Int
  package let payload: Payload?
  let location: SourceLocation
}

/// A property of a request's `Headers`.
struct ResponseHeader: Sendable {
  /// The header's name on the wire.
  let key: String
  /// What stands between the items of a list, unless it is a comma.
  let separator: String?
  let name: String
  let reference: TypeReference
  let location: SourceLocation
  let description: String?
}

/// A request's `Failure` or `Headers`.
package struct SharedType<Member: Sendable>: Sendable {
  /// The type's name in `Requests` when other requests have the same members, and each names it by an alias.
  /// Nil when this request alone has them, and declares the type itself.
  let sharedName: String?
  package let members: [Member]
}

/// A `Failure` or `Headers` that is declared apart from the requests that use it.
struct SharedDeclaration: Sendable {
  enum Members: Sendable {
    case failures([StatusCase])
    case headers([ResponseHeader])
  }

  let name: String
  let members: Members
}
