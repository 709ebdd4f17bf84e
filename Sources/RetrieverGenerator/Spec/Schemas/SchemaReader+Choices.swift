/// Enums and discriminators.
extension SchemaReader {
  func allowedValues(_ node: Node) -> [Node]? {
    let values: [Node] = fields.list(node)
    if node.elements?.isEmpty == true {
      let message: String = "an empty `enum` would allow no value, so it is ignored; list the values, or remove it"
      fields.diagnostics.warn(message, topic: "empty enums", at: node.location)
    }
    return values.isEmpty ? nil : values
  }

  func readAllowedValueNames(_ node: Node, into schema: Schema) {
    guard let values = schema.allowedValues else { return }
    var names: [String] = fields.texts(node)
    if names.count + 1 == values.count, let null = values.firstIndex(where: \.isNull) { names.insert("null", at: null) }
    guard names.count == values.count else {
      let message: String = "these \(names.count) names are ignored, because the enum has \(values.count) values"
      return fields.diagnostics.warn(message, topic: "enum names that do not match their values", at: node.location)
    }
    schema.allowedValueNames = names
  }

  func removeRepeatedValues(from schema: Schema) {
    guard var values = schema.allowedValues else { return }
    var names: [String]? = schema.allowedValueNames
    var texts: Set<String> = []
    var others: Set<String> = []
    var kept: Int = 0
    var index: Int = -1
    while index + 1 < values.count {
      index += 1
      let value: Node = values[index]
      let isNew: Bool =
        if let text = value.string {
          texts.insert(text).inserted
        } else {
          others.insert(value.number.map(NumberText.canonical) ?? value.jsonText).inserted
        }
      guard isNew else { continue }
      if kept < index {
        values.swapAt(kept, index)
        names?.swapAt(kept, index)
      }
      kept += 1
    }
    guard kept < values.count else { return }
    schema.allowedValues = Array(values[..<kept])
    schema.allowedValueNames = names.map { Array($0[..<kept]) }
  }

  func discriminator(_ node: Node) -> Schema.Discriminator? {
    if let name = node.string { return Schema.Discriminator(propertyName: name, mapping: []) }
    let topic: String = "discriminator parts that are ignored"
    guard let name = fields.text(node["propertyName"]) else {
      fields.diagnostics.warn(
        "this discriminator has no `propertyName`, and is ignored", topic: topic, at: node.location)
      return nil
    }
    if let fallback = node["defaultMapping"] {
      let message: String = "`defaultMapping` is not supported, so a tag that is not mapped reads as unknown"
      fields.diagnostics.warn(message, topic: topic, at: fallback.location)
    }
    var mapping: [(tag: String, schema: Schema)] = []
    for member in fields.members(node["mapping"]) {
      do {
        if let schema = try mappedSchema(member.value) { mapping.append((member.key, schema)) }
      } catch {
        let message: String = "the tag \(member.key.jsonQuoted) is ignored, because \(error.message)"
        fields.diagnostics.warn(message, topic: topic, at: member.value.location)
      }
    }
    return Schema.Discriminator(propertyName: name, mapping: mapping)
  }

  /// A mapping holds a schema's name or a reference, and `Dog.json` could be either.
  private func mappedSchema(_ node: Node) throws(Diagnostic) -> Schema? {
    let references: ReferenceResolver = fields.references
    let reference: Node = ReferenceResolver.reference(in: node) ?? node
    guard let text = reference.string else { return fields.ignore(node, expected: "a schema's name or a reference") }
    guard !text.has(ASCII.hash) && !text.has(ASCII.slash) else {
      return schema(along: try references.chain(from: reference))
    }
    let pointer: Node.Value = .string((version == .swagger ? "#/definitions/" : "#/components/schemas/") + text)
    let local: Node = Node(pointer, at: node.location)
    if let chain = try? references.chain(from: local) { return schema(along: chain) }
    if let chain = try? references.chain(from: Node(pointer, at: references.root.location)) {
      return schema(along: chain)
    }
    return schema(along: try references.chain(from: text.has(ASCII.period) ? reference : local))
  }
}
