extension TypePlanner {
  /// The types that one value has to be chosen among.
  private struct Rivals {
    let areSeveral: Bool
    /// The types that their objects give each key.
    private(set) var types: [String: [SwiftType]] = [:]

    init(_ all: [SwiftType], areSeveral: Bool) {
      self.areSeveral = areSeveral
      for field in all.compactMap(\.innermostDeclaration?.structure).flatMap(\.fields) {
        types[field.key, default: []].append(field.type.unwrapped)
      }
    }
  }

  /// Records what tells each union's branches apart, once all their types are known.
  func describeBranches() {
    var visited: Set<Declaration> = []
    for declaration in declarations where declaration.union != nil { dropCycles(from: declaration, path: [], &visited) }
    for case let union? in declarations.map(\.union) {
      let types: [SwiftType] = union.branches.compactMap(\.type)
      let rivals: Rivals = Rivals(types, areSeveral: types.count(where: mayBeObject) > 1)
      for (index, branch) in union.branches.enumerated() {
        switch branch.payload {
        case .constant(let text): union.branches[index].shape = .values([text], isInteger: false)
        case .value(let type):
          union.branches[index].shape = shape(of: type, among: rivals, looksInside: branch.tags.isEmpty)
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

  private func shape(of type: SwiftType, among rivals: Rivals, looksInside: Bool) -> BranchShape {
    switch type {
    case .scalar(.bool): return .boolean
    case .scalar(.int), .scalar(.int64), .scalar(.uint64): return .integer
    case .scalar(.double), .scalar(.decimal): return .number
    case .scalar: return .string
    case .json, .custom: return .any
    case .dictionary: return .map
    case .optional(let wrapped): return shape(of: wrapped, among: rivals, looksInside: looksInside)
    case .array(let element):
      guard rivals.areSeveral, element.declaration?.enumeration == nil else { return .array(of: nil) }
      return .array(of: shape(of: element, among: rivals, looksInside: looksInside))
    case .declared(let declaration):
      if let enumeration = declaration.enumeration {
        return .values(enumeration.cases.map(\.value), isInteger: enumeration.isInteger)
      }
      guard let fields = declaration.structure?.fields else { return .union(declaration) }
      return shape(ofObjectWith: fields, among: rivals, looksInside: looksInside)
    }
  }

  private func shape(ofObjectWith fields: [Field], among rivals: Rivals, looksInside: Bool) -> BranchShape {
    // A longer list is matched strictly only where a rival has the key too, since a server may add to it.
    let constants: [(key: String, values: [String])] = fields.compactMap { field in
      let values: [String] =
        field.type.declaration?.enumeration?.cases.map(\.value)
        ?? flat(field.schema).allowedValues?.compactMap(\.scalarText) ?? []
      let isTelling: Bool = values.count == 1 || (values.count > 1 && rivals.types[field.key, default: []].count > 1)
      return isTelling && (rivals.areSeveral || field.isRequired) ? (field.key, values) : nil
    }
    let isNamed: Bool = constants.contains { $0.values.count == 1 }
    let listed: [Field] = fields.filter { $0.isRequired && !$0.isReadOnly }
    var required: [String] = listed.filter { !$0.type.isOptional }.map(\.key)
    // Servers leave out keys that may be null, so those count only where the branch would otherwise take any object.
    if required.isEmpty && rivals.areSeveral && !isNamed { required = listed.map(\.key) }
    let optional: [String] = rivals.areSeveral ? fields.map(\.key).filter { !required.contains($0) } : []
    let members: [(key: String, shape: BranchShape)] =
      looksInside && !isNamed ? fields.compactMap { memberShape(of: $0, among: rivals) } : []
    return .object(required: required, optional: optional, constants: constants, members: members)
  }

  /// Nil unless a rival gives the key another type, as envelopes around different objects do.
  private func memberShape(of field: Field, among rivals: Rivals) -> (key: String, shape: BranchShape)? {
    let types: [SwiftType] = rivals.types[field.key] ?? []
    guard types.contains(where: { $0 != types[0] }),
      types.contains(where: { $0.innermostDeclaration?.structure != nil })
    else { return nil }
    switch field.type.unwrapped {
    case .json, .dictionary: return (field.key, .map)
    case let type where type.innermostDeclaration?.structure != nil:
      return (field.key, shape(of: type, among: Rivals(types, areSeveral: true), looksInside: false))
    default: return nil
    }
  }
}
