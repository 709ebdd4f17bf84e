/// One operation of the spec, and the calls that it became.
package struct OperationModel: Sendable {
  /// The `operationId`, or the method's name where the spec has none or repeats one.
  package let id: String
  /// The `operationId` as written.
  package let declaredID: String?
  /// As it is sent.
  package let method: String
  /// The template that requests are made from.
  let path: String
  /// The key under `paths` as written.
  package let pathKey: String
  /// The constant part of a query in the path key.
  let fixedQuery: String?
  /// Alternatives, each naming schemes that go together.
  let security: [[String]]
  /// Set when the operation has a server of its own.
  let serverURL: String?

  package let location: SourceLocation
  let tags: [String]
  /// Nil when it only repeats the description.
  let summary: String?
  let description: String?
  let isDeprecated: Bool

  /// Nil if its methods are the client's own.
  let group: OperationGroup?
  /// The parameters that the client supplies, each with its property in the client's `Parameters`.
  let clientParameters: [(label: String, wire: WireParameter)]

  /// The main call, then one for each further kind of body or reply, such as a stream.
  package let calls: [Call]
}

/// One request type, with its client methods.
package struct Call: Sendable {
  /// How a call differs from its operation's main one.
  package enum Variant: Sendable {
    case reply(accept: String)
    case body(mediaType: String)
  }

  package let function: String
  package let request: TypeID
  package let variant: Variant?
  /// In call order. The body, if any, comes last.
  package let arguments: [Argument]
  package let output: CallOutput
  /// Whether the async method returns something that callers may ignore.
  let isResultDiscardable: Bool
  /// The `Accept` header.
  package let accept: String?
  package let failures: SharedType<StatusCase>?
  let headers: SharedType<ResponseHeader>?
  package let paging: Paging?
  /// What to put in the body's `stream` property when it is unset, where the operation offers both kinds of reply.
  let streamFlag: Bool?
}
