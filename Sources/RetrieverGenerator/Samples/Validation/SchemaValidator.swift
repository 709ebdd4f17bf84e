/// Tells whether a value is valid against a schema, formats included.
package final class SchemaValidator {
  let patterns: PatternMatcher
  private let keywords: KeywordValidator
  private let waivesReadOnly: Bool
  /// Earlier results. Samples share their parts, so the same pairs come up again and again.
  private var verdicts: [NodeKey<Schema>: Bool] = [:]

  /// `waivesReadOnly` is for requests, which need not hold a read-only property, even a required one.
  package init(waivesReadOnly: Bool = false) {
    self.waivesReadOnly = waivesReadOnly
    patterns = PatternMatcher()
    keywords = KeywordValidator(patterns: patterns)
  }

  package func accepts(_ node: Node, _ schema: Schema) -> Bool {
    guard !schema.matchesNothing, isAllowedValue(node, schema) else { return false }
    if node.isNull && (schema.isNullable || schema.isOnlyNull) {
      return true
    }
    guard !schema.isOnlyNull, keywords.accepts(node, schema) else { return false }

    let isComposed = !schema.allOf.isEmpty || !schema.oneOf.isEmpty || !schema.anyOf.isEmpty || schema.not != nil
    guard isComposed || node.isContainer else { return true }

    let key = NodeKey(node: node, context: schema)
    if let known = verdicts[key] {
      return known
    }

    // The pair counts as valid while it is checked, since a schema that leads back to itself adds nothing.
    verdicts[key] = true
    let verdict = acceptsContents(of: node, schema) && (!isComposed || acceptsComposition(node, schema))
    verdicts[key] = verdict
    return verdict
  }

  /// Checks `enum` and `const`.
  private func isAllowedValue(_ node: Node, _ schema: Schema) -> Bool {
    schema.allowedValues?.contains(where: node.isEqual) ?? true
  }

  private func acceptsContents(of node: Node, _ schema: Schema) -> Bool {
    switch node.value {
    case .array(let elements): accepts(elements: elements, schema)
    case .object(let members): hasRequiredMembers(node, schema) && accepts(members: members, schema)
    default: true
    }
  }

  private func accepts(elements: [Node], _ schema: Schema) -> Bool {
    for (index, element) in elements.enumerated() {
      let elementSchema = index < schema.prefixItems.count ? schema.prefixItems[index] : schema.items
      if let elementSchema, !accepts(element, elementSchema) {
        return false
      }
      if schema.hasUniqueItems && elements[..<index].contains(where: element.isEqual) {
        return false
      }
    }
    return true
  }

  private func hasRequiredMembers(_ object: Node, _ schema: Schema) -> Bool {
    schema.required.allSatisfy { name in
      object[name] != nil || (waivesReadOnly && isReadOnly(name, in: schema))
    }
  }

  private func isReadOnly(_ name: String, in schema: Schema) -> Bool {
    guard let property = FlatSchema(schema).property(named: name) else { return false }
    return property.schemas.contains(where: \.isReadOnly)
  }

  private func accepts(members: [Node.Member], _ schema: Schema) -> Bool {
    var declared: [String: Schema] = [:]
    for property in schema.properties {
      declared[property.name] = property.schema
    }
    return members.allSatisfy { accepts($0, declaredAs: declared[$0.key], in: schema) }
  }

  private func accepts(_ member: Node.Member, declaredAs declared: Schema?, in schema: Schema) -> Bool {
    if let declared, !accepts(member.value, declared) {
      return false
    }

    var isAdditional = declared == nil
    for property in schema.patternProperties where patterns.matches(member.key, pattern: property.pattern) {
      guard accepts(member.value, property.schema) else { return false }
      isAdditional = false
    }
    guard isAdditional else { return true }

    switch schema.additionalProperties {
    case .unspecified: return true
    case .forbidden: return false
    case .allowed(let additional): return accepts(member.value, additional)
    }
  }

  /// Checks `allOf`, `anyOf`, `oneOf` and `not`.
  private func acceptsComposition(_ node: Node, _ schema: Schema) -> Bool {
    func isMet(_ part: Schema) -> Bool { accepts(node, part) }

    guard schema.allOf.allSatisfy(isMet) else { return false }
    guard schema.anyOf.isEmpty || schema.anyOf.contains(where: isMet) else { return false }
    guard schema.oneOf.isEmpty || schema.oneOf.count(where: isMet) == 1 else { return false }
    guard let forbidden = schema.not else { return true }
    return !isMet(forbidden)
  }
}
