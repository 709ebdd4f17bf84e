/// Reads a schema's members, in one pass.
extension SchemaReader {
  func fill(_ schema: Schema, from node: Node) {
    guard case .object(let members) = node.value else {
      schema.matchesNothing = (node.bool ?? fields.ignore(node, expected: "a schema")) == false
      return
    }
    // These depend on other keywords, which may come later.
    var dependents: [(keyword: SchemaKeyword, value: Node)] = []
    var index: Int = 0
    while index < members.count {
      let member: Node.Member = members[index]
      index += 1
      guard let keyword = SchemaKeyword.named[member.key] else {
        fields.ignoreUnknown(member, known: SchemaKeyword.names)
        continue
      }
      if !read(keyword, member, into: schema) { dependents.append((keyword, member.value)) }
    }
    if !dependents.isEmpty {
      for (keyword, value) in dependents where !value.isNull { readDependent(keyword, value, into: schema) }
    }
    if schema.allowedValues?.count ?? 0 > 1 { removeRepeatedValues(from: schema) }
  }

  /// False for a keyword that must wait for the others.
  private func read(_ keyword: SchemaKeyword, _ member: Node.Member, into schema: Schema) -> Bool {
    let value: Node = member.value
    switch keyword {
    case .type: readType(value, into: schema)
    case .defaultValue: schema.defaultValue = value
    case .constant: schema.allowedValues = [value]
    case .reference, .dynamicReference:
      if value.string == nil && !value.isNull { return fields.ignore(value, expected: "a reference") ?? true }
      if let target = self.schema(referredToBy: value) { schema.allOf.insert(target, at: 0) }
    case _ where value.isNull, .unused: break
    case .definitions: declare(value)
    case .title: schema.title = fields.text(value)
    case .description: schema.description = fields.text(value)
    case .deprecated: schema.isDeprecated = fields.flag(value) ?? false
    case .readOnly: schema.isReadOnly = fields.flag(value) ?? false
    case .writeOnly: schema.isWriteOnly = fields.flag(value) ?? false
    case .example: schema.examples.append(value)
    case .examples: schema.examples += value.elements ?? fields.exampleValues(value)
    case .nullable: readNullable(member, into: schema)
    case .format: schema.format = fields.text(value)
    case .contentSchema: schema.contentSchema = self.schema(at: value)
    case .allowedValues: schema.allowedValues = schema.allowedValues ?? allowedValues(value)
    case .properties:
      schema.properties = fields.members(value).map { member in
        Schema.Property(name: member.key, schema: self.schema(at: member.value), location: member.keyLocation)
      }
    case .required: schema.required = requiredNames(value)
    case .additionalProperties: schema.additionalProperties = additionalProperties(value)
    case .patternProperties:
      schema.patternProperties = fields.members(value).map { ($0.key, self.schema(at: $0.value)) }
    case .items where value.elements == nil: schema.items = self.schema(at: value)
    case .items, .prefixItems: schema.prefixItems = schemas(in: value)
    case .allOf: schema.allOf += schemas(in: value)
    case .oneOf: schema.oneOf = schemas(in: value)
    case .anyOf: schema.anyOf = schemas(in: value)
    case .not: schema.not = self.schema(at: value)
    case .conditional: schema.conditionals.append(self.schema(at: value))
    case .dependentSchemas:
      schema.conditionals += fields.members(value).filter { $0.value.elements == nil }.map { self.schema(at: $0.value) }
    case .discriminator: schema.discriminator = discriminator(value)
    case .minimum: schema.minimum = fields.number(value).map { Schema.Bound(value: $0, isExclusive: false) }
    case .maximum: schema.maximum = fields.number(value).map { Schema.Bound(value: $0, isExclusive: false) }
    case .multipleOf: schema.multipleOf = fields.number(value)
    case .minLength: schema.minLength = fields.count(value)
    case .maxLength: schema.maxLength = fields.count(value)
    case .pattern: schema.pattern = fields.text(value)
    case .minItems: schema.minItems = fields.count(value)
    case .maxItems: schema.maxItems = fields.count(value)
    case .uniqueItems: schema.hasUniqueItems = fields.flag(value) ?? false
    case .minProperties: schema.minProperties = fields.count(value)
    case .maxProperties: schema.maxProperties = fields.count(value)
    case .contentEncoding, .contentMediaType, .allowedValueNames, .unevaluatedProperties, .additionalItems,
      .exclusiveMinimum, .exclusiveMaximum:
      return false
    }
    return true
  }

  private func readDependent(_ keyword: SchemaKeyword, _ value: Node, into schema: Schema) {
    switch keyword {
    case .contentEncoding:
      // Encoded content is text, even where the media type or format speaks of bytes.
      let encoding: String? = fields.text(value)?.lowercased()
      if schema.format == nil || schema.format == "binary" { schema.format = encoding == "base64" ? "byte" : encoding }
    case .contentMediaType:
      let type: String = fields.text(value)?.lowercased() ?? ""
      guard Content.isBinary(type), schema.format == nil || schema.format == "binary" else { return }
      (schema.format, schema.binaryMediaType) = ("binary", type)
    case .allowedValueNames: readAllowedValueNames(value, into: schema)
    case .unevaluatedProperties:
      guard case .unspecified = schema.additionalProperties else { return }
      schema.additionalProperties = additionalProperties(value)
    case .additionalItems: schema.items = schema.items ?? self.schema(at: value)
    case .exclusiveMinimum: schema.minimum = bound(schema.minimum, excluding: value, isStricter: >=)
    case .exclusiveMaximum: schema.maximum = bound(schema.maximum, excluding: value, isStricter: <=)
    default: break
    }
  }

  /// One schema stands for a list of it.
  private func schemas(in node: Node) -> [Schema] {
    (node.members == nil ? fields.list(node) : [node]).map(schema(at:))
  }

  private func additionalProperties(_ node: Node) -> Schema.AdditionalProperties {
    node.bool == false ? .forbidden : .allowed(schema(at: node))
  }

  private func requiredNames(_ node: Node) -> [String] {
    guard let isRequired = node.bool else {
      var seen: Set<String> = []
      return fields.texts(node).filter { seen.insert($0).inserted }
    }
    let message: String =
      "`required: true` has no effect on a schema; name the property in its object's `required` list"
    if isRequired { fields.diagnostics.warn(message, topic: "schemas with `required: true`", at: node.location) }
    return []
  }

  /// Up to OpenAPI 3.0 the exclusive keywords are flags on the inclusive ones, and from 3.1 bounds of their own.
  private func bound(_ inclusive: Schema.Bound?, excluding node: Node, isStricter: (Double, Double) -> Bool)
    -> Schema.Bound?
  {
    if let flag = node.bool { return inclusive.map { Schema.Bound(value: $0.value, isExclusive: flag) } }
    guard let text = fields.number(node) else { return inclusive }
    if let inclusive, !isStricter(Double(text) ?? 0, Double(inclusive.value) ?? 0) { return inclusive }
    return Schema.Bound(value: text, isExclusive: true)
  }
}
