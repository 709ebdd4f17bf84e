import Foundation

/// Finds the place that one reference names.
extension ReferenceResolver {
  /// Objects with more keys than this are indexed.
  private static let largestScanned: Int = 16

  func target(of reference: Node) throws(Diagnostic) -> Target? {
    guard let text = reference.string, !text.isEmpty else {
      let message: String = "this reference is empty; in YAML, put it in quotes, or its # starts a comment"
      throw Diagnostic(.error, message, at: reference.location)
    }
    let path: String = reference.location.path
    if let known = targets[path]?[text] { return known }
    guard let home = try files.document(at: path, wantedAt: reference.location) else { return nil }
    let parts: [String] = text.pieces(between: ASCII.hash)
    let fragment: String = parts.dropFirst().joined(separator: "#")
    guard let document = parts[0].isEmpty ? home : try document(at: parts[0], for: reference, in: home) else {
      return nil
    }
    do {
      let target: Target = try find(fragment, in: document, for: reference)
      targets[path, default: [:]][text] = target
      return target
    } catch {
      // A schema that was pasted into a spec still points at its own definitions as if it were the whole file.
      guard parts[0].isEmpty else { throw error }
      let isDefinition: Bool = fragment.hasPrefix("/$defs/") || fragment.hasPrefix("/definitions/")
      for ancestor in index(of: home).ancestors(of: reference) where isDefinition || member("$id", of: ancestor) != nil
      {
        if case .found(let target) = walk(Self.tokens(of: fragment), from: ancestor) { return target }
      }
      throw error
    }
  }

  private func document(at address: String, for reference: Node, in home: Node) throws(Diagnostic) -> Node? {
    do throws(Diagnostic) {
      guard
        !address.hasPrefix("//") && !address.prefix(while: { $0 != "/" }).hasSuffix(":") && !address.hasPrefix("urn:")
      else {
        let message: String =
          "\(address.jsonQuoted) is a URL, and the generator never uses the network; "
          + "download the file and refer to it by a relative path"
        throw Diagnostic(.error, message, at: reference.location)
      }
      let path: String = LexicalPath.resolving(
        address.removingPercentEncoding ?? address, besideFile: home.location.path)
      return try files.document(at: path, wantedAt: reference.location)
    } catch {
      // An address may also be this file's `$self` or the `$id` of a schema in it, whole or relative to an enclosing one.
      let index: DocumentIndex = index(of: home)
      let bases: [URL] = index.ancestors(of: reference).compactMap {
        (member("$id", of: $0) ?? member("$self", of: $0))?.string.flatMap(URL.init(string:))
      }
      let ids: [String] = [address] + bases.compactMap { URL(string: address, relativeTo: $0)?.absoluteString }
      guard let resource = ids.compactMap({ index.resources[$0] }).first else { throw error }
      return resource
    }
  }

  private func find(_ fragment: String, in document: Node, for reference: Node) throws(Diagnostic) -> Target {
    let problem: String
    if fragment.isEmpty || fragment == "/" {
      return Target(node: document, name: LexicalPath.stem(of: document.location.path))
    } else if !fragment.has(ASCII.slash) {
      let anchors: [String: Node] = index(of: document).anchors
      if let node = anchors[fragment] ?? child(fragment, of: document) { return Target(node: node, name: fragment) }
      let hint: String = suggestions.hint(for: fragment, among: anchors.keys.sorted()) ?? "; a pointer starts with #/"
      problem = "no schema has that $anchor\(hint)"
    } else {
      let tokens: [String] = Self.tokens(of: fragment)
      switch walk(tokens, from: document) {
      case .found(let target): return target
      case .missing(let token, let parent):
        // RFC 6901 decodes before it splits, though more specs write %2F for a slash inside a key.
        if let decoded = fragment.removingPercentEncoding,
          case .found(let target) = walk(Self.tokens(of: decoded), from: document)
        {
          return target
        }
        let hint: String? = suggestions.hint(for: token, among: parent.members?.map(\.key) ?? [])
        problem = "there is no \(token.jsonQuoted)" + (hint ?? hintForOtherVersion(tokens, in: document))
      }
    }
    throw Diagnostic(.error, "the reference \(reference.jsonText) leads nowhere: \(problem)", at: reference.location)
  }

  private func hintForOtherVersion(_ tokens: [String], in document: Node) -> String {
    let name: String = tokens.last ?? ""
    for container in [["components", "schemas"], ["definitions"]] {
      guard case .found = walk(container + [name], from: document) else { continue }
      return "; did you mean \(("#/" + (container + [name]).joined(separator: "/")).jsonQuoted)?"
    }
    return "; define it, or correct the reference"
  }

  private enum Outcome {
    case found(Target)
    case missing(String, in: Node)
  }

  private func walk(_ tokens: [String], from document: Node) -> Outcome {
    var node: Node = document
    var name: String?
    for token in tokens {
      var key: String = token
      if token.has(ASCII.percent) || token.has(ASCII.tilde) {
        // Pointers should be percent-encoded, but many are not.
        key = Self.unescaped(token.removingPercentEncoding ?? token)
        if child(key, of: node) == nil && child(Self.unescaped(token), of: node) != nil { key = Self.unescaped(token) }
      }
      guard let next = child(key, of: node) else { return .missing(key, in: node) }
      (node, name) = (next, key)
    }
    let container: String = tokens.count > 1 ? tokens[tokens.count - 2] : ""
    let isDeclared: Bool =
      (container == "schemas" && tokens.count <= 3)
      || ((container == "definitions" || container == "$defs") && tokens.dropLast(2).last != "properties")
    return .found(Target(node: node, name: isDeclared || tokens.count == 1 ? name : nil, isDeclared: isDeclared))
  }

  private func child(_ key: String, of node: Node) -> Node? {
    if let elements = node.elements { return Int(key).flatMap { elements.indices.contains($0) ? elements[$0] : nil } }
    return member(key, of: node) ?? childThroughReference(key, of: node)
  }

  private func member(_ key: String, of node: Node) -> Node? {
    guard let members = node.members, members.count > Self.largestScanned else { return node[key] }
    if let index = keyIndexes[ObjectIdentifier(node)] { return index[key] }
    keyIndexes[ObjectIdentifier(node)] = Dictionary(members.map { ($0.key, $0.value) }) { first, _ in first }
    return member(key, of: node)
  }

  /// Split specs write `schemas: {$ref: index.yaml}`, and still point at `#/components/schemas/Dog`.
  private func childThroughReference(_ key: String, of node: Node) -> Node? {
    guard let reference = member("$ref", of: node), followed.count < Limits.referenceDepth,
      followed.insert(ObjectIdentifier(node)).inserted
    else { return nil }
    // Forgetting only at the outermost level keeps a tangle of such pointers from being searched again and again.
    let isOutermost: Bool = followed.count == 1
    defer { if isOutermost { followed = [] } }
    return (try? target(of: reference)).flatMap { child(key, of: $0.node) }
  }

  private func index(of document: Node) -> DocumentIndex {
    let index: DocumentIndex = documentIndexes[ObjectIdentifier(document)] ?? DocumentIndex(document)
    documentIndexes[ObjectIdentifier(document)] = index
    return index
  }

  private static func tokens(of fragment: String) -> [String] {
    Array(fragment.pieces(between: ASCII.slash).dropFirst(fragment.hasPrefix("/") ? 1 : 0))
  }

  private static func unescaped(_ token: String) -> String {
    token.replacingOccurrences(of: "~1", with: "/").replacingOccurrences(of: "~0", with: "~")
  }
}
