/// Reads a spec's values leniently. Null counts as absent, and a value of the wrong type gets a warning.
final class FieldReader {
  let references: ReferenceResolver
  let diagnostics: Diagnostics
  let suggestions: NameSuggestions

  init(root: Node, files: SpecFiles, hashMeans: HashMeaning = .wholeFile, diagnostics: Diagnostics) {
    self.diagnostics = diagnostics
    suggestions = NameSuggestions()
    references = ReferenceResolver(root: root, files: files, hashMeans: hashMeans, suggestions: suggestions)
  }

  /// The top of the spec's main file.
  var root: Node { references.root }

  // MARK: Values

  func text(_ node: Node?) -> String? {
    guard let node else { return nil }
    switch node.value {
    case .string(let text), .number(let text): return text
    case .bool(let bool): return String(bool)
    default:
      ignore(node, expected: "text")
      return nil
    }
  }

  func flag(_ node: Node?) -> Bool? {
    guard let node else { return nil }
    guard let flag = node.bool ?? node.string.flatMap({ Bool($0.lowercased()) }) else {
      ignore(node, expected: "true or false")
      return nil
    }
    return flag
  }

  /// A number, as JSON text.
  func number(_ node: Node?) -> String? {
    guard let node else { return nil }
    guard let number = node.number ?? node.string.flatMap(NumberText.json(fromYAML:)) else {
      ignore(node, expected: "a number")
      return nil
    }
    return number
  }

  /// A whole number of 0 or more. One that is too large is `Int.max`.
  func count(_ node: Node?) -> Int? {
    guard let node, let text = number(node), let value = Double(text) else { return nil }
    guard value >= 0 && value == value.rounded() else {
      ignore(node, expected: "a count of 0 or more")
      return nil
    }
    return Int(text) ?? Int(exactly: value) ?? Int.max
  }

  /// A list of texts. A single text counts as a list of one.
  func texts(_ node: Node?) -> [String] {
    guard let single = node?.string else { return list(node).compactMap(text) }
    return [single]
  }

  /// The list itself, or the one that its `$ref` leads to.
  func list(_ node: Node?) -> [Node] {
    guard let node = resolved(node) else { return [] }
    guard let elements = node.elements else {
      ignore(node, expected: "a list")
      return []
    }
    return elements
  }

  /// The object itself, or the one that its `$ref` leads to.
  func object(_ node: Node?) -> Node? {
    guard let node = resolved(node) else { return nil }
    guard case .object = node.value else {
      ignore(node, expected: "an object")
      return nil
    }
    return node
  }

  func members(_ node: Node?) -> [Node.Member] {
    object(node)?.members ?? []
  }

  private func resolved(_ node: Node?) -> Node? {
    guard let node else { return nil }
    do {
      return try references.merged(node)
    } catch {
      diagnostics.add(error)
      return nil
    }
  }

  // MARK: Warnings

  /// Warns of keys that are neither known nor extensions, since a misspelt one would otherwise vanish.
  func checkKeys(of node: Node, known: Set<String>) {
    for member in node.members ?? [] where !known.contains(member.key) {
      ignoreUnknown(member, known: known)
    }
  }

  func ignoreUnknown(_ member: Node.Member, known: Set<String>) {
    guard !member.isExtension else { return }

    let hint = suggestions.hint(for: member.key, among: known.sorted()) ?? ""
    let message = "the key \(member.key.jsonQuoted) means nothing here, and is ignored\(hint)"
    warn(message, topic: "unknown keys", at: member.keyLocation)
  }

  /// Warns of a value of the wrong type, unless it is null.
  func ignore(_ node: Node, expected: String) {
    guard !node.isNull else { return }

    let message = "expected \(expected) but found \(node.kindName), which is ignored"
    warn(message, topic: "values of the wrong type", at: node.location)
  }

  func warn(_ message: String, topic: String, at location: SourceLocation) {
    diagnostics.warn(message, topic: topic, at: location)
  }
}

extension Node.Member {
  /// Whether the key is one that OpenAPI leaves to vendors.
  var isExtension: Bool { key.hasPrefix("x-") }
}
