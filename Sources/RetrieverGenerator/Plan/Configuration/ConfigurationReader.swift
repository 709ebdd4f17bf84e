/// Reads `retriever.json`. An unknown key is a warning, so that a file from a later release still opens.
struct ConfigurationReader {
  private static let filterKeys: [String] = OperationFilter.Subject.allCases.map(\.rawValue)

  let diagnostics: Diagnostics

  func read(_ root: Node) -> Configuration {
    // The plugins read `spec` and `inputs`.
    checkKeys(
      of: root,
      [
        "$schema", "spec", "inputs", "name", "accessLevel", "imports", "include", "exclude", "renames", "types",
        "pagination",
      ])
    var configuration: Configuration = Configuration()
    _ = list(root["inputs"]).map(text)
    configuration.spec = root["spec"].flatMap(text)
    configuration.name = root["name"].flatMap(identifier)
    if let node = root["accessLevel"] {
      configuration.accessLevel =
        node.string.flatMap(AccessLevel.init) ?? refuse(node, "\"public\", \"package\" or \"internal\"") ?? .public
    }
    configuration.imports = list(root["imports"]).compactMap(identifier)
    configuration.include = filter(root["include"])
    configuration.exclude = filter(root["exclude"])
    checkKeys(of: root["renames"], ["schemas", "operations", "properties"])
    configuration.schemaRenames = settings(root["renames"]?["schemas"], identifier)
    configuration.operationRenames = settings(root["renames"]?["operations"], identifier)
    configuration.propertyRenames = settings(root["renames"]?["properties"], identifier)
    checkKeys(of: root["types"], ["schemas", "formats"])
    configuration.schemaTypes = settings(root["types"]?["schemas"], typeName)
    configuration.formatTypes = settings(root["types"]?["formats"], typeName)
    for node in list(root["pagination"]) {
      do {
        configuration.pagination.append((filter(node, otherKeys: PaginationRule.keys), try PaginationRule(node)))
      } catch {
        diagnostics.add(error)
      }
    }
    return configuration
  }

  private func filter(_ node: Node?, otherKeys: [String] = []) -> OperationFilter {
    checkKeys(of: node, Self.filterKeys + otherKeys)
    let patterns: [OperationFilter.Pattern] = OperationFilter.Subject.allCases.flatMap { subject in
      list(node?[subject.rawValue]).compactMap { item in
        text(item).map { OperationFilter.Pattern(subject: subject, text: $0, location: item.location) }
      }
    }
    return OperationFilter(patterns: patterns)
  }

  private func settings(_ node: Node?, _ read: (Node) -> String?) -> [Configuration.Setting] {
    members(node).compactMap { member in
      read(member.value).map { Configuration.Setting(key: member.key, value: $0, location: member.keyLocation) }
    }
  }

  private func checkKeys(of node: Node?, _ known: [String]) {
    for member in members(node) where !known.contains(member.key) {
      let hint: String =
        NameSuggestions().hint(for: member.key, among: known) ?? "; the keys here are \(known.joined(separator: ", "))"
      diagnostics.warn(
        "the unknown key \(member.key.jsonQuoted) is ignored\(hint)", topic: "unknown keys", at: member.keyLocation)
    }
  }

  private func members(_ node: Node?) -> [Node.Member] { node.flatMap { $0.members ?? refuse($0, "an object") } ?? [] }

  private func list(_ node: Node?) -> [Node] { node.map { $0.elements ?? [$0] } ?? [] }

  private func text(_ node: Node) -> String? { node.string ?? refuse(node, "text") }

  private func identifier(_ node: Node) -> String? {
    node.string?.isIdentifier == true ? node.string : refuse(node, "a Swift name of letters, digits and underscores")
  }

  private func typeName(_ node: Node) -> String? {
    let parts: [String] = node.string?.split(separator: ".", omittingEmptySubsequences: false).map(String.init) ?? [""]
    return parts.allSatisfy(\.isIdentifier) ? node.string : refuse(node, "a type's name, such as \"Billing.Money\"")
  }

  private func refuse<Value>(_ node: Node, _ expected: String) -> Value? {
    diagnostics.error("expected \(expected) here", at: node.location)
    return nil
  }
}

extension String {
  package var isIdentifier: Bool {
    guard let first = unicodeScalars.first, first.isIdentifierLetter || (first == "_" && count > 1) else {
      return false
    }
    return unicodeScalars.allSatisfy { $0.isIdentifierLetter || $0 == "_" || ("0"..."9").contains($0) }
  }
}
