/// Reads a `discriminator`, and finds the schema for each of its tags.
struct DiscriminatorReader {
  private static let topic: String = "discriminator parts that are ignored"

  let fields: FieldReader
  let version: SpecVersion
  let schemas: SchemaReader

  func discriminator(_ node: Node) -> Schema.Discriminator? {
    // Swagger gives only the property's name.
    if let name = node.string {
      return Schema.Discriminator(propertyName: name, mapping: [])
    }

    guard let name = fields.text(node["propertyName"]) else {
      fields.warn("this discriminator has no `propertyName`, and is ignored", topic: Self.topic, at: node.location)
      return nil
    }
    if let fallback = node["defaultMapping"] {
      let message = "`defaultMapping` is not supported, so a tag that is not mapped reads as unknown"
      fields.warn(message, topic: Self.topic, at: fallback.location)
    }
    return Schema.Discriminator(propertyName: name, mapping: fields.members(node["mapping"]).compactMap(mappingEntry))
  }

  private func mappingEntry(_ member: Node.Member) -> (tag: String, schema: Schema)? {
    do {
      guard let schema = schemas.schema(along: try targets(of: member.value)) else { return nil }
      return (member.key, schema)
    } catch {
      let message = "the tag \(member.key.jsonQuoted) is ignored, because \(error.message)"
      fields.warn(message, topic: Self.topic, at: member.value.location)
      return nil
    }
  }

  /// Where a mapping's value leads. It is a schema's name or a reference, and `Dog.json` could be either.
  private func targets(of node: Node) throws(Diagnostic) -> [ReferenceTarget] {
    let references = fields.references
    let reference = ReferenceResolver.reference(in: node) ?? node
    guard let text = reference.string else {
      fields.ignore(node, expected: "a schema's name or a reference")
      return []
    }

    let mayBeName = !text.containsByte(ASCII.hash) && !text.containsByte(ASCII.slash)
    guard mayBeName else { return try references.chain(from: reference) }

    let container = version == .swagger ? "#/definitions/" : "#/components/schemas/"
    let inThisFile = Node(.string(container + text), at: node.location)
    let inMainFile = Node(.string(container + text), at: fields.root.location)
    for pointer in [inThisFile, inMainFile] {
      if let chain = try? references.chain(from: pointer) {
        return chain
      }
    }

    // No schema has that name. Unless it may be a file, the failed lookup is repeated for its error.
    let mayBeFile = text.containsByte(ASCII.period)
    return try references.chain(from: mayBeFile ? reference : inThisFile)
  }
}
