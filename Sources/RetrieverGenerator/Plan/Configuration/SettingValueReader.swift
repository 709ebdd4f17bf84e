import Foundation

/// Reads single values of `retriever.json`. One of the wrong kind is reported as an error, and reads as absent.
struct SettingValueReader {
  let diagnostics: Diagnostics

  func members(_ node: Node?) -> [Node.Member] {
    guard let node else { return [] }
    return node.members ?? refuse(node, expected: "an object") ?? []
  }

  /// A single value stands for a list of it.
  func list(_ node: Node?) -> [Node] {
    guard let node else { return [] }
    return node.elements ?? [node]
  }

  func text(_ node: Node) -> String? {
    node.string ?? refuse(node, expected: "text")
  }

  func flag(_ node: Node) -> Bool? {
    node.bool ?? refuse(node, expected: "true or false")
  }

  func identifier(_ node: Node) -> String? {
    // An accent may be saved apart from its letter. A name that is valid as saved stays so, as Swift goes by bytes.
    let spellings = node.string.map { [$0, $0.precomposedStringWithCanonicalMapping] } ?? []
    guard let name = spellings.first(where: \.isIdentifier) else {
      return refuse(node, expected: "a Swift name of letters, digits and underscores")
    }
    return name
  }

  /// Identifiers joined by dots. Nothing else is allowed, because the name is copied into generated code.
  func typeName(_ node: Node) -> String? {
    let name = node.string ?? ""
    let parts = name.split(separator: ".", omittingEmptySubsequences: false)
    guard parts.allSatisfy({ String($0).isIdentifier }) else {
      return refuse(node, expected: #"a type's name, such as "Billing.Money""#)
    }
    return name
  }

  /// A type's name, which may be in brackets to make it a list.
  func typeNameOrList(_ node: Node) -> String? {
    guard let text = node.string, text.hasPrefix("["), text.hasSuffix("]") else { return typeName(node) }

    let element = Node(.string(String(text.dropFirst().dropLast())), at: node.location)
    return typeName(element).map { "[\($0)]" }
  }

  func grouping(_ node: Node) -> Configuration.Grouping? {
    node.string.flatMap(Configuration.Grouping.init) ?? refuse(node, expected: #""tags" or "none""#)
  }

  func accessLevel(_ node: Node) -> AccessLevel? {
    node.string.flatMap(AccessLevel.init) ?? refuse(node, expected: #""public", "package" or "internal""#)
  }

  /// An unknown edition is an error, because guessing would give other names than the user's code relies on.
  func edition(_ node: Node) -> Edition? {
    if let edition = node.number.flatMap({ Int($0) }).flatMap(Edition.init) {
      return edition
    }

    let known = Edition.allCases.map { "\($0.rawValue)" }.joined(separator: " or ")
    diagnostics.error("expected the edition \(known) here; for a later one, upgrade Retriever", at: node.location)
    return nil
  }

  /// Warns of each key of an object that is not among those known.
  func checkKeys(of node: Node?, known: [String]) {
    for member in members(node) where !known.contains(member.key) {
      let suggestion = NameSuggestions().hint(for: member.key, among: known)
      let hint = suggestion ?? "; the keys here are \(known.joined(separator: ", "))"
      let message = "the unknown key \(member.key.jsonQuoted) is ignored\(hint)"
      diagnostics.warn(message, topic: "unknown keys", at: member.keyLocation)
    }
  }

  private func refuse<Value>(_ node: Node, expected: String) -> Value? {
    diagnostics.error("expected \(expected) here", at: node.location)
    return nil
  }
}
