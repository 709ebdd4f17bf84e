/// A schema with its `allOf` folded in.
package final class FlatSchema {
  package struct Property {
    let name: String
    /// Each `allOf` part may describe the property again.
    package var schemas: [Schema]
    /// The part that declares it first.
    let owner: Schema
    /// Where that part declares it.
    let location: SourceLocation
  }

  /// One `oneOf` or `anyOf`.
  package struct Choice {
    let owner: Schema
    package let branches: [Schema]
  }

  package let schema: Schema
  /// Everything that `allOf` reaches, bases first and the schema itself last.
  package private(set) var parts: [Schema] = []
  /// Declared, or else inferred from the other keywords.
  package private(set) var kinds: [Schema.Kind] = []
  package private(set) var format: String?
  /// Without null.
  package private(set) var allowedValues: [Node]?
  private(set) var isNullable: Bool = false
  private(set) var properties: [Property] = []
  package private(set) var required: [String] = []
  private(set) var items: [Schema] = []
  /// The schemas of members that are not declared as properties.
  private(set) var additionalProperties: [Schema] = []
  package private(set) var forbidsAdditionalProperties: Bool = false
  /// Those that `allOf` has not already settled by including one of their branches.
  package private(set) var choices: [Choice] = []

  private var propertyIndices: [String: Int] = [:]

  init(_ schema: Schema) {
    self.schema = schema
    if schema.allOf.isEmpty {
      parts = [schema]
    } else {
      var seen = Set<Schema>()
      collect(schema, seen: &seen)
    }

    for part in parts {
      fold(part)
    }
    if kinds.isEmpty {
      inferKinds()
    }
  }

  var description: String? { schema.description ?? parts.last { $0.description != nil }?.description }
  var isReadOnly: Bool { parts.contains { $0.isReadOnly } }
  var isWriteOnly: Bool { parts.contains { $0.isWriteOnly } }
  var discriminator: Schema.Discriminator? { parts.last { $0.discriminator != nil }?.discriminator }

  /// The schemas of an array's first elements, by position.
  package var prefixItems: [Schema] { parts.last { !$0.prefixItems.isEmpty }?.prefixItems ?? [] }

  /// Whether it has neither a list of values nor a `oneOf` or `anyOf`.
  var offersNoChoice: Bool { allowedValues == nil && choices.isEmpty }

  /// Whether it is an object, an array or a choice among schemas, which plain text cannot stand for.
  var isStructured: Bool { kinds == [.object] || kinds == [.array] || (kinds.isEmpty && !choices.isEmpty) }

  /// The one string that an inline schema allows.
  package var constant: String? {
    guard schema.name == nil, let allowedValues, allowedValues.count == 1 else { return nil }
    return allowedValues[0].string
  }

  package func property(named name: String) -> Property? { propertyIndices[name].map { properties[$0] } }

  package func includes(_ part: Schema) -> Bool { parts.contains { $0 === part || $0.template === part } }

  private func collect(_ part: Schema, seen: inout Set<Schema>) {
    guard seen.insert(part).inserted else { return }
    for base in part.allOf {
      collect(base, seen: &seen)
    }
    parts.append(part)
  }

  /// Adds what one part says. Where parts contradict each other, the later one overrides, which is what authors mean.
  private func fold(_ part: Schema) {
    format = part.format ?? format
    isNullable = isNullable || part.isNullable
    if !part.kinds.isEmpty {
      narrowKinds(to: part.kinds)
    }
    if let listed = part.allowedValues {
      narrowValues(to: listed)
    }

    for property in part.properties {
      add(property, of: part)
    }
    if !part.required.isEmpty {
      required += part.required
    }
    switch part.additionalProperties {
    case .allowed(let value): additionalProperties.append(value)
    case .forbidden: forbidsAdditionalProperties = true
    case .unspecified: break
    }

    if let element = part.items {
      items.append(element)
    }
    addChoice(among: part.oneOf, of: part)
    addChoice(among: part.anyOf, of: part)
  }

  private func narrowKinds(to new: [Schema.Kind]) {
    let shared = kinds.compactMap { kind -> Schema.Kind? in
      switch kind {
      case _ where new.contains(kind): kind
      case .number where new.contains(.integer): .integer
      case .integer where new.contains(.number): .integer
      default: nil
      }
    }
    kinds = shared.isEmpty ? new : shared
  }

  private func narrowValues(to listed: [Node]) {
    let values = listed.filter { !$0.isNull }
    isNullable = isNullable || values.count < listed.count
    guard !values.isEmpty else { return }
    guard let earlier = allowedValues else {
      allowedValues = values
      return
    }

    let shared = values.filter(NodeSet(earlier).contains)
    allowedValues = shared.isEmpty ? values : shared
  }

  private func add(_ property: Schema.Property, of part: Schema) {
    if let index = propertyIndices[property.name] {
      properties[index].schemas.append(property.schema)
    } else {
      propertyIndices[property.name] = properties.count
      properties.append(
        Property(name: property.name, schemas: [property.schema], owner: part, location: property.location))
    }
  }

  private func addChoice(among branches: [Schema], of part: Schema) {
    guard !branches.isEmpty else { return }
    let isSettled = part !== schema && branches.contains(where: includes)
    if !isSettled {
      choices.append(Choice(owner: part, branches: branches))
    }
  }

  private func inferKinds() {
    if let allowedValues {
      for kind in allowedValues.compactMap(\.schemaKind) where !kinds.contains(kind) {
        kinds.append(kind)
      }
    } else if describesMembers {
      kinds = [.object]
    } else if describesElements {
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

  private var describesMembers: Bool {
    !properties.isEmpty || !additionalProperties.isEmpty || parts.contains { !$0.patternProperties.isEmpty }
  }

  private var describesElements: Bool { !items.isEmpty || parts.contains { !$0.prefixItems.isEmpty } }
}
