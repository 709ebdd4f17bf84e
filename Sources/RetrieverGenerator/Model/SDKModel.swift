/// Everything that an SDK holds, with every name, type and file decided.
package struct SDKModel: Sendable {
  /// What a file of the SDK can hold.
  enum Content: Sendable {
    case client
    case type(TypeID)
    /// A request type with its client methods, by its position in `operations` and in that operation's calls.
    case call(operation: Int, call: Int)
    case shared(SharedDeclaration)
  }

  package let module: String
  package let accessLevel: AccessLevel
  /// Modules that hold the user's own types.
  let imports: [String]
  /// Whether each method has a twin that takes a callback.
  package let hasCallbacks: Bool
  package let client: ClientModel
  package let types: TypeCatalog
  /// In the spec's order.
  package let operations: [OperationModel]
  let files: [SourceFile<Content>]
}

package enum AccessLevel: String, Sendable {
  case `public`, `package`, `internal`
}

/// A file to generate, and what goes into it in order.
struct SourceFile<Content: Sendable>: Sendable {
  let name: String
  let contents: [Content]
}
