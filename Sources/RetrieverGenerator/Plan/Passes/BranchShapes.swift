/// Works out what tells the JSON of a union's branches apart.
struct BranchShapes {
  /// The types that one value has to be chosen among.
  private final class Candidates {
    /// Whether more than one of them may be an object, so that keys must tell them apart.
    let hasSeveralObjects: Bool
    /// The types that their objects give each key.
    private(set) var typesByKey: [String: [SwiftType]] = [:]
    /// The keys to which their objects do not all give the same type.
    private(set) var keysWithSeveralTypes: Set<String> = []
    private let graph: TypeGraph
    private var innerCandidates: [String: Candidates] = [:]

    init(_ types: [SwiftType], hasSeveralObjects: Bool, graph: TypeGraph) {
      self.hasSeveralObjects = hasSeveralObjects
      self.graph = graph
      for structure in types.compactMap({ graph.structure($0.innermostID) }) {
        for field in structure.fields {
          add(field.type.unwrapped, forKey: field.key)
        }
      }
    }

    /// The candidates for the value of a key. They are kept, since every branch with that key asks for them.
    func inner(forKey key: String) -> Candidates {
      let inner = innerCandidates[key] ?? Candidates(typesByKey[key] ?? [], hasSeveralObjects: true, graph: graph)
      innerCandidates[key] = inner
      return inner
    }

    private func add(_ type: SwiftType, forKey key: String) {
      if let first = typesByKey[key]?.first, first != type {
        keysWithSeveralTypes.insert(key)
      }
      typesByKey[key, default: []].append(type)
    }
  }

  let graph: TypeGraph
  let presence: FieldPresence
  let schemas: SchemaFlattener
  /// Gives the way to write an inner union's type where the shapes are used.
  let reference: (SwiftType) -> TypeReference

  /// A shape for each branch.
  func shapes(of union: DraftUnion) -> [BranchShape] {
    let types = union.branches.compactMap { $0.type }
    let candidates = Candidates(types, hasSeveralObjects: types.count(where: mayBeObject) > 1, graph: graph)
    return union.branches.map { branch in
      switch branch.content {
      case .constant(let text):
        return .values([text], isInteger: false)
      case .value(let type):
        let comparesMembers = branch.tags.isEmpty || union.inheritsDiscriminator
        return addingFormat(of: type, to: shape(of: type, among: candidates, comparesMembers: comparesMembers))
      }
    }
  }

  private func addingFormat(of type: SwiftType, to shape: BranchShape) -> BranchShape {
    textFormat(of: type).map { .formatted(shape, $0) } ?? shape
  }

  /// The format of the strings that a type is or holds. Nil for plain strings, and for any other values.
  private func textFormat(of type: SwiftType) -> BranchShape.TextFormat? {
    switch type.innermostScalar {
    case .date: .dateTime
    case .calendarDate: .date
    case .uuid: .uuid
    case .url: .url
    case .data: .base64
    default: nil
    }
  }

  private func holdsText(_ type: SwiftType) -> Bool { type.innermostScalar == .string || textFormat(of: type) != nil }

  private func mayBeObject(_ type: SwiftType) -> Bool {
    switch type {
    case .scalar: false
    case .array(let inner), .optional(let inner): mayBeObject(inner)
    case .declared(let id): graph.enumeration(id) == nil
    case .dictionary, .json, .custom: true
    }
  }

  private func shape(of type: SwiftType, among candidates: Candidates, comparesMembers: Bool) -> BranchShape {
    switch type {
    case .scalar(.bool): return .boolean
    case .scalar(.int), .scalar(.int64), .scalar(.uint64): return .integer
    case .scalar(.double), .scalar(.decimal): return .number
    case .scalar: return .string
    case .json, .custom: return .any
    case .dictionary: return .map
    case .optional(let wrapped): return shape(of: wrapped, among: candidates, comparesMembers: comparesMembers)
    case .array(let element):
      guard candidates.hasSeveralObjects, graph.enumeration(element.id) == nil else { return .array(of: nil) }
      return .array(of: shape(of: element, among: candidates, comparesMembers: comparesMembers))
    case .declared(let id):
      if let enumeration = graph.enumeration(id) {
        return .values(enumeration.cases.map { $0.value }, isInteger: enumeration.isInteger)
      }
      guard let structure = graph.structure(id) else { return .union(reference(type)) }
      guard !structure.isTuple else { return .array(of: nil) }
      return .object(objectShape(of: structure.fields, among: candidates, comparesMembers: comparesMembers))
    }
  }

  private func objectShape(of fields: [DraftField], among candidates: Candidates, comparesMembers: Bool)
    -> BranchShape.Object
  {
    let constants = fields.compactMap { constant(in: $0, among: candidates) }
    let isIdentifiedByConstant = constants.contains { $0.values.count == 1 }

    let expected = fields.filter { presence.isRequired($0) && !$0.isReadOnly }
    var required = expected.filter { !$0.type.isOptional }.map { $0.key }
    // Servers leave out keys that may be null, so those count only where the branch would otherwise take any object.
    if required.isEmpty && candidates.hasSeveralObjects && !isIdentifiedByConstant {
      required = expected.map { $0.key }
    }

    let requiredKeys = Set(required)
    let needsMembers = comparesMembers && !isIdentifiedByConstant
    return BranchShape.Object(
      required: required,
      optional: candidates.hasSeveralObjects ? fields.map { $0.key }.filter { !requiredKeys.contains($0) } : [],
      constants: constants,
      members: needsMembers ? fields.compactMap { member(for: $0, among: candidates) } : [])
  }

  /// The field's listed values, if they help to choose the branch.
  private func constant(in field: DraftField, among candidates: Candidates) -> BranchShape.Constant? {
    guard candidates.hasSeveralObjects || presence.isRequired(field) else { return nil }
    let values = listedValues(of: field)
    guard !values.isEmpty else { return nil }

    // A server may add to a list of several, so one counts only where another candidate has the key too.
    let isKeyShared = candidates.typesByKey[field.key, default: []].count > 1
    return values.count == 1 || isKeyShared ? BranchShape.Constant(key: field.key, values: values) : nil
  }

  private func listedValues(of field: DraftField) -> [String] {
    if let enumeration = graph.enumeration(field.type.id) {
      return enumeration.cases.map { $0.value }
    }
    return schemas.flat(field.schema).allowedValues?.compactMap { $0.scalarText } ?? []
  }

  /// Nil unless another candidate gives the key another type, as envelopes around different objects do.
  private func member(for field: DraftField, among candidates: Candidates) -> BranchShape.Member? {
    guard candidates.keysWithSeveralTypes.contains(field.key) else { return nil }

    let types = candidates.typesByKey[field.key] ?? []
    if types.allSatisfy(holdsText) {
      let plain = shape(of: field.type, among: candidates, comparesMembers: false)
      return BranchShape.Member(key: field.key, shape: addingFormat(of: field.type, to: plain))
    }
    guard types.contains(where: holdsStructure) else { return nil }

    switch field.type.unwrapped {
    case .json, .dictionary:
      return BranchShape.Member(key: field.key, shape: .map)
    case let type where holdsStructure(type):
      let inner = candidates.inner(forKey: field.key)
      return BranchShape.Member(key: field.key, shape: shape(of: type, among: inner, comparesMembers: false))
    default:
      return nil
    }
  }

  private func holdsStructure(_ type: SwiftType) -> Bool { graph.structure(type.innermostID) != nil }
}
