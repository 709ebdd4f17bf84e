import Foundation

/// Finds the place that one reference names: first its file, then the fragment in that file.
final class ReferenceLocator {
  private let files: SpecFiles
  private let hashMeaning: HashMeaning
  private let suggestions: NameSuggestions
  private let members: MemberLookup = .init()
  /// The targets found so far, by the file that holds the reference and then by its text.
  private var targets: [String: [String: ReferenceTarget]] = [:]
  private var documentIndexes: [ObjectIdentifier: DocumentIndex] = [:]
  private lazy var pointers: PointerWalker = .init(members: members) { [unowned self] reference in
    try? self.target(of: reference)?.node
  }

  init(files: SpecFiles, hashMeans: HashMeaning, suggestions: NameSuggestions) {
    self.files = files
    hashMeaning = hashMeans
    self.suggestions = suggestions
  }

  /// Returns nil if the target's file has a syntax error, which has been reported.
  func target(of reference: Node) throws(Diagnostic) -> ReferenceTarget? {
    guard let text = reference.string, !text.isEmpty else {
      let message = "this reference is empty; in YAML, put it in quotes, or its # starts a comment"
      throw Diagnostic(.error, message, at: reference.location)
    }

    let path = reference.location.path
    if let known = targets[path]?[text] {
      return known
    }

    let parts = text.pieces(between: ASCII.hash)
    let address = parts[0]
    let fragment = parts.dropFirst().joined(separator: "#")
    guard let home = try files.document(at: path, wantedAt: reference.location) else { return nil }
    if hashMeaning == .enclosingSchema, text == "#", let schema = schema(around: reference, in: home) {
      return ReferenceTarget(node: schema)
    }
    guard let document = try document(at: address, for: reference, in: home) else { return nil }

    do {
      let target = try find(fragment, in: document, for: reference)
      targets[path, default: [:]][text] = target
      return target
    } catch {
      // This result depends on where the reference stands, so it is not remembered.
      guard address.isEmpty, let target = findInEnclosingSchema(fragment, around: reference, in: home) else {
        throw error
      }
      return target
    }
  }

  // MARK: The file

  /// `home` is the file that holds the reference.
  private func document(at address: String, for reference: Node, in home: Node) throws(Diagnostic) -> Node? {
    guard !address.isEmpty else { return home }

    do {
      return try file(at: address, for: reference, beside: home)
    } catch {
      guard let resource = resource(identifiedBy: address, around: reference, in: home) else { throw error }
      return resource
    }
  }

  private func file(at address: String, for reference: Node, beside home: Node) throws(Diagnostic) -> Node? {
    let hasScheme = address.prefix { $0 != "/" }.hasSuffix(":") || address.hasPrefix("urn:")
    if hasScheme || address.hasPrefix("//") {
      let message =
        "\(address.jsonQuoted) is a URL, and the generator never uses the network; "
        + "download the file and refer to it by a relative path"
      throw Diagnostic(.error, message, at: reference.location)
    }

    let path = LexicalPath.resolving(address.removingPercentEncoding ?? address, besideFile: home.location.path)
    return try files.document(at: path, wantedAt: reference.location)
  }

  /// The file or schema whose `$self` or `$id` is `address`, either whole or relative to an enclosing one.
  private func resource(identifiedBy address: String, around reference: Node, in home: Node) -> Node? {
    let index = index(of: home)
    let bases = index.ancestors(of: reference).compactMap(baseURL)
    let identifiers = [address] + bases.compactMap { URL(string: address, relativeTo: $0)?.absoluteString }
    return identifiers.compactMap { index.resources[$0] }.first
  }

  private func baseURL(of node: Node) -> URL? {
    let identifier = members.value(for: "$id", in: node) ?? members.value(for: "$self", in: node)
    return identifier?.string.flatMap { URL(string: $0) }
  }

  // MARK: The fragment

