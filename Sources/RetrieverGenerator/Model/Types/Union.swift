/// An enum with a case for each schema that a value may follow.
package struct Union: Sendable {
  package struct Branch: Sendable {
    package let name: String
    package let content: Content
    /// The discriminator values that select it.
    package let tags: [String]
    /// False if the tags are booleans or numbers.
    let hasTextTags: Bool
    package let shape: BranchShape
    /// Whether its numbers may also come as digits in strings.
    package let allowsDigits: Bool
    let tagging: Tagging
    let isIndirect: Bool
    let location: SourceLocation
    let description: String?

    /// The type of its associated value.
    package var reference: TypeReference? {
      guard case .value(let reference) = content else { return nil }
      return reference
    }
  }

  package enum Content: Sendable {
    case value(TypeReference)
    /// A single allowed string, which makes a case with no associated value.
    case constant(String)
  }

  /// How the discriminator gets into the JSON that a branch writes.
  enum Tagging: Sendable {
    /// There is no tag, or the value always holds it.
    case notNeeded
    /// The value has an optional property for it, which is filled in when it is nil.
    case property(name: String, value: TagValue)
    /// It is written beside the value's own members.
    case member(key: String, tag: String)
  }

  /// A tag as a value of the property that holds it.
  package enum TagValue: Sendable {
    case text(String)
    case number(Int32)
    case boolean(Bool)
    case enumCase(String)
  }

  /// What becomes of an object whose tag selects no branch. The runtime has the same cases.
  package enum Fallback: String, Sendable {
    /// With no tag, it is the last branch, which the others extend.
    case base
    /// With an unknown tag, it is the one branch that knows all its keys.
    case keys
  }

  /// The case that one kind of Swift literal makes.
  package struct Literal: Sendable {
    package enum Kind: String, Sendable {
      case string, integer, float, boolean
    }

    package let kind: Kind
    package let scalar: SwiftType.Scalar
    package let caseName: String
  }

  /// The key of the member that holds the tag.
  package let discriminator: String?
  package let fallback: Fallback?
  package let branches: [Branch]
  package let literals: [Literal]
}

/// What tells a branch's JSON from that of the others.
package indirect enum BranchShape: Sendable {
  package struct Object: Sendable {
    package let required: [String]
    package let optional: [String]
    let constants: [Constant]
    /// The members whose own shape settles a tie.
    let members: [Member]
  }

  /// A member that may have only the listed values.
  struct Constant: Sendable {
    let key: String
    let values: [String]
  }

  struct Member: Sendable {
    let key: String
    let shape: BranchShape
  }

  /// A format of strings. The runtime has the same cases.
  package enum TextFormat: String, Sendable {
    case dateTime, date, uuid, url, base64
  }

  case string, integer, number, boolean, map, any
  case values([String], isInteger: Bool)
  case array(of: BranchShape?)
  case object(Object)
  case union(TypeReference)
  /// A string, or containers of strings, which other branches are preferred to unless the strings have that format.
  case formatted(BranchShape, TextFormat)
}
