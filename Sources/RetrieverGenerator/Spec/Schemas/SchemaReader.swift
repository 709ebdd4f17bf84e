/// Makes one `Schema` for each place in a spec.
///
/// A schema is handed out empty and filled in by `finish()`, from a queue, because references in real specs lead too
/// deep for recursion.
final class SchemaReader {
  let fields: FieldReader
  let version: SpecVersion
  private var schemas: [ObjectIdentifier: Schema] = [:]
  /// Never shortened, so that it keeps alive the nodes whose identities are keys above.
  private var queue: [(node: Node, schema: Schema)] = []
  private var named: [Schema] = []

  init(_ fields: FieldReader, version: SpecVersion) {
    self.fields = fields
    self.version = version
  }

  func schema(at node: Node) -> Schema {
    if let known = schemas[ObjectIdentifier(node)] { return known }
    guard let reference = Self.bareReference(in: node) else { return enqueue(node) }
    return schema(referredToBy: reference) ?? Schema(at: node.location)
  }

  /// Nil after an error.
  func schema(referredToBy reference: Node) -> Schema? {
    do { return schema(along: try fields.references.chain(from: reference)) } catch { fields.diagnostics.add(error) }
    return nil
  }

  func schema(along chain: [ReferenceResolver.Target]) -> Schema? {
    var index: Int = 0
    while index < chain.count {
      let target: ReferenceResolver.Target = chain[index]
      if let name = target.name { return schema(at: target.node, named: name) }
      if let known = schemas[ObjectIdentifier(target.node)] { return known }
      if Self.bareReference(in: target.node) == nil { return enqueue(target.node) }
      index += 1
    }
    return nil
  }

  /// Names the schemas under `components/schemas`, `definitions` or `$defs`.
  func declare(_ container: Node?) {
    for member in fields.members(container) where !member.isExtension || member.value.members != nil {
      let schema: Schema = schema(at: member.value, named: member.key)
      guard schema.name != member.key else { continue }
      // A YAML alias gave one schema a second name.
      let alias: Schema = Schema(at: member.keyLocation)
      alias.name = member.key
      alias.allOf = [schema]
      named.append(alias)
    }
  }

  /// Fills in every schema handed out so far, and returns those with names.
  func finish() -> [Schema] {
    var index: Int = 0
    while index < queue.count {
      fill(queue[index].schema, from: queue[index].node)
      index += 1
    }
    return named
  }

  private func schema(at node: Node, named name: String) -> Schema {
    let schema: Schema = schemas[ObjectIdentifier(node)] ?? adoptedSchema(at: node, named: name) ?? enqueue(node)
    if schema.name == nil {
      schema.name = name
      named.append(schema)
    }
    return schema
  }

  /// `Dog: {$ref: dog.yaml}` names the other file's schema rather than making a second one.
  private func adoptedSchema(at node: Node, named name: String) -> Schema? {
    guard let reference = Self.bareReference(in: node), let chain = try? fields.references.chain(from: reference)
    else { return nil }
    var places: [Node] = [node]
    for target in chain {
      let path: String = target.node.location.path
      guard path != node.location.path, path != fields.references.root.location.path,
        !target.isDeclared || target.name == name, schemas[ObjectIdentifier(target.node)]?.name == nil
      else { break }
      places.append(target.node)
      if Self.bareReference(in: target.node) == nil { break }
    }
    guard places.count > 1, let last = places.last else { return nil }
    let schema: Schema = schemas[ObjectIdentifier(last)] ?? enqueue(last)
    for place in places { schemas[ObjectIdentifier(place)] = schema }
    return schema
  }

  private func enqueue(_ node: Node) -> Schema {
    let schema: Schema = Schema(at: node.location)
    schemas[ObjectIdentifier(node)] = schema
    queue.append((node, schema))
    return schema
  }

  /// The `$ref` of a schema that says nothing else.
  private static func bareReference(in node: Node) -> Node? {
    guard let reference = ReferenceResolver.reference(in: node), let members = node.members else { return nil }
    let isBare: Bool =
      members.count == 1
      || members.allSatisfy { member in
        guard let keyword = SchemaKeyword.named[member.key] else { return member.isExtension }
        return keyword == .reference || keyword == .unused
      }
    return isBare ? reference : nil
  }
}
