extension FieldReader {
  /// The examples of a parameter, header or media type.
  func examples(of node: Node) -> [Node] {
    let single: [Node] = (node["example"] ?? node["x-example"]).map { [$0] } ?? []
    guard let several = node["examples"] else { return single }
    return single + (several.elements ?? exampleValues(several))
  }

  /// The values in a map of Example Objects. No code depends on them, so a broken reference is only a warning.
  func exampleValues(_ map: Node) -> [Node] {
    guard let entries = example(at: map) else { return [] }
    return (entries.members ?? ignore(entries, expected: "a map of examples") ?? []).compactMap { member in
      guard let example = example(at: member.value) else { return nil }
      if let value = example["dataValue"] ?? example["value"] { return value }
      let isWrapper: Bool = example.members?.allSatisfy { Self.exampleKeys.contains($0.key) || $0.isExtension } ?? false
      return isWrapper ? nil : example
    }
  }

  private static let exampleKeys: Set<String> = ["summary", "description", "externalValue", "serializedValue"]

  private func example(at node: Node) -> Node? {
    do {
      return try references.merged(node)
    } catch {
      let message: String = "this example is ignored, because \(error.message)"
      diagnostics.warn(message, topic: "examples that cannot be found", at: error.location)
      return nil
    }
  }
}
