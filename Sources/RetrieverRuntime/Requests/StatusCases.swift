/// Private to generated code: an enum with a case for each documented status. It encodes as its body.
public protocol _StatusCases: Hashable, Encodable, Sendable {
  /// A status that selects the case, and its body.
  var _reply: (status: Int, body: (any JSONConvertible)?) { get }
}

extension _StatusCases {
  public static func == (left: Self, right: Self) -> Bool {
    left._reply.status == right._reply.status && left.hashableBody == right.hashableBody
  }

  public func hash(into hasher: inout Hasher) {
    hasher.combine(_reply.status)
    hasher.combine(hashableBody)
  }

  public func encode(to encoder: any Encoder) throws {
    try (_reply.body ?? JSONValue.null).encodeThroughJSON(to: encoder)
  }

  private var hashableBody: AnyHashable? { _reply.body.map { AnyHashable($0) } }
}
