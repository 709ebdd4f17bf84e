/// Gives meaning to what was read, once it is known to be a key or a value.
extension YAMLParser {
  struct Item {
    enum Content {
      case plain(String)
      /// Text whatever it looks like, as in quotes or a block.
      case quoted(String)
      case collection(Node.Value)
      case alias(Node)
    }

    let content: Content
    var properties: Properties
    let location: SourceLocation

    init(_ content: Content, properties: Properties, location: SourceLocation) {
      self.content = content
      self.properties = properties
      self.location = location
    }
  }

  struct Key {
    let text: String
    let location: SourceLocation
    var isMerge: Bool = false
  }

  mutating func node(from item: Item) throws(Diagnostic) -> Node {
    var value: Node.Value
    switch item.content {
    case .plain(let text):
      if let tag = item.properties.tag {
        value = try resolve(text, tag: tag, at: item.location)
      } else {
        value = Self.resolve(text)
      }
    case .quoted(let text):
      value = .string(text)
      if let tag = item.properties.tag { value = try resolve(text, tag: tag, at: item.location) }
    case .collection(let collection):
      value = collection
      if let tag = item.properties.tag { warnIfUnknown(tag, at: item.location) }
    case .alias(let node):
      guard item.properties.anchor == nil && item.properties.tag == nil else {
        throw cursor.error("an alias cannot have an anchor or a tag", at: item.location)
      }
      return node
    }
    let node: Node = Node(value, at: item.location)
    if let anchor = item.properties.anchor { anchors[anchor] = node }
    return node
  }

  /// A key such as `200` or `true` is its text.
  mutating func key(from item: Item) throws(Diagnostic) -> Key {
    if item.properties.anchor != nil || item.properties.tag != nil { _ = try node(from: item) }
    switch item.content {
    case .plain(let text): return Key(text: text, location: item.location, isMerge: text == "<<")
    case .quoted(let text): return Key(text: text, location: item.location)
    case .alias(let node) where node.elements == nil && node.members == nil:
      return Key(text: node.string ?? node.jsonText, location: item.location)
    case .alias, .collection:
      throw cursor.error("a key must be text, not a list or a mapping; if this is text, quote it", at: item.location)
    }
  }

  /// YAML 1.2's core schema, in which `Off`, `no` and dates are text.
  private static func resolve(_ text: String) -> Node.Value {
    guard let first = text.utf8.first else { return .null }
    if first <= ASCII.nine {
      if let number = NumberText.json(fromYAML: text) { return .number(number) }
    } else if text.utf8.count <= 5, let word = words[text] {
      return word.map { .bool($0) } ?? .null
    }
    return .string(text)
  }

  private static let words: [String: Bool?] = [
    "true": true, "True": true, "TRUE": true, "false": false, "False": false, "FALSE": false,
    "null": nil, "Null": nil, "NULL": nil, "~": nil,
  ]

  private mutating func resolve(_ text: String, tag: String, at location: SourceLocation) throws(Diagnostic)
    -> Node.Value
  {
    warnIfUnknown(tag, at: location)
    guard tag.hasPrefix(Self.standardTagPrefix) else { return .string(text) }
    let type: String = String(tag.dropFirst(Self.standardTagPrefix.count))
    let value: Node.Value = Self.resolve(text)
    switch (type, value) {
    case ("null", .null), ("bool", .bool), ("int", .number), ("float", .number): return value
    case ("null", _), ("bool", _), ("int", _), ("float", _):
      throw cursor.error("\(text.jsonQuoted) is no !!\(type) that JSON can hold; remove the tag", at: location)
    default: return .string(text)
    }
  }

  private mutating func warnIfUnknown(_ tag: String, at location: SourceLocation) {
    guard tag != "!" && !tag.hasPrefix(Self.standardTagPrefix) else { return }
    cursor.problems.append(Diagnostic(.warning, "the YAML tag \(tag) is unknown, and ignored", at: location))
  }
}
