import Foundation

/// Walks a JSON pointer, such as `/components/schemas/Dog`, down a tree.
final class PointerWalker {
  enum Outcome {
    case found(ReferenceTarget)
    case missing(key: String, parent: Node)
  }

  /// The tokens of `/components/schemas/Dog`. A key `schemas` that lies deeper is something else.
  private static let componentDepth: Int = 3

  private let members: MemberLookup
  /// Gives the node that a reference's text leads to.
  private let follow: (Node) -> Node?
  /// The references that the pointer being walked has passed through.
  private var followed: Set<ObjectIdentifier> = []

  init(members: MemberLookup, follow: @escaping (Node) -> Node?) {
    self.members = members
    self.follow = follow
  }

  /// A pointer's parts, still escaped. The leading slash may be missing.
  static func tokens(of pointer: String) -> [String] {
    let pieces = pointer.pieces(between: ASCII.slash)
    return pointer.hasPrefix("/") ? Array(pieces.dropFirst()) : pieces
  }

  func target(of pointer: String, from start: Node) -> ReferenceTarget? {
    guard case .found(let target) = walk(Self.tokens(of: pointer), from: start) else { return nil }
    return target
  }

  func walk(_ tokens: [String], from start: Node) -> Outcome {
    var node = start
    var lastKey: String?
    for token in tokens {
      let key = key(for: token, in: node)
      guard let next = child(key, of: node) else { return .missing(key: key, parent: node) }
      node = next
      lastKey = key
    }

    let isDeclared = Self.pointsAtDeclaration(tokens)
    let hasName = isDeclared || tokens.count == 1
    return .found(ReferenceTarget(node: node, name: hasName ? lastKey : nil, isDeclared: isDeclared))
  }

  /// A member of an object, or an element of a list.
  func child(_ key: String, of node: Node) -> Node? {
    guard let elements = node.elements else {
      return members.value(for: key, in: node) ?? childThroughReference(key, of: node)
    }
    guard let index = Int(key), elements.indices.contains(index) else { return nil }
    return elements[index]
  }

  /// The key that a token stands for. Pointers should be percent-encoded, but many are not, so both are tried.
  private func key(for token: String, in node: Node) -> String {
    guard token.containsByte(ASCII.percent) || token.containsByte(ASCII.tilde) else { return token }

    let decoded = Self.unescaped(token.removingPercentEncoding ?? token)
    let literal = Self.unescaped(token)
    let onlyLiteralExists = child(decoded, of: node) == nil && child(literal, of: node) != nil
    return onlyLiteralExists ? literal : decoded
  }

  /// Looks in the target of `node`'s `$ref`. Split specs write `schemas: {$ref: index.yaml}`, and still point at
  /// `#/components/schemas/Dog`.
  private func childThroughReference(_ key: String, of node: Node) -> Node? {
    guard let reference = members.value(for: "$ref", in: node) else { return nil }
    guard followed.count < Limits.referenceDepth, followed.insert(ObjectIdentifier(node)).inserted else { return nil }

    // Forgetting only at the outermost level keeps a tangle of such pointers from being searched again and again.
    let isOutermost = followed.count == 1
    let found = follow(reference).flatMap { child(key, of: $0) }
    if isOutermost {
      followed = []
    }
    return found
  }

  /// Whether the last token is a name under `components/schemas`, `definitions` or `$defs`.
  private static func pointsAtDeclaration(_ tokens: [String]) -> Bool {
    let containers = tokens.dropLast()
    switch containers.last {
    case "schemas":
      return tokens.count <= componentDepth
    case "definitions", "$defs":
      let isPropertyName = containers.dropLast().last == "properties"
      return !isPropertyName
    default:
      return false
    }
  }

  private static func unescaped(_ token: String) -> String {
    token.replacingOccurrences(of: "~1", with: "/").replacingOccurrences(of: "~0", with: "~")
  }
}
