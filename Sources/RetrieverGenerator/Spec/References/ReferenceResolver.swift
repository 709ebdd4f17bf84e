/// Follows `$ref` from one target to the next, within and between local files.
final class ReferenceResolver {
  /// The top of the spec's main file.
  let root: Node
  /// Where each reference that was followed leads, by the identity of its text node.
  private(set) var targets: [ObjectIdentifier: Node] = [:]
  private let locator: ReferenceLocator

  init(root: Node, files: SpecFiles, hashMeans: HashMeaning, suggestions: NameSuggestions) {
    self.root = root
    locator = ReferenceLocator(files: files, hashMeans: hashMeans, suggestions: suggestions)
  }

  /// The text node of `$ref`. An object by that name is a property, and null is a reference that lost its text.
  static func reference(in node: Node) -> Node? {
    guard let reference = node["$ref"], reference.string != nil || reference.isNull else { return nil }
    return reference
  }

  /// Each target in turn, up to the first that is no reference. Empty if a file on the way has a syntax error.
  func chain(from first: Node) throws(Diagnostic) -> [ReferenceTarget] {
    var chain: [ReferenceTarget] = []
    var next: Node? = first
    while let reference = next {
      guard let target = try locator.target(of: reference) else { return [] }

      let closesCycle = !chain.isEmpty && chain.contains { $0.node === target.node }
      guard !closesCycle else {
        let message =
          "the reference \(first.jsonText) leads to a cycle of references and never to a definition; define one of them"
        throw Diagnostic(.error, message, at: first.location)
      }
      guard chain.count < Limits.referenceDepth else {
        let message =
          "this starts more references in a row than the limit of \(Limits.referenceDepth); refer to the last directly"
        throw Diagnostic(.error, message, at: first.location)
      }

      targets[ObjectIdentifier(reference)] = target.node
      chain.append(target)
      next = Self.reference(in: target.node)
    }
    return chain
  }

  /// What `node` stands for: itself, or its reference's target with the reference's siblings laid over it.
  func merged(_ node: Node) throws(Diagnostic) -> Node? {
    guard let reference = Self.reference(in: node) else { return node }

    let steps = try chain(from: reference).map(\.node)
    guard let definition = steps.last else { return nil }

    let layers = [node] + steps
    let hasSiblings = layers.dropLast().contains { $0.members?.count != 1 }
    guard hasSiblings && definition.members != nil else { return definition }

    var taken: Set<String> = ["$ref"]
    let members = layers.flatMap { $0.members ?? [] }.filter { taken.insert($0.key).inserted }
    return Node(.object(members), at: definition.location)
  }
}
