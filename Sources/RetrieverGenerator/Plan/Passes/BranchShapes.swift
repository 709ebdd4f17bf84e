extension TypePlanner {
  /// Records what tells each union's branches apart, once all their types are known.
  func describeBranches() {
    var visited: Set<Declaration> = []
    for declaration in declarations where declaration.union != nil { dropCycles(from: declaration, path: [], &visited) }
    for case let union? in declarations.map(\.union) {
      let objects: [Structure] = union.branches.compactMap { $0.type?.innermostDeclaration?.structure }
      var keyCounts: [String: Int] = [:]
      for field in objects.flatMap(\.fields) { keyCounts[field.key, default: 0] += 1 }
      let hasRivals: Bool = union.branches.count { $0.type.map(mayBeObject) ?? false } > 1
      for (index, branch) in union.branches.enumerated() {
        switch branch.payload {
        case .constant(let text): union.branches[index].shape = .values([text], isInteger: false)
        case .value(let type): union.branches[index].shape = shape(of: type, keyCounts: keyCounts, hasRivals: hasRivals)
        }
      }
    }
  }

  /// A union that is its own branch, through others, would be read for ever.
  private func dropCycles(from declaration: Declaration, path: [Declaration], _ visited: inout Set<Declaration>) {
    guard let union = declaration.union, visited.insert(declaration).inserted else { return }
    let path: [Declaration] = path + [declaration]
    for (index, branch) in union.branches.enumerated() {
      guard let inner = branch.type?.declaration, inner.union != nil else { continue }
      if path.contains(inner) {
        union.branches[index].payload = .value(untyped(branch.schema, "it is one of its own branches"))
      } else {
        dropCycles(from: inner, path: path, &visited)
      }
    }
  }

  private func mayBeObject(_ type: SwiftType) -> Bool {
    switch type {
    case .scalar: false
    case .array(let inner), .optional(let inner): mayBeObject(inner)
    case .declared(let declaration): declaration.enumeration == nil
    case .dictionary, .json, .custom: true
    }
  }

  private func shape(of type: SwiftType, keyCounts: [String: Int], hasRivals: Bool) -> BranchShape {
    switch type {
    case .scalar(.bool): return .boolean
    case .scalar(.int), .scalar(.int64), .scalar(.uint64), .scalar(.double), .scalar(.decimal): return .number
    case .scalar: return .string
    case .json, .custom: return .any
    case .dictionary: return .map
    case .optional(let wrapped): return shape(of: wrapped, keyCounts: keyCounts, hasRivals: hasRivals)
    case .array(let element):
      guard hasRivals, element.declaration?.enumeration == nil else { return .array(of: nil) }
      return .array(of: shape(of: element, keyCounts: keyCounts, hasRivals: true))
    case .declared(let declaration):
      if let enumeration = declaration.enumeration {
        return .values(enumeration.cases.map(\.value), isInteger: enumeration.isInteger)
      }
      guard let fields = declaration.structure?.fields else { return .union(declaration) }
      let isDemanded: (Field) -> Bool = { $0.isRequired && !$0.type.isOptional && !$0.isReadOnly }
      // A longer list is matched strictly only where a rival has the key too, since a server may add to it.
      let constants: [(key: String, values: [String])] = fields.compactMap { field in
        let values: [String] =
          field.type.declaration?.enumeration?.cases.map(\.value)
          ?? flat(field.schema).allowedValues?.compactMap(\.scalarText) ?? []
        let isTelling: Bool = values.count == 1 || (values.count > 1 && keyCounts[field.key, default: 0] > 1)
        return isTelling && (hasRivals || field.isRequired) ? (field.key, values) : nil
      }
      let optional: [String] = hasRivals ? fields.filter { !isDemanded($0) }.map(\.key) : []
      return .object(required: fields.filter(isDemanded).map(\.key), optional: optional, constants: constants)
    }
  }
}
