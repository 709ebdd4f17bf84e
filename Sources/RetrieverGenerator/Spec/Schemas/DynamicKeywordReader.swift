/// Reads `$dynamicAnchor` and `$dynamicRef`, and their forerunners `$recursiveAnchor` and `$recursiveRef`.
struct DynamicKeywordReader {
  /// The older keywords have one anchor, with no name.
  private static let recursiveAnchor: String = ""

  let fields: FieldReader
  let schemas: SchemaReader

  func readAnchor(_ node: Node, into schema: Schema) {
    if let name = node.bool == true ? Self.recursiveAnchor : node.string {
      schema.dynamicAnchors[name] = schema
    }
  }

  /// Reads the anchors among a schema's `$defs`, which is how it fills in a generic schema.
  func readAnchors(among definitions: Node, into schema: Schema) {
    for member in fields.members(definitions) {
      if let name = member.value["$dynamicAnchor"]?.string {
        schema.dynamicAnchors[name] = schemas.schema(at: member.value)
      }
    }
  }

  /// Nil unless the reference ends in an anchor. One with a pointer is an ordinary reference.
  func reference(_ node: Node, leadingTo target: Schema) -> Schema.DynamicReference? {
    let parts = node.string?.pieces(between: ASCII.hash) ?? []
    guard parts.count == 2, !parts[1].containsByte(ASCII.slash) else { return nil }
    return Schema.DynamicReference(anchor: parts[1], target: target, location: node.location)
  }
}
