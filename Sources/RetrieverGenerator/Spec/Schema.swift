/// A schema with its references resolved, in one dialect whatever the spec's version.
///
/// Each place in a spec yields one object, so identity tells schemas apart and cycles are plain object cycles. A bare
/// `$ref` is its target. A `$ref` with siblings that say anything, and a named schema that is only a `$ref`, are
/// schemas of their own whose `allOf` starts with the target.
package final class Schema {
  package enum Kind: String {
    case string, integer, number, boolean, array, object
  }

  package struct Property {
    package let name: String
    let schema: Schema
    package let location: SourceLocation
  }

  enum AdditionalProperties {
    case unspecified
    case forbidden
    /// `true` is a schema with no constraints.
    case allowed(Schema)
  }

  struct Discriminator {
    let propertyName: String
    /// Only the tags that the spec spells out.
    let mapping: [(tag: String, schema: Schema)]
  }

  /// A numeric limit as JSON number text.
  package struct Bound {
    package let value: String
    package let isExclusive: Bool
  }

  /// A `$dynamicRef` or a `$recursiveRef`.
  struct DynamicReference {
    let anchor: String
    /// Where it leads as an ordinary reference. That schema is also in `allOf`.
    let target: Schema
    let location: SourceLocation
  }

  package let location: SourceLocation
  /// What the spec writes for it. Nil for a schema that the generator derives from others.
  var text: Node?
  /// The schema that this is a copy of.
  var template: Schema?
  /// The key under `components/schemas`, `definitions` or `$defs`, or at a file's top; an `$anchor`; or the file's
  /// name for a whole file.
  package var name: String?
  var title: String?
  var description: String?

  /// What `type` lists besides null. Empty when `type` is absent or only null; nothing is inferred here.
  package var kinds: [Kind] = []
  /// Set by `nullable`, `x-nullable` and a null in `type`, but not by a null in a union or an enum.
  var isNullable: Bool = false
  /// `type` is null and nothing else.
  var isOnlyNull: Bool = false
  /// The schema `false`.
  package var matchesNothing: Bool = false
  /// Swagger's `type: file` is a string with the format `binary`, and `contentEncoding: base64` is the format `byte`.
  var format: String?
  /// From a `contentMediaType` that is not text.
  var binaryMediaType: String?
  /// From `enum` or `const`, nulls included. Never empty.
  package var allowedValues: [Node]?
  /// From `x-enum-varnames` or `x-enumNames`, when there is one for each allowed value.
  var allowedValueNames: [String]?

  package var properties: [Property] = []
  package var required: [String] = []
  var additionalProperties: AdditionalProperties = .unspecified
  var patternProperties: [(pattern: String, schema: Schema)] = []
  var items: Schema?
  /// From `prefixItems`, or `items` given as a list.
  var prefixItems: [Schema] = []
  /// Whether `items` was given as a list, which not every spec means as a tuple.
  var hasItemList: Bool = false
  /// What a string holds when it is itself JSON.
  var contentSchema: Schema?

  var allOf: [Schema] = []
  package var oneOf: [Schema] = []
  var anyOf: [Schema] = []
  package var not: Schema?
  /// The `then`, `else` and `dependentSchemas` schemas, whose properties a value may have.
  var conditionals: [Schema] = []
  var discriminator: Discriminator?
  /// Its own tag, from an extension such as `x-discriminator-value`. Swagger has no mapping to give one.
  var discriminatorValue: String?
  var dynamicReference: DynamicReference?
  /// The schemas by their `$dynamicAnchor`: this one, and those in its `$defs`.
  var dynamicAnchors: [String: Schema] = [:]

  var isReadOnly: Bool = false
  var isWriteOnly: Bool = false
  var isDeprecated: Bool = false
  var defaultValue: Node?
  /// From `example` and `examples`.
  var examples: [Node] = []

  package var minimum: Bound?
  package var maximum: Bound?
  package var multipleOf: String?
  package var minLength: Int?
  package var maxLength: Int?
  package var pattern: String?
  package var minItems: Int?
  package var maxItems: Int?
  package var hasUniqueItems: Bool = false
  package var minProperties: Int?
  package var maxProperties: Int?

  init(at location: SourceLocation) {
    self.location = location
  }

  var isFromSpec: Bool { text != nil }

  /// Frees the schemas that only this one holds. It uses a loop, because recursion down a long chain of references
  /// would overflow the stack.
  deinit {
    var pending: [Schema] = []
    moveSubschemas(to: &pending)

    while !pending.isEmpty {
      var schema = pending.removeLast()
      if isKnownUniquelyReferenced(&schema) {
        schema.moveSubschemas(to: &pending)
      }
    }
  }

  private func moveSubschemas(to list: inout [Schema]) {
    func move(_ schemas: inout [Schema]) {
      while !schemas.isEmpty {
        list.append(schemas.removeLast())
      }
    }

    func move(_ schema: inout Schema?) {
      if let taken = schema.take() {
        list.append(taken)
      }
    }

    while !properties.isEmpty {
      list.append(properties.removeLast().schema)
    }
    while !patternProperties.isEmpty {
      list.append(patternProperties.removeLast().schema)
    }
    if let mapping = discriminator.take()?.mapping {
      list += mapping.map(\.schema)
    }
    if case .allowed(let schema) = additionalProperties {
      list.append(schema)
    }
    additionalProperties = .unspecified

    move(&items)
    move(&prefixItems)
    move(&contentSchema)
    move(&allOf)
    move(&oneOf)
    move(&anyOf)
    move(&not)
    move(&conditionals)
  }
}

extension Schema {
  /// Whether it says more of a value than its kind, its bounds and which keys it needs.
  var hasStructure: Bool {
    if case .allowed = additionalProperties {
      return true
    }

    let describesProperties = !properties.isEmpty || !patternProperties.isEmpty || !conditionals.isEmpty
    let describesItems = items != nil || !prefixItems.isEmpty
    let offersChoices = allowedValues != nil || !oneOf.isEmpty || !anyOf.isEmpty
    return describesProperties || describesItems || offersChoices
  }

  /// The schema and the parts of its `allOf` that are written inside it, without the bases that it refers to.
  var ownParts: [Schema] { [self] + allOf.filter { ($0.template ?? $0).name == nil } }

  /// The schema that this one refers to, if it adds only a description or the like.
  var withoutAnnotations: Schema { name == nil && allOf.count == 1 && !hasStructure ? allOf[0] : self }
}

extension Schema: Hashable {
  package static func == (left: Schema, right: Schema) -> Bool { left === right }

  package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
