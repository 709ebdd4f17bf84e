/// What a reference needs when it is not a pointer from a file's top. Few specs do, so this is built on demand.
final class DocumentIndex {
  /// By `$anchor`.
  private(set) var anchors: [String: Node] = [:]
  /// By `$id`, and the root by its `$self`.
  private(set) var resources: [String: Node] = [:]
  private var parents: [ObjectIdentifier: Node] = [:]

  init(_ root: Node) {
    if let address = root["$self"]?.string { resources[address] = root }
    add(root)
  }

  /// What encloses `node`, the innermost first.
  func ancestors(of node: Node) -> [Node] {
    Array(sequence(first: node) { self.parents[ObjectIdentifier($0)] }.dropFirst())
  }

  private func add(_ node: Node) {
    for member in node.members ?? [] {
      guard let name = member.value.string else { continue }
      if member.key == "$anchor" || member.key == "$dynamicAnchor" {
        anchors[name] = anchors[name] ?? node
      } else if member.key == "$id" && name.hasPrefix("#") {
        anchors[String(name.dropFirst())] = node
      } else if member.key == "$id" {
        resources[name] = resources[name] ?? node
      }
    }
    for child in node.elements ?? node.members?.map(\.value) ?? [] where parents[ObjectIdentifier(child)] == nil {
      parents[ObjectIdentifier(child)] = node
      add(child)
    }
  }
}
