/// Makes one `Schema` for each place in a spec, and gives the named ones their names.
///
/// A schema is handed out empty and filled in by `finish()`, from a queue, because references in real specs lead too
/// deep for recursion.
final class SchemaReader {
  private let fields: FieldReader
  private let version: SpecVersion
  /// The schema for each node.
  private var schemas: [ObjectIdentifier: Schema] = [:]
  /// The schemas to fill in. It is never shortened, so that it keeps alive the nodes whose identities are keys above.
  private var queue: [(node: Node, schema: Schema)] = []
  private var named: [Schema] = []

  init(fields: FieldReader, version: SpecVersion) {
    self.fields = fields
    self.version = version
  }

  func schema(at node: Node) -> Schema {
    if let known = schemas[ObjectIdentifier(node)] {
      return known
    }

    guard let reference = Self.bareReference(in: node) else { return enqueue(node) }
    return schema(referredToBy: reference) ?? Schema(at: node.location)
  }

  /// Returns nil after reporting an error.
  func schema(referredToBy reference: Node) -> Schema? {
    do {
      return schema(along: try fields.references.chain(from: reference))
    } catch {
      fields.diagnostics.add(error)
      return nil
    }
  }

  /// The schema at the first target that has a name, or is more than a reference.
  func schema(along chain: [ReferenceTarget]) -> Schema? {
    var index = 0
    while index < chain.count {
      let target = chain[index]
      if let name = target.name {
        return schema(at: target.node, named: name)
      }
      if let known = schemas[ObjectIdentifier(target.node)] {
        return known
      }
      if Self.bareReference(in: target.node) == nil {
        return enqueue(target.node)
      }
      index += 1
    }
    return nil
  }

  /// Names the schemas under `components/schemas`, `definitions` or `$defs`.
  func declare(_ container: Node?) {
    for member in fields.members(container) {
      // An object is a schema even when its name starts with `x-`.
      guard !member.isExtension || member.value.members != nil else { continue }

      let schema = schema(at: member.value, named: member.key)
      guard schema.name != member.key else { continue }

      // A YAML alias gave one schema a second name.
      let alias = Schema(at: member.keyLocation)
      alias.name = member.key
      alias.allOf = [schema]
      named.append(alias)
    }
  }

  /// Fills in every schema handed out so far, and returns those with names.
  func finish() -> [Schema] {
    let keywords = KeywordReader(fields: fields, version: version, schemas: self)

    // Filling in a schema may queue more.
    var index = 0
    while index < queue.count {
      let entry = queue[index]
      keywords.fill(entry.schema, from: entry.node)
      index += 1
    }
    return named
  }

  /// Every schema, if any is a dynamic reference. It is complete after `finish()`.
  var dynamicallyScoped: [Schema] {
    queue.contains { $0.schema.dynamicReference != nil } ? queue.map(\.schema) : []
  }

  /// The schemas whose `items` is a list. It is complete after `finish()`.
  var withItemLists: [Schema] { queue.map(\.schema).filter(\.hasItemList) }

  private func schema(at node: Node, named name: String) -> Schema {
    let schema = schemas[ObjectIdentifier(node)] ?? schemaInOtherFile(at: node, named: name) ?? enqueue(node)
    if schema.name == nil {
      schema.name = name
      named.append(schema)
    }
    return schema
  }

  /// The schema that `Dog: {$ref: dog.yaml}` leads to. It takes the name, so that there is no second schema.
  private func schemaInOtherFile(at node: Node, named name: String) -> Schema? {
    guard let reference = Self.bareReference(in: node) else { return nil }
    guard let chain = try? fields.references.chain(from: reference) else { return nil }

    var places: [Node] = []
    for target in chain {
      guard canTakeName(target, name: name, givenAt: node.location) else { break }
      places.append(target.node)
      guard Self.bareReference(in: target.node) != nil else { break }
    }
    guard let last = places.last else { return nil }

    let schema = schemas[ObjectIdentifier(last)] ?? enqueue(last)
    for place in [node] + places {
      schemas[ObjectIdentifier(place)] = schema
    }
    return schema
  }

  private func canTakeName(_ target: ReferenceTarget, name: String, givenAt location: SourceLocation) -> Bool {
    let path = target.node.location.path
    let isInOtherFile = path != location.path && path != fields.root.location.path
    let isDeclaredOtherwise = target.isDeclared && target.name != name
    let isNamedAlready = schemas[ObjectIdentifier(target.node)]?.name != nil
    return isInOtherFile && !isDeclaredOtherwise && !isNamedAlready
  }

  private func enqueue(_ node: Node) -> Schema {
    let schema = Schema(at: node.location)
    schema.text = node
    schemas[ObjectIdentifier(node)] = schema
    queue.append((node, schema))
    return schema
  }

  /// The `$ref` of a schema that says nothing else.
  private static func bareReference(in node: Node) -> Node? {
    guard let reference = ReferenceResolver.reference(in: node), let members = node.members else { return nil }
    guard members.count > 1 else { return reference }

    let saysNothingElse = members.allSatisfy { member in
      guard let keyword = SchemaKeyword.named[member.key] else { return member.isExtension }
      switch keyword {
      case .reference, .unused, .dynamicAnchor, .discriminatorValue: return true
      default: return false
      }
    }
    return saysNothingElse ? reference : nil
  }
}
