/// Anchors, aliases and tags.
extension YAMLParser {
  static let standardTagPrefix: String = "tag:yaml.org,2002:"

  struct Properties {
    var anchor: String?
    /// With its handle expanded.
    var tag: String?
  }

  /// Reads those on this line, and the white space after them.
  mutating func readProperties() throws(Diagnostic) -> Properties {
    var properties: Properties = Properties()
    while cursor.byte == ASCII.ampersand || cursor.byte == ASCII.exclamation {
      let next: Properties =
        cursor.byte == ASCII.ampersand ? Properties(anchor: try readName()) : Properties(tag: try readTag())
      if cursor.byte == ASCII.openBrace || cursor.byte == ASCII.openBracket {
        throw cursor.error("expected a space after the anchor or tag, but found \(cursor.found)")
      }
      properties = try combine(properties, next)
      cursor.skipBlanks()
    }
    return properties
  }

  func combine(_ first: Properties, _ second: Properties) throws(Diagnostic) -> Properties {
    if case (nil, nil) = (first.anchor, first.tag) { return second }
    guard first.anchor == nil || second.anchor == nil, first.tag == nil || second.tag == nil else {
      throw cursor.error("a value can have only one anchor and one tag")
    }
    return Properties(anchor: first.anchor ?? second.anchor, tag: first.tag ?? second.tag)
  }

  mutating func readAlias() throws(Diagnostic) -> Node {
    let location: SourceLocation = cursor.location
    let name: String = try readName()
    guard let node = anchors[name] else {
      let message: String =
        "the alias *\(name) has no complete value with that anchor before it; if this is text, put it in quotes"
      throw cursor.error(message, at: location)
    }
    try chargeExpansion(of: node, depth: cursor.depth)
    return node
  }

  /// An alias shares its node, but whatever walks the tree later pays for each use.
  private mutating func chargeExpansion(of node: Node, depth: Int) throws(Diagnostic) {
    guard depth <= Limits.nesting else { throw cursor.tooDeep }
    aliasedValues += 1
    switch node.value {
    case .null, .bool: break
    case .number(let text), .string(let text): aliasedBytes += text.utf8.count
    case .array(let elements):
      for element in elements { try chargeExpansion(of: element, depth: depth + 1) }
    case .object(let members):
      for member in members {
        aliasedBytes += member.key.utf8.count
        try chargeExpansion(of: member.value, depth: depth + 1)
      }
    }
    guard aliasedValues <= Limits.aliasedValues && aliasedBytes <= Limits.aliasedMegabytes * 1_048_576 else {
      let limit: String = "\(Limits.aliasedValues) values or \(Limits.aliasedMegabytes) MB"
      throw cursor.error("the aliases in this file expand past the limit of \(limit); use $ref instead")
    }
  }

  /// The word after `&` or `*`.
  private mutating func readName() throws(Diagnostic) -> String {
    cursor.position += 1
    let name: String = readWord()
    if name.isEmpty { throw cursor.error("expected a name after & or *; if this is text, put it in quotes") }
    return name
  }

  private mutating func readWord() -> String {
    let start: Int = cursor.position
    while !ASCII.isSeparator(cursor.byte) && !ASCII.isFlowIndicator(cursor.byte) { cursor.position += 1 }
    return cursor.text(from: start, to: cursor.position)
  }

  private mutating func readTag() throws(Diagnostic) -> String {
    let location: SourceLocation = cursor.location
    if cursor.nextByte == ASCII.less {
      let start: Int = cursor.position + 2
      while cursor.byte != ASCII.greater {
        if ASCII.isSeparator(cursor.byte) { throw cursor.error("this tag is not closed with >", at: location) }
        cursor.position += 1
      }
      cursor.position += 1
      return cursor.text(from: start, to: cursor.position - 1)
    }
    let word: String = readWord()
    let handleEnd: String.Index = word.lastIndex(of: "!").map(word.index(after:)) ?? word.startIndex
    guard let prefix = tagPrefixes[String(word[..<handleEnd])] else {
      throw cursor.error("no %TAG directive declares the tag \(word); if this is text, put it in quotes", at: location)
    }
    return prefix + word[handleEnd...]
  }
}
