extension TypePlanner {
  /// A value inside its parent costs copying code at every level, so anything larger than this goes on the heap.
  private static let largestInlineSize: Int = 64

  /// An object that demands itself, directly or through others, could never be made or received.
  func relaxRequiredCycles() {
    var (visited, path): (Set<Declaration>, Set<Declaration>) = ([], [])
    func visit(_ declaration: Declaration) {
      guard let structure = declaration.structure, visited.insert(declaration).inserted else { return }
      path.insert(declaration)
      defer { path.remove(declaration) }
      for (index, field) in structure.fields.enumerated() where field.isRequired {
        guard case .declared(let inner) = field.type else { continue }
        guard path.contains(inner) else {
          visit(inner)
          continue
        }
        structure.fields[index].isRequired = false
        diagnostics.warn(
          "\(field.key.jsonQuoted) is made optional, since requiring it asks for an endless value; remove it from `required`",
          topic: "required properties that never end", at: declaration.schema?.location ?? field.schema.location)
      }
    }
    declarations.forEach(visit)
  }

  /// Unions that hold a model are `indirect`, so only a chain of structs can be large or recursive.
  func boxLargeAndRecursiveFields() {
    var sizes: [Declaration: Int] = [:]
    func size(of declaration: Declaration) -> Int {
      guard let structure = declaration.structure else { return 16 }
      if let known = sizes[declaration] { return known }
      sizes[declaration] = .max
      var total: Int = 0
      for (index, field) in structure.fields.enumerated() {
        let inline: Int = field.type.declaration.map(size) ?? 16
        structure.fields[index].isBoxed = inline > Self.largestInlineSize
        total += inline > Self.largestInlineSize ? 8 : inline
      }
      sizes[declaration] = total
      return total
    }
    for declaration in declarations { _ = size(of: declaration) }
  }
}
