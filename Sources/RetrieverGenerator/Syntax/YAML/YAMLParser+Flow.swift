/// Values that are delimited by punctuation.
extension YAMLParser {
  /// Anything that can stand within a line: an alias, a bracketed collection, or a scalar other than a block.
  mutating func inlineContent(inside parent: Int, isInFlow: Bool) throws(Diagnostic) -> Item.Content {
    let byte: UInt8 = cursor.byte
    if byte == ASCII.quote || byte == ASCII.apostrophe { return .quoted(try quotedScalar()) }
    if byte == ASCII.asterisk { return .alias(try readAlias()) }
    if byte == ASCII.openBracket { return .collection(try flowCollection(closer: ASCII.closeBracket)) }
    if byte == ASCII.openBrace { return .collection(try flowCollection(closer: ASCII.closeBrace)) }
    return .plain(try plainScalar(inside: parent, isInFlow: isInFlow))
  }

  private mutating func flowCollection(closer: UInt8) throws(Diagnostic) -> Node.Value {
    let opening: SourceLocation = cursor.location
    var mapping: Mapping = Mapping()
    var elements: [Node] = []
    try cursor.descend()
    cursor.position += 1
    try skipFlowSpace()
    while try !cursor.close(closer, openedAt: opening) {
      if closer == ASCII.closeBrace {
        try readPair(keyedBy: entryStart().item, into: &mapping)
      } else {
        elements.append(try flowElement())
      }
      try cursor.skipComma(before: closer)
      try skipFlowSpace()
    }
    return closer == ASCII.closeBrace ? .object(mapping.members) : .array(elements)
  }

  /// `[a: b]` holds a mapping of one pair.
  private mutating func flowElement() throws(Diagnostic) -> Node {
    let (item, isExplicitKey): (Item, Bool) = try entryStart()
    guard isExplicitKey || (isAtValue(of: item) && cursor.line == item.location.line) else {
      return try node(from: item)
    }
    var pair: Mapping = Mapping()
    try cursor.descend()
    try readPair(keyedBy: item, into: &pair)
    cursor.ascend()
    return Node(.object(pair.members), at: item.location)
  }

  private mutating func entryStart() throws(Diagnostic) -> (item: Item, isExplicitKey: Bool) {
    if cursor.byte == ASCII.comma { throw cursor.error("expected a value before this comma") }
    let isExplicitKey: Bool = isAtIndicator(ASCII.question)
    if isExplicitKey { cursor.position += 1 }
    return (try flowItem(), isExplicitKey)
  }

  private mutating func readPair(keyedBy item: Item, into mapping: inout Mapping) throws(Diagnostic) {
    let key: Key = try key(from: item)
    var value: Node = Node(.null, at: key.location)
    if isAtValue(of: item) {
      cursor.position += 1
      value = try node(from: flowItem())
    }
    try mapping.add(key, value, cursor: &cursor)
  }

  /// Reads an item, which may be empty, and the space around it.
  private mutating func flowItem() throws(Diagnostic) -> Item {
    var properties: Properties = Properties()
    try skipFlowSpace()
    while cursor.byte == ASCII.ampersand || cursor.byte == ASCII.exclamation {
      properties = try combine(properties, readProperties())
      try skipFlowSpace()
    }
    let location: SourceLocation = cursor.location
    let byte: UInt8 = cursor.byte
    let isEmpty: Bool =
      byte == ASCII.comma || byte == ASCII.closeBracket || byte == ASCII.closeBrace || byte == ASCII.end
      || isAtFlowColon
    let content: Item.Content = isEmpty ? .plain("") : try inlineContent(inside: -1, isInFlow: true)
    try skipFlowSpace()
    return Item(content, properties: properties, location: location)
  }

  private var isAtFlowColon: Bool {
    cursor.byte == ASCII.colon && (ASCII.isSeparator(cursor.nextByte) || ASCII.isFlowIndicator(cursor.nextByte))
  }

  /// As in JSON, the colon after a quoted key needs no space.
  private func isAtValue(of key: Item) -> Bool {
    if case .plain = key.content { isAtFlowColon } else { cursor.byte == ASCII.colon }
  }

  private mutating func skipFlowSpace() throws(Diagnostic) {
    skipToContent()
    if isAtDocumentMarker { throw cursor.error("the document ends inside brackets; close them before this line") }
  }
}
