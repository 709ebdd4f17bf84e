/// Follows `$ref`, within and between local files.
final class ReferenceResolver {
  struct Target {
    let node: Node
    /// What a schema in this place is called.
    var name: String?
    /// The name is a key of `components/schemas` or the like, rather than borrowed from a file.
    var isDeclared: Bool = false
  }

  let root: Node
  let suggestions: NameSuggestions = NameSuggestions()
  let files: SpecFiles
  /// By the file that holds the reference, then by its text.
  var targets: [String: [String: Target]] = [:]
  var keyIndexes: [ObjectIdentifier: [String: Node]] = [:]
  var documentIndexes: [ObjectIdentifier: DocumentIndex] = [:]
  /// The references that the pointer being walked has passed through.
  var followed: Set<ObjectIdentifier> = []

  init(root: Node, files: SpecFiles) {
    self.root = root
    self.files = files
  }

  /// The text node of `$ref`. An object by that name is a property, and null is a reference that lost its text.
  static func reference(in node: Node) -> Node? {
    guard let reference = node["$ref"], reference.string != nil || reference.isNull else { return nil }
    return reference
  }

  /// Each target in turn, up to the first that is no reference. Empty if a file on the way has a syntax error.
  func chain(from first: Node) throws(Diagnostic) -> [Target] {
    var chain: [Target] = []
    var next: Node? = first
    while let reference = next {
      guard let target = try target(of: reference) else { return [] }
      var index: Int = 0
      while index < chain.count && chain[index].node !== target.node { index += 1 }
      guard index == chain.count else {
        let message: String =
          "the reference \(first.jsonText) leads to a cycle of references and never to a definition; define one of them"
        throw Diagnostic(.error, message, at: first.location)
      }
      guard chain.count < Limits.referenceDepth else {
        let message: String =
          "this starts more references in a row than the limit of \(Limits.referenceDepth); refer to the last directly"
        throw Diagnostic(.error, message, at: first.location)
      }
      chain.append(target)
      next = Self.reference(in: target.node)
    }
    return chain
  }

  /// What `node` stands for: itself, or its reference's target with the reference's siblings laid over it.
  func merged(_ node: Node) throws(Diagnostic) -> Node? {
    guard let reference = Self.reference(in: node) else { return node }
    let layers: [Node] = [node] + (try chain(from: reference)).map(\.node)
    guard layers.count > 1, let last = layers.last else { return nil }
    guard last.members != nil, layers.dropLast().contains(where: { $0.members?.count != 1 }) else { return last }
    var taken: Set<String> = ["$ref"]
    let members: [Node.Member] = layers.flatMap { $0.members ?? [] }.filter { taken.insert($0.key).inserted }
    return Node(.object(members), at: last.location)
  }
}
