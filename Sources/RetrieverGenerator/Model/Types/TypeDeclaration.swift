/// A named Swift type.
package struct TypeDeclaration: Sendable {
  package enum Kind: Sendable {
    case structure(Structure)
    case enumeration(Enumeration)
    case union(Union)
    case alias(TypeReference)
    /// `Requests` or a request, which is here for the types nested in it. A `Call` describes the rest of a request.
    case namespace
  }

  package let id: TypeID
  package let name: String
  /// The names from the top level down, as in `Dog.Breed`. It identifies the type from one spec to the next.
  package let qualifiedName: String
  package let parent: TypeID?
  let nested: [TypeID]
  package let kind: Kind
  /// Set on an `Input`, to the type that it is the request form of.
  package let original: TypeReference?

  /// The name of the schema that it stands for. Nil for an inline schema.
  package let schemaName: String?
  /// Nil for a namespace.
  package let location: SourceLocation?
  let description: String?
  let isDeprecated: Bool
}

/// All the types of an SDK.
package struct TypeCatalog: Sendable {
  /// Each is at the position that its ID gives.
  package let all: [TypeDeclaration]
  /// The top-level models, sorted by name.
  package let models: [TypeID]

  package subscript(id: TypeID) -> TypeDeclaration { all[id.index] }

  /// The struct that a type is, optional or not.
  package func structure(of type: SwiftType) -> Structure? {
    guard let id = type.id, case .structure(let structure) = all[id.index].kind else { return nil }
    return structure
  }

  /// The union that a type is, optional or not.
  package func union(of type: SwiftType) -> Union? {
    guard let id = type.id, case .union(let union) = all[id.index].kind else { return nil }
    return union
  }

  /// The top-level type that a type is, or is nested in.
  func outermost(around id: TypeID) -> TypeID {
    guard let parent = all[id.index].parent else { return id }
    return outermost(around: parent)
  }
}
