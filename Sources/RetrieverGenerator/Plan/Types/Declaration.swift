/// A named Swift type.
final class Declaration {
  enum Kind {
    case structure(Structure)
    case enumeration(Enumeration)
    case union(Union)
    case alias(SwiftType)
    /// `Requests`, a request, or a type that is not planned yet.
    case scope
  }

  /// The text that the name is made from, once all of its siblings are known.
  var suggestion: String
  var name: String = ""
  var kind: Kind = .scope
  let parent: Declaration?
  private(set) var nested: [Declaration] = []
  /// Made up from the spec's own when it is a union's branch with the sibling properties added.
  let schema: Schema?
  /// The form without read-only properties, which requests take where this one would demand them.
  var input: Declaration?
  /// The declaration whose `input` this is.
  var original: Declaration?

  init(suggestion: String, parent: Declaration?, schema: Schema? = nil) {
    self.suggestion = suggestion
    self.parent = parent
    self.schema = schema
    parent?.nested.append(self)
  }

  var structure: Structure? { if case .structure(let structure) = kind { structure } else { nil } }
  var enumeration: Enumeration? { if case .enumeration(let enumeration) = kind { enumeration } else { nil } }
  var union: Union? { if case .union(let union) = kind { union } else { nil } }

  /// The types of its fields or branches.
  var memberTypes: [SwiftType] {
    if let structure { return structure.fields.map(\.type) + (structure.rest.map { [$0] } ?? []) }
    return union?.branches.compactMap(\.type) ?? []
  }

  /// From the outermost enclosing type down to this one.
  var lineage: [Declaration] { (parent?.lineage ?? []) + [self] }
}

extension Declaration: Hashable {
  static func == (left: Declaration, right: Declaration) -> Bool { left === right }

  func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

final class Structure {
  var fields: [Field] = []
  /// The value type of `additionalProperties`.
  var rest: SwiftType?
}

struct Field {
  let key: String
  var name: String
  /// Optional only if null is allowed. See `storedType`.
  var type: SwiftType
  let schema: Schema
  /// Whether the Swift type demands it, which is less often than the spec does.
  var isRequired: Bool
  var isReadOnly: Bool = false
  var isWriteOnly: Bool = false
  var isDeprecated: Bool = false
  /// Optional and nullable in a request, so that null and absent differ.
  var keepsNull: Bool = false
  /// Kept on the heap, as its type is large or leads back to its owner.
  var isBoxed: Bool = false

  /// The only case that a required enum allows, which callers need not spell out.
  var onlyCase: String? {
    guard isRequired, !type.isOptional, let cases = type.declaration?.enumeration?.cases, cases.count == 1 else {
      return nil
    }
    return cases[0].name
  }

  var storedType: SwiftType { isRequired || type.isOptional ? type : .optional(type) }
}

struct Enumeration {
  struct Case {
    let name: String
    /// The string, or the integer's digits.
    let value: String
    var description: String?
  }

  let isInteger: Bool
  let cases: [Case]
}

final class Union {
  var discriminator: String?
  var branches: [Branch] = []
}

struct Branch {
  enum Payload {
    case value(SwiftType)
    /// A single allowed string, which makes a case with no associated value.
    case constant(String)
  }

  var name: String
  var payload: Payload
  let schema: Schema
  /// The discriminator values that select it.
  var tags: [String] = []
  /// The payload may lack the discriminator property, so the first tag is added when it is written.
  var addsTag: Bool = false
  var shape: BranchShape = .any

  var type: SwiftType? { if case .value(let type) = payload { type } else { nil } }

  /// The payload's optional property for the tag, and the tag as a value of that property's type.
  func tagProperty(for key: String?) -> (name: String, value: TagValue)? {
    guard addsTag, let field = type?.declaration?.structure?.fields.first(where: { $0.key == key }),
      field.storedType.isOptional, !field.isDeprecated, !field.isReadOnly
    else { return nil }
    switch field.type.unwrapped {
    case .scalar(.string): return (field.name, .text(tags[0]))
    case .scalar(.int), .scalar(.int64): return Int32(tags[0]).map { (field.name, .number($0)) }
    default:
      let cases: [Enumeration.Case] = field.type.declaration?.enumeration?.cases ?? []
      return cases.first { $0.value == tags[0] }.map { (field.name, .enumCase($0.name)) }
    }
  }

  enum TagValue {
    case text(String)
    case number(Int32)
    case enumCase(String)
  }
}

/// What tells a branch's JSON from that of the others.
indirect enum BranchShape {
  case string, integer, number, boolean, map, any
  case values([String], isInteger: Bool)
  case array(of: BranchShape?)
  /// `members` are those whose own shape settles a tie.
  case object(
    required: [String], optional: [String], constants: [(key: String, values: [String])],
    members: [(key: String, shape: BranchShape)])
  case union(Declaration)
}