  private func find(_ fragment: String, in document: Node, for reference: Node) throws(Diagnostic) -> ReferenceTarget {
    if fragment.isEmpty || fragment == "/" {
      return ReferenceTarget(node: document, name: LexicalPath.stem(of: document.location.path))
    } else if fragment.containsByte(ASCII.slash) {
      return try find(pointer: fragment, in: document, for: reference)
    } else {
      return try find(anchor: fragment, in: document, for: reference)
    }
  }

  private func find(anchor: String, in document: Node, for reference: Node) throws(Diagnostic) -> ReferenceTarget {
    // Some specs write `#Dog` for `#/Dog`.
    let anchors = index(of: document).anchors
    if let node = anchors[anchor] ?? pointers.child(anchor, of: document) {
      return ReferenceTarget(node: node, name: anchor)
    }

    let hint = suggestions.hint(for: anchor, among: anchors.keys.sorted()) ?? "; a pointer starts with #/"
    throw leadsNowhere(reference, because: "no schema has that $anchor\(hint)")
  }

  private func find(pointer fragment: String, in document: Node, for reference: Node) throws(Diagnostic)
    -> ReferenceTarget
  {
    let tokens = PointerWalker.tokens(of: fragment)
    switch pointers.walk(tokens, from: document) {
    case .found(let target):
      return target
    case .missing(let key, let parent):
      // RFC 6901 decodes before it splits. That is tried second, since more specs write %2F for a slash inside a key.
      if let decoded = fragment.removingPercentEncoding, let target = pointers.target(of: decoded, from: document) {
        return target
      }

      let siblings = parent.members ?? []
      let hint = suggestions.hint(for: key, among: siblings.map(\.key)) ?? remedy(for: tokens, in: document)
      throw leadsNowhere(reference, because: "there is no \(key.jsonQuoted)\(hint)")
    }
  }

  /// A schema that was pasted into a spec still points at its own definitions as if it were the whole file.
  private func findInEnclosingSchema(_ fragment: String, around reference: Node, in home: Node) -> ReferenceTarget? {
    let isDefinition = fragment.hasPrefix("/$defs/") || fragment.hasPrefix("/definitions/")
    for ancestor in index(of: home).ancestors(of: reference) {
      let mayBeBase = isDefinition || members.value(for: "$id", in: ancestor) != nil
      if mayBeBase, let target = pointers.target(of: fragment, from: ancestor) {
        return target
      }
    }
    return nil
  }

  /// The nearest schema that marks itself as a root, or else the declared one. Nil in a file that is itself a schema.
  private func schema(around reference: Node, in home: Node) -> Node? {
    let isSpec = home["openapi"] != nil || home["swagger"] != nil || home["components"] != nil
    guard isSpec else { return nil }

    let ancestors = index(of: home).ancestors(of: reference).dropLast()
    let marked = ancestors.first { $0["$id"]?.string != nil || $0["$recursiveAnchor"]?.bool == true }
    let containers = [home["components"]?["schemas"], home["definitions"], home["$defs"]]
    let declared = zip(ancestors, ancestors.dropFirst()).first { _, parent in containers.contains { $0 === parent } }
    return marked ?? declared?.0
  }

  /// The end of the message for a broken pointer. Swagger's and OpenAPI 3's places for schemas are often mixed up.
  private func remedy(for tokens: [String], in document: Node) -> String {
    let name = tokens.last ?? ""
    for container in ["/components/schemas/", "/definitions/"] {
      if pointers.target(of: container + name, from: document) != nil {
        return "; did you mean \(("#" + container + name).jsonQuoted)?"
      }
    }
    return "; define it, or correct the reference"
  }

  private func leadsNowhere(_ reference: Node, because reason: String) -> Diagnostic {
    Diagnostic(.error, "the reference \(reference.jsonText) leads nowhere: \(reason)", at: reference.location)
  }

  private func index(of document: Node) -> DocumentIndex {
    let index = documentIndexes[ObjectIdentifier(document)] ?? DocumentIndex(document)
    documentIndexes[ObjectIdentifier(document)] = index
    return index
  }
}
