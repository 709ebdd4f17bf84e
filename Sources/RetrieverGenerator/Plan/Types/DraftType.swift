/// A type as its schema describes it, before it has a name and before its uses are taken into account.
package struct DraftType {
  enum Kind {
    case structure(DraftStructure)
    case enumeration(Enumeration)
    case union(DraftUnion)
    case alias(SwiftType)
    /// `Requests` or a request.
    case namespace
  }

  let id: TypeID
  /// The text that the name is made from, once all the types in its scope are known.
  let suggestion: String
  let parent: TypeID?
  /// Nil for a namespace. It is made up from the spec's own for a union's branch with shared properties added.
  package let schema: Schema?
  var kind: Kind
  var nested: [TypeID] = []
  /// Set on an `Input`, to the type that it is the request form of.
  package var original: TypeID?

  /// The place of one of its members. An `Input` has those of its original.
  func place(_ slot: TypeUse.Slot) -> TypeUse.Place { TypeUse.Place(owner: original ?? id, slot: slot) }

  /// Whether it stands for a schema that the spec does not spell out.
  var isDerived: Bool { schema?.isFromSpec == false }
}

package struct DraftStructure {
  package var fields: [DraftField] = []
  /// The type of each member that has no property of its own.
  package var additionalValue: SwiftType?
  /// Whether it stands for an array, whose positions are its fields.
  package var isTuple: Bool = false

  func field(forKey key: String?) -> DraftField? { fields.first { $0.key == key } }
}

/// A field by its struct and its position there.
struct FieldID: Hashable {
  let owner: TypeID
  let position: Int
}

package struct DraftField {
  /// A field of an `Input` has the ID of the one that it was copied from.
  var id: FieldID
  package let key: String
  let name: String
  /// Optional only if null is allowed.
  package var type: SwiftType
  package let schema: Schema
  /// What the spec says. `FieldPresence` decides what the Swift type demands.
  package let isListedAsRequired: Bool
  package let isReadOnly: Bool
  package let isWriteOnly: Bool
  let isDeprecated: Bool
  /// The one value that it allows, where that takes the place of an enum.
  var onlyValue: Union.TagValue?
}

package struct DraftUnion {
  package var discriminator: String?
  package var branches: [DraftBranch] = []
  /// Whether the discriminator is that of a base which the branches extend.
  var inheritsDiscriminator: Bool = false
  /// Whether nothing but their schemas' names gives those branches their tags.
  var guessesTags: Bool = false
}

package struct DraftBranch {
  enum Content: Hashable {
    case value(SwiftType)
    /// A single allowed string, which makes a case with no associated value.
    case constant(String)
  }

  package var name: String = ""
  var content: Content
  package let schema: Schema
  /// As the spec wrote it, without the properties that stand beside the union.
  let declared: Schema
  /// The discriminator values that select it.
  package var tags: [String]
  /// Whether it is one of several cases for a schema, each of which remembers one tag.
  var standsForOneTag: Bool = false
  /// False if the tags are booleans or numbers.
  var hasTextTags: Bool = true
  /// The tag of a value that comes without one. Nil if it could be one of several.
  var impliedTag: String?
  /// Whether its value may lack the discriminator, so that the first tag must be added when it is written.
  var addsTag: Bool = false

  package var type: SwiftType? {
    guard case .value(let type) = content else { return nil }
    return type
  }
}
