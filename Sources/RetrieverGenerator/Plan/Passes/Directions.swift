/// What follows from a model being sent, received or both.
extension TypePlanner {
  /// The models that these types hold, however deeply. What is read-only is never sent, and the reverse.
  func reachable(from roots: [SwiftType], sending: Bool) -> Set<Declaration> {
    var (found, pending): (Set<Declaration>, [SwiftType]) = ([], roots)
    while let type = pending.popLast() {
      guard let declaration = type.innermostDeclaration, found.insert(declaration).inserted else { continue }
      pending += sending ? declaration.sentTypes : declaration.memberTypes
    }
    return found
  }

  func applyDirections(sent: Set<Declaration>, received: Set<Declaration>) {
    for declaration in declarations {
      guard let structure = declaration.structure else { continue }
      let isSent: Bool = sent.contains(declaration)
      for (index, field) in structure.fields.enumerated() {
        if isSent && !field.isRequired && field.type.isOptional && !field.isReadOnly {
          structure.fields[index].keepsNull = true
        }
        if field.isWriteOnly && (!isSent || received.contains(declaration)) {
          structure.fields[index].isRequired = false
        }
      }
    }
  }

  /// Declares `Input` for each sent model that demands a read-only property, or holds one that does.
  func declareInputs(sent: Set<Declaration>) {
    var holders: [Declaration: [Declaration]] = [:]
    let candidates: [Declaration] = declarations.filter(sent.contains)
    var pending: [Declaration] = candidates.filter {
      $0.structure?.fields.contains { $0.isReadOnly && $0.isRequired } == true
    }
    if pending.isEmpty { return }
    for holder in candidates {
      for case let inner? in holder.sentTypes.map(\.innermostDeclaration) { holders[inner, default: []].append(holder) }
    }
    while let declaration = pending.popLast() {
      guard declaration.input == nil else { continue }
      let input: Declaration = Declaration(suggestion: "Input", parent: declaration, schema: declaration.schema)
      (input.name, input.original, declaration.input) = ("Input", declaration, input)
      pending += holders[declaration] ?? []
    }
    for declaration in candidates {
      guard let input = declaration.input else { continue }
      input.kind = inputKind(of: declaration)
      declarations.append(input)
    }
  }

  private func inputKind(of declaration: Declaration) -> Declaration.Kind {
    if let original = declaration.structure {
      let structure: Structure = Structure()
      structure.fields = original.fields.filter { !$0.isReadOnly }
      for (index, field) in structure.fields.enumerated() { structure.fields[index].type = field.type.asInput }
      structure.rest = original.rest?.asInput
      return .structure(structure)
    }
    let union: Union = Union()
    union.discriminator = declaration.union?.discriminator
    union.branches = declaration.union?.branches ?? []
    for (index, branch) in union.branches.enumerated() {
      guard let type = branch.type else { continue }
      union.branches[index].payload = .value(type.asInput)
      let tag: Field? = type.declaration?.structure?.fields.first { $0.key == union.discriminator }
      if tag?.isReadOnly == true && !branch.tags.isEmpty { union.branches[index].addsTag = true }
    }
    return .union(union)
  }
}

extension Declaration {
  fileprivate var sentTypes: [SwiftType] {
    guard let structure else { return memberTypes }
    return structure.fields.filter { !$0.isReadOnly }.map(\.type) + (structure.rest.map { [$0] } ?? [])
  }
}

extension SwiftType {
  /// The type that a request takes for this one.
  var asInput: SwiftType { innermostDeclaration?.input.map(replacingDeclaration) ?? self }
}
