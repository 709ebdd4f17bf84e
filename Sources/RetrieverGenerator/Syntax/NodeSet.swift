/// A set of values under JSON equality, in which 1 equals 1.0 and the order of keys does not matter.
struct NodeSet {
  private struct Element: Hashable {
    let node: Node

    static func == (left: Element, right: Element) -> Bool { left.node.isEqual(to: right.node) }

    func hash(into hasher: inout Hasher) {
      switch node.value {
      case .null, .bool:
        hasher.combine(node.bool)
      case .number(let text):
        hasher.combine(NumberText.canonical(text))
      case .string(let text):
        hasher.combine(text)
      case .array(let elements):
        hasher.combine(elements.map(Element.init))
      case .object(let members):
        // A sum is the same in any order.
        hasher.combine(members.reduce(0) { $0 &+ $1.key.hashValue &+ Element(node: $1.value).hashValue })
      }
    }
  }

  private var elements: Set<Element> = []

  init(_ nodes: [Node]) {
    for node in nodes {
      elements.insert(Element(node: node))
    }
  }

  func contains(_ node: Node) -> Bool { elements.contains(Element(node: node)) }
}
