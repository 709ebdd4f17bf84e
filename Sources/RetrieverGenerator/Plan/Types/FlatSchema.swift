/// A schema with its `allOf` folded in.
final class FlatSchema {
  struct Property {
    let name: String
    /// Each `allOf` part may describe the property again.
    var schemas: [Schema]
    /// The part that declares it first.
    let owner: Schema
  }

  /// One `oneOf` or `anyOf`.
  struct Choice {
    let owner: Schema
    let branches: [Schema]
  }

  let schema: Schema
  /// Everything that `allOf` reaches, bases first and the schema itself last.
  private(set) var parts: [Schema] = []
  /// Declared, or else inferred from the other keywords.
  private(set) var kinds: [Schema.Kind] = []
  private(set) var format: String?
  /// Without null.
  private(set) var allowedValues: [Node]?
  private(set) var isNullable: Bool = false
  private(set) var properties: [Property] = []
  private(set) var required: [String] = []
  private(set) var items: [Schema] = []
  /// The schemas of undeclared members.
  private(set) var rest: [Schema] = []
  private(set) var forbidsRest: Bool = false
  /// Those that `allOf` has not already settled by including one of their branches.
  private(set) var choices: [Choice] = []

  private var propertyIndices: [String: Int] = [:]

  init(_ schema: Schema) {
    self.schema = schema
    if schema.allOf.isEmpty {
      parts = [schema]
    } else {
      var seen: Set<Schema> = []
      collect(schema, seen: &seen)
    }
    for part in parts { fold(part) }
    if kinds.isEmpty { inferKinds() }
  }

  var description: String? { schema.description ?? parts.last { $0.description != nil }?.description }
  var isReadOnly: Bool { parts.contains { $0.isReadOnly } }
  var isWriteOnly: Bool { parts.contains { $0.isWriteOnly } }
  var discriminator: Schema.Discriminator? { parts.last { $0.discriminator != nil }?.discriminator }

  func property(named name: String) -> Property? { propertyIndices[name].map { properties[$0] } }

  func includes(_ part: Schema) -> Bool { parts.contains { $0 === part } }

  private func collect(_ part: Schema, seen: inout Set<Schema>) {
    guard seen.insert(part).inserted else { return }
    for base in part.allOf { collect(base, seen: &seen) }
    parts.append(part)
  }

  /// Where parts contradict each other, the later one is taken as an override, which is what authors mean.
  private func fold(_ part: Schema) {
    if !part.kinds.isEmpty { narrowKinds(to: part.kinds) }
    if part.format != nil { format = part.format }
    if part.isNullable { isNullable = true }
    if let listed = part.allowedValues {
      let values: [Node] = listed.filter { !$0.isNull }
      let shared: [Node] =
        allowedValues.map { old in values.filter { new in old.contains { $0.isEqual(to: new) } } } ?? []
      if values.count < listed.count { isNullable = true }
      if !values.isEmpty { allowedValues = shared.isEmpty ? values : shared }
    }
    for property in part.properties { add(property, of: part) }
    if !part.required.isEmpty { required += part.required }
    if let element = part.items { items.append(element) }
    switch part.additionalProperties {
    case .allowed(let value): rest.append(value)
    case .forbidden: forbidsRest = true
    case .unspecified: break
    }
    if !part.oneOf.isEmpty { add(part.oneOf, of: part) }
    if !part.anyOf.isEmpty { add(part.anyOf, of: part) }
  }

  private func narrowKinds(to new: [Schema.Kind]) {
    let shared: [Schema.Kind] = kinds.compactMap { kind in
      if new.contains(kind) { return kind }
      return (kind == .number && new.contains(.integer)) || (kind == .integer && new.contains(.number)) ? .integer : nil
    }
    kinds = shared.isEmpty ? new : shared
  }

  private func add(_ property: Schema.Property, of part: Schema) {
    if let index = propertyIndices[property.name] {
      properties[index].schemas.append(property.schema)
    } else {
      propertyIndices[property.name] = properties.count
      properties.append(Property(name: property.name, schemas: [property.schema], owner: part))
    }
  }

  private func add(_ branches: [Schema], of part: Schema) {
    if part === schema || !branches.contains(where: includes) {
      choices.append(Choice(owner: part, branches: branches))
    }
  }

  private func inferKinds() {
    if let allowedValues {
      for kind in allowedValues.compactMap(\.schemaKind) where !kinds.contains(kind) { kinds.append(kind) }
    } else if !properties.isEmpty || !rest.isEmpty || parts.contains(where: { !$0.patternProperties.isEmpty }) {
      kinds = [.object]
    } else if !items.isEmpty || parts.contains(where: { !$0.prefixItems.isEmpty }) {
      kinds = [.array]
    } else if choices.isEmpty, let format {
      switch format {
      case "int32", "int64", "uint32", "uint64": kinds = [.integer]
      case "float", "double": kinds = [.number]
      case "date-time", "date", "uuid", "uri", "url", "byte", "binary", "email": kinds = [.string]
      default: break
      }
    }
  }
}

extension Node {
  var schemaKind: Schema.Kind? {
    switch value {
    case .null: nil
    case .bool: .boolean
    case .number(let text): Int64(text) == nil ? .number : .integer
    case .string: .string
    case .array: .array
    case .object: .object
    }
  }

  /// The text of a string, a number or a boolean.
  var scalarText: String? { string ?? number ?? bool?.description }
}
