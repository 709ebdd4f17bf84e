/// Mappings and lists that are laid out by indentation.
extension YAMLParser {
  /// What introduces a node, which decides where a mapping or list may start.
  enum Introducer {
    case documentStart, dash, implicitKey, explicitIndicator
  }

  /// `parent` is the indentation of the enclosing mapping or list.
  mutating func blockNode(inside parent: Int, after introducer: Introducer) throws(Diagnostic) -> Node {
    let start: SourceLocation = cursor.location
    // Properties on a line of their own belong to this node. Those before a key belong to the key.
    var outer: Properties = Properties()
    while true {
      skipToContent()
      if isAtDocumentEnd || (isFirstOnLine && indent <= parent && !isAtList(alignedWith: parent, after: introducer)) {
        return try node(from: Item(.plain(""), properties: outer, location: start))
      }
      let entry: Int = cursor.position
      let column: Int = cursor.column
      let location: SourceLocation = cursor.location
      let mayOpenCollection: Bool = isFirstOnLine || introducer == .dash || introducer == .explicitIndicator
      var firstKey: Key?
      let isList: Bool = isAtIndicator(ASCII.minus)
      if !isList && !isAtIndicator(ASCII.question) {
        let inner: Properties = try readProperties()
        if isAtLineEnd {
          outer = try combine(outer, inner)
          continue
        }
        var item: Item = try blockItem(inner, inside: parent)
        guard isAtIndicator(ASCII.colon) else {
          item.properties = try combine(outer, inner)
          return try node(from: item)
        }
        guard mayOpenCollection && cursor.line == location.line else { throw strayColon(inValueAt: location) }
        firstKey = try key(from: item)
      }
      guard mayOpenCollection else {
        throw cursor.error("a value cannot start with \(cursor.found) and a space; quote it, or start a new line")
      }
      try refuseTab(before: entry, at: location)
      try cursor.descend()
      let value: Node.Value = isList ? try blockList(at: column) : try blockMapping(at: column, firstKey: firstKey)
      cursor.ascend()
      return try node(from: Item(.collection(value), properties: outer, location: location))
    }
  }

  /// A mapping's value may be a list whose dashes are level with the keys.
  private func isAtList(alignedWith parent: Int, after introducer: Introducer) -> Bool {
    indent == parent && introducer != .dash && isAtIndicator(ASCII.minus)
  }

  private mutating func blockItem(_ properties: Properties, inside parent: Int) throws(Diagnostic) -> Item {
    let location: SourceLocation = cursor.location
    let content: Item.Content
    if cursor.byte == ASCII.bar || cursor.byte == ASCII.greater {
      content = .quoted(try blockScalar(inside: parent))
    } else {
      content = isAtIndicator(ASCII.colon) ? .plain("") : try inlineContent(inside: parent, isInFlow: false)
      cursor.skipBlanks()
    }
    return Item(content, properties: properties, location: location)
  }

  private mutating func blockList(at column: Int) throws(Diagnostic) -> Node.Value {
    var elements: [Node] = []
    repeat {
      cursor.position += 1
      elements.append(try blockNode(inside: column, after: .dash))
    } while try hasEntry(at: column) && isAtIndicator(ASCII.minus)
    return .array(elements)
  }

  private mutating func blockMapping(at column: Int, firstKey: Key?) throws(Diagnostic) -> Node.Value {
    var mapping: Mapping = Mapping()
    var pendingKey: Key? = firstKey
    repeat {
      let key: Key
      let value: Node
      if pendingKey == nil && isAtIndicator(ASCII.question) {
        cursor.position += 1
        let keyNode: Node = try blockNode(inside: column, after: .explicitIndicator)
        key = try self.key(from: Item(.alias(keyNode), properties: Properties(), location: keyNode.location))
        if try hasEntry(at: column) && isAtIndicator(ASCII.colon) {
          cursor.position += 1
          value = try blockNode(inside: column, after: .explicitIndicator)
        } else {
          value = Node(.null, at: key.location)
        }
      } else {
        if let pendingKey { key = pendingKey } else { key = try implicitKey(at: column) }
        cursor.position += 1
        value = try blockNode(inside: column, after: .implicitKey)
      }
      pendingKey = nil
      try mapping.add(key, value, cursor: &cursor)
    } while try hasEntry(at: column)
    return .object(mapping.members)
  }

  /// Leaves the cursor on the key's colon.
  private mutating func implicitKey(at column: Int) throws(Diagnostic) -> Key {
    if isAtIndicator(ASCII.minus) { throw misplaced }
    let location: SourceLocation = cursor.location
    let properties: Properties = try readProperties()
    if !isAtLineEnd {
      let item: Item = try blockItem(properties, inside: column)
      if isAtIndicator(ASCII.colon) && cursor.line == location.line { return try key(from: item) }
    }
    throw cursor.error("expected a key followed by ': ' on this line; add it, or indent the line", at: location)
  }

  /// Moves to the next content, and tells whether it is level with the entries at `column`.
  private mutating func hasEntry(at column: Int) throws(Diagnostic) -> Bool {
    skipToContent()
    if isAtDocumentEnd { return false }
    guard isFirstOnLine && indent <= column && cursor.column == indent else { throw misplaced }
    return indent == column
  }

  private func refuseTab(before entry: Int, at location: SourceLocation) throws(Diagnostic) {
    var index: Int = entry - 1
    while index >= 0 && cursor.bytes[index] == ASCII.space { index -= 1 }
    if index >= 0 && cursor.bytes[index] == ASCII.tab { throw cursor.error(tabInIndentation.message, at: location) }
  }

  private func strayColon(inValueAt start: SourceLocation) -> Diagnostic {
    let remedy: String = cursor.line == start.line ? "quote the value" : "check this line's indentation, or quote it"
    return cursor.error("found ': ' inside the value that starts at line \(start.line); \(remedy)")
  }
}
