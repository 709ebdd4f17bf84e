/// Turns items into keys and nodes. It remembers the nodes that have anchors, for the aliases that follow.
final class YAMLComposer {
  private var anchors: [String: Node] = [:]
  private var aliasBudget: YAMLAliasBudget = .init()

  func node(from item: YAMLItem, problems: inout [Diagnostic]) throws(Diagnostic) -> Node {
    let value: Node.Value
    switch item.content {
    case .plain(let text):
      value = try taggedValue(of: text, in: item) ?? YAMLCoreSchema.value(ofPlain: text)
    case .quoted(let text):
      value = try taggedValue(of: text, in: item) ?? .string(text)
    case .collection(let collection):
      value = collection
    case .alias(let node):
      guard item.properties.isEmpty else {
        throw Diagnostic(.error, "an alias cannot have an anchor or a tag", at: item.location)
      }
      return node
    }

    if let tag = item.properties.tag, !YAMLCoreSchema.knows(tag: tag) {
      problems.append(Diagnostic(.warning, "the YAML tag \(tag) is unknown, and ignored", at: item.location))
    }

    let node = Node(value, at: item.location)
    if let anchor = item.properties.anchor {
      anchors[anchor] = node
    }
    return node
  }

  /// The item as a key. One such as `200` or `true` is its text.
  func key(from item: YAMLItem, problems: inout [Diagnostic]) throws(Diagnostic) -> YAMLMapping.Key {
    // A key's anchor must be remembered, and its tag checked, just as a value's.
    if !item.properties.isEmpty {
      _ = try node(from: item, problems: &problems)
    }

    switch item.content {
    case .plain(let text):
      return YAMLMapping.Key(text: text, location: item.location, isMerge: text == "<<")
    case .quoted(let text):
      return YAMLMapping.Key(text: text, location: item.location)
    case .alias(let node) where node.elements == nil && node.members == nil:
      return YAMLMapping.Key(text: node.string ?? node.jsonText, location: item.location)
    case .alias, .collection:
      let message = "a key must be text, not a list or a mapping; if this is text, quote it"
      throw Diagnostic(.error, message, at: item.location)
    }
  }

  /// Reads `*name`, and returns the node with that anchor.
  func alias(from cursor: inout Cursor) throws(Diagnostic) -> Node {
    let location = cursor.location
    let name = try YAMLPropertyReader.name(from: &cursor)
    guard let node = anchors[name] else {
      let message =
        "the alias *\(name) has no complete value with that anchor before it; if this is text, put it in quotes"
      throw cursor.error(message, at: location)
    }

    try aliasBudget.spend(on: node, depth: cursor.depth, at: cursor)
    return node
  }

  /// Nil when the item has no tag.
  private func taggedValue(of text: String, in item: YAMLItem) throws(Diagnostic) -> Node.Value? {
    guard let tag = item.properties.tag else { return nil }
    return try YAMLCoreSchema.value(of: text, tag: tag, at: item.location)
  }
}
