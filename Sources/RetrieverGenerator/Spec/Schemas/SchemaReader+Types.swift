/// `type` and `nullable`.
extension SchemaReader {
  /// Names that JSON Schema lacks but whose meaning is plain.
  private static let informalTypes: [String: (kind: Schema.Kind, format: String?)] = [
    "int": (.integer, nil), "int32": (.integer, "int32"), "int64": (.integer, "int64"), "long": (.integer, "int64"),
    "uint64": (.integer, "uint64"), "float": (.number, "float"), "double": (.number, "double"),
    "decimal": (.number, "decimal"), "bool": (.boolean, nil), "str": (.string, nil), "text": (.string, nil),
    "file": (.string, "binary"), "binary": (.string, "binary"), "date": (.string, "date"),
    "datetime": (.string, "date-time"), "date-time": (.string, "date-time"), "uuid": (.string, "uuid"),
    "list": (.array, nil), "dict": (.object, nil), "map": (.object, nil),
  ]

  private static let kinds: [String: Schema.Kind] = [
    "string": .string, "integer": .integer, "number": .number, "boolean": .boolean, "array": .array, "object": .object,
  ]

  func readType(_ node: Node, into schema: Schema) {
    if let name = node.string, let kind = Self.kinds[name] {
      schema.kinds = [kind]
      return
    }
    var allowsNull: Bool = false
    var isUnderstood: Bool = true
    for entry in node.elements ?? [node] {
      // In YAML, `null` without quotes is the value rather than the name.
      if entry.isNull || entry.string == "null" {
        allowsNull = true
      } else if let kind = kind(named: entry, for: schema) {
        if !schema.kinds.contains(kind) { schema.kinds.append(kind) }
      } else {
        isUnderstood = false
      }
    }
    if !isUnderstood { schema.kinds = [] }
    schema.isNullable = schema.isNullable || allowsNull
    schema.isOnlyNull = allowsNull && isUnderstood && schema.kinds.isEmpty
  }

  private func kind(named node: Node, for schema: Schema) -> Schema.Kind? {
    guard let name = node.string else { return fields.ignore(node, expected: "the name of a type") }
    if let kind = Self.kinds[name] { return kind }
    let informal: (kind: Schema.Kind, format: String?)? = Self.informalTypes[name.lowercased()]
    let kind: Schema.Kind? = Self.kinds[name.lowercased()] ?? informal?.kind
    schema.format = schema.format ?? informal?.format
    if name == "file" && version == .swagger { return kind }
    let outcome: String =
      kind.map { "read as \"\($0.rawValue)\"" }
      ?? "ignored" + (fields.references.suggestions.hint(for: name, among: Self.kinds.keys.sorted()) ?? "")
    let message: String = "\(name.jsonQuoted) is not a JSON Schema type, and is \(outcome)"
    fields.diagnostics.warn(message, topic: "unknown types", at: node.location)
    return kind
  }

  func readNullable(_ member: Node.Member, into schema: Schema) {
    guard fields.flag(member.value) == true else { return }
    schema.isNullable = true
    guard version == .openAPI31OrLater && !member.isExtension else { return }
    let message: String = "`nullable` is honoured, but OpenAPI 3.1 dropped it; add \"null\" to `type` instead"
    fields.diagnostics.warn(message, topic: "uses of `nullable` in OpenAPI 3.1", at: member.keyLocation)
  }
}
