/// Reads a spec's values leniently. Null counts as absent, and a value of the wrong type gets a warning.
struct FieldReader {
  let references: ReferenceResolver
  let diagnostics: Diagnostics

  func text(_ node: Node?) -> String? {
    guard let node else { return nil }
    switch node.value {
    case .string(let text), .number(let text): return text
    case .bool(let bool): return String(bool)
    default: return ignore(node, expected: "text")
    }
  }

  func flag(_ node: Node?) -> Bool? {
    guard let node else { return nil }
    return node.bool ?? node.string.flatMap { Bool($0.lowercased()) } ?? ignore(node, expected: "true or false")
  }

  /// JSON number text.
  func number(_ node: Node?) -> String? {
    guard let node else { return nil }
    return node.number ?? node.string.flatMap(NumberText.json(fromYAML:)) ?? ignore(node, expected: "a number")
  }

  func count(_ node: Node?) -> Int? {
    guard let node, let text = number(node), let value = Double(text) else { return nil }
    guard value >= 0 && value == value.rounded() else { return ignore(node, expected: "a count of 0 or more") }
    return Int(text) ?? Int(exactly: value) ?? Int.max
  }

  /// One text stands for a list of it.
  func texts(_ node: Node?) -> [String] {
    if let single = node?.string { return [single] }
    return list(node).compactMap(text)
  }

  func list(_ node: Node?) -> [Node] {
    guard let node = node.flatMap(resolved) else { return [] }
    return node.elements ?? ignore(node, expected: "a list") ?? []
  }

  func members(_ node: Node?) -> [Node.Member] { object(node)?.members ?? [] }

  /// The object itself, or the one that its `$ref` leads to.
  func object(_ node: Node?) -> Node? {
    guard let node = node.flatMap(resolved) else { return nil }
    if case .object = node.value { return node }
    return ignore(node, expected: "an object")
  }

  private func resolved(_ node: Node) -> Node? {
    do { return try references.merged(node) } catch { diagnostics.add(error) }
    return nil
  }

  /// Warns of keys that are not extensions, since a misspelt one would otherwise vanish.
  func checkKeys(of node: Node, known: Set<String>) {
    for member in node.members ?? [] where !known.contains(member.key) { ignoreUnknown(member, known: known) }
  }

  func ignoreUnknown(_ member: Node.Member, known: Set<String>) {
    guard !member.isExtension else { return }
    let hint: String = references.suggestions.hint(for: member.key, among: known.sorted()) ?? ""
    let message: String = "the key \(member.key.jsonQuoted) means nothing here, and is ignored\(hint)"
    diagnostics.warn(message, topic: "unknown keys", at: member.keyLocation)
  }

  func ignore<Value>(_ node: Node, expected: String) -> Value? {
    guard !node.isNull else { return nil }
    let message: String = "expected \(expected) but found \(node.kindName), which is ignored"
    diagnostics.warn(message, topic: "values of the wrong type", at: node.location)
    return nil
  }
}

extension Node {
  /// For a message.
  var kindName: String {
    switch value {
    case .null, .bool, .number: jsonText
    case .string: "text"
    case .array: "a list"
    case .object: "an object"
    }
  }
}

extension Node.Member {
  var isExtension: Bool { key.hasPrefix("x-") }
}
