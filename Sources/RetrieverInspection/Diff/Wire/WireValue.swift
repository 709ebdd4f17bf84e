import RetrieverGenerator

/// A value that travels: the type that reads or writes it, and the schema that says what is allowed.
struct WireValue {
  enum Category {
    case any, text, number, boolean, list, tuple, object, choice
  }

  struct Field {
    let key: String
    let value: WireValue
    let isReadOnly: Bool
    /// Whether every reply holds it.
    let isAlwaysReceived: Bool
    /// Whether its property is optional, so that null reads as nil.
    let isOptionalInSwift: Bool
    /// Whether decoding fails without it.
    let isNeeded: Bool
    let subject: Subject
  }

  let type: SwiftType
  let schema: Schema?
  let sdk: ComparedSDK

  /// An `Input` is taken for its original, which still says what is read-only.
  init(_ type: SwiftType, schema: Schema?, in sdk: ComparedSDK) {
    let original = type.id.flatMap { sdk.plan.typeDrafts[$0].original }
    self.type = original.map(type.replacingInnermost) ?? type.canonical
    self.schema = schema
    self.sdk = sdk
  }

  private var drafts: TypeGraph { sdk.plan.typeDrafts }

  var category: Category {
    switch type.unwrapped {
    case .json, .custom, .optional: return .any
    case .array: return .list
    case .dictionary: return .object
    case .declared where drafts.union(type.id) != nil: return .choice
    case .declared where drafts.structure(type.id)?.isTuple == true: return .tuple
    case .declared where drafts.structure(type.id) != nil: return .object
    case .declared, .scalar: break
    }

    switch scalar {
    case .bool: return .boolean
    case .int, .int64, .uint64, .double, .decimal: return .number
    default: return .text
    }
  }

  var isScalar: Bool { scalar != nil }

  /// An enum counts as its raw value, since it keeps what it does not list.
  var scalar: SwiftType.Scalar? {
    if case .scalar(let scalar) = type.unwrapped {
      return scalar
    }
    return drafts.enumeration(type.id).map { $0.isInteger ? .int : .string }
  }

  /// The name of its schema, or of the schema that its type stands for.
  var schemaName: String? { type.id.flatMap { sdk.types[$0].schemaName } ?? schema?.name }

  /// The ways in which a value can meet its schema. Never empty.
  var alternatives: [Constraints] { sdk.constraints.alternatives(of: schema ?? type.id.flatMap { drafts[$0].schema }) }

  /// Its schema, if its type was made from another one. Schemas that look alike share a type, yet may differ in bounds.
  var schemaBehindSharedType: Schema? {
    guard let schema, let model = type.id.flatMap({ drafts[$0].schema }), model.name == nil else { return nil }
    let isOwnType = alternatives.flatMap(\.schemas).contains { sdk.schemas.flat($0).includes(model) }
    return isOwnType ? nil : schema
  }

  var element: WireValue? {
    guard let element = type.element else { return nil }
    return WireValue(element, schema: alternatives.lazy.compactMap(\.items).first, in: sdk)
  }

  /// The value of each member that has no property. Nil if the spec gives them no schema.
  var rest: WireValue? {
    let restSchema = alternatives.lazy.compactMap(\.additionalProperties).first
    if case .dictionary(let value) = type.unwrapped {
      return WireValue(value, schema: restSchema, in: sdk)
    }
    return drafts.structure(type.id)?.additionalValue.map { WireValue($0, schema: restSchema, in: sdk) }
  }

  var fields: [Field] {
    guard let id = type.id, let draft = drafts.structure(id), let structure = sdk.types.structure(of: type) else {
      return []
    }

    let ownSchema = schemaBehindSharedType == nil ? nil : alternatives.first?.schemas.last
    let subjects = sdk.propertySubjects(in: id, describedBy: ownSchema)
    return zip(draft.fields, structure.properties).map { field, property in
      let ownProperty = ownSchema.flatMap { sdk.schemas.flat($0).property(named: field.key) }
      let schema = ownProperty.map { sdk.schemas.allOf($0.schemas) } ?? field.schema
      return Field(
        key: field.key, value: WireValue(field.type, schema: schema, in: sdk), isReadOnly: field.isReadOnly,
        isAlwaysReceived: field.isListedAsRequired && !field.isWriteOnly, isOptionalInSwift: property.type.isOptional,
        isNeeded: !property.type.isOptional && property.impliedTag == nil,
        subject: subjects[field.key] ?? sdk.subject(ofType: id))
    }
  }

  /// Whether a schema of numbers also allows their digits in a string.
  var mayComeAsDigits: Bool { category == .number && alternatives.contains { $0.kinds.contains(.string) } }

  /// As in "a string in the format `uuid`".
  var words: String {
    let formats = Set(alternatives.compactMap(\.format)).sorted().map(\.asCode)
    let format = isScalar && !formats.isEmpty ? " in the format " + formats.joined(separator: " or ") : ""
    return noun + format + (mayComeAsDigits ? " or its digits" : "")
  }

  private var noun: String {
    switch category {
    case .any: "any value"
    case .text: "a string"
    case .number: scalar == .double || scalar == .decimal ? "a number" : "an integer"
    case .boolean: "a boolean"
    case .list: "a list"
    case .tuple: "a tuple"
    case .object: "an object"
    case .choice: "one of several schemas"
    }
  }
}
