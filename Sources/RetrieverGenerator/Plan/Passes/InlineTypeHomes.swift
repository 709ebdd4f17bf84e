/// Redraws a graph for edition 2, so that identical inline types are one type with an alias at each further place.
///
/// A type's home is its shallowest place, in a model before a request, and then the first by name. So the spec's order
/// has no say, as it has while types are drafted.
struct InlineTypeHomes {
  private(set) var graph: TypeGraph = .init()
  /// The place that each nested type or alias of the new graph is declared for.
  private(set) var uses: [TypeID: TypeUse] = [:]

  private let original: TypeGraph
  private let identical: IdenticalTypes
  /// The new ID of each representative.
  private var homes: [TypeID: TypeID] = [.requests: .requests]
  /// Each new type with the old one that it copies, in the order of their declaration.
  private var copies: [(new: TypeID, old: TypeID)] = []
  /// How many of the copies have had their places visited.
  private var visitedCount: Int = 0

  /// `incoming` are the types of webhooks and callbacks.
  init(graph original: TypeGraph, operations: [DraftOperation], incoming: [SwiftType], digits: DigitStrings) {
    self.original = original
    identical = IdenticalTypes(graph: original, digits: digits)

    copyModels()
    copyRequests(of: operations.flatMap(\.calls))
    copyTypesWithNoPlace(incoming: incoming)
    for copy in copies {
      graph.define(copy.new, as: kind(of: original[copy.old], newID: copy.new))
    }
  }

  /// The type with the new graph's ID.
  func type(for type: SwiftType) -> SwiftType {
    type.innermostID.map { type.replacingInnermost(with: newID(of: $0)) } ?? type
  }

  func applied(to original: DraftOperation) -> DraftOperation {
    var operation = original
    operation.calls = original.calls.map { $0.replacingIDs(with: newID) }
    return operation
  }

  private func newID(of old: TypeID) -> TypeID {
    guard let home = home(of: old) else { preconditionFailure("every type that is used has been copied") }
    return home
  }

  private func home(of old: TypeID) -> TypeID? { homes[identical.representative(of: old)] }

  private mutating func copyModels() {
    let schemas = original.schemasByType
    for model in original.models.sorted(by: { $0.suggestion < $1.suggestion }) where home(of: model.id) == nil {
      copy(model.id, to: TypePlace(text: model.suggestion, namedSchema: schemas[model.id]))
    }
    visitCopies()
  }

  private mutating func copyRequests(of calls: [DraftCall]) {
    for call in calls.sorted(by: { $0.function < $1.function }) {
      let request = copy(call.request, to: TypePlace(parent: .requests, text: call.function))
      declareTypes(for: TypeUse.all(in: call), in: request)
    }
    visitCopies()
  }

  /// A `$ref` into another schema can leave a type that only an alias or a webhook uses.
  private mutating func copyTypesWithNoPlace(incoming: [SwiftType]) {
    let targets = original.models.compactMap { model -> SwiftType? in
      guard case .alias(let target) = model.kind else { return nil }
      return target
    }
    for id in (targets + incoming).compactMap(\.innermostID) where home(of: id) == nil {
      copy(id, to: TypePlace(text: original.path(of: id)))
      visitCopies()
    }
  }

  private mutating func visitCopies() {
    while visitedCount < copies.count {
      let copy = copies[visitedCount]
      visitedCount += 1
      declareTypes(for: TypeUse.all(in: original[copy.old]), in: copy.new)
    }
  }

  private mutating func declareTypes(for places: [TypeUse], in owner: TypeID) {
    for use in places.sorted(by: { $0.key < $1.key }) {
      guard let old = use.type.innermostID, original[old].parent != nil else { continue }

      let place = TypePlace(parent: owner, text: use.key)
      let alias = home(of: old).map { graph.declare(.alias(.declared($0)), at: place, schema: original[old].schema) }
      let id = alias ?? copy(old, to: place)
      uses[id] = use
    }
  }

  @discardableResult
  private mutating func copy(_ old: TypeID, to place: TypePlace) -> TypeID {
    let new = graph.declare(original[old].kind, at: place, schema: original[old].schema)
    homes[identical.representative(of: old)] = new
    copies.append((new, old))
    return new
  }

  private func kind(of draft: DraftType, newID: TypeID) -> DraftType.Kind {
    switch draft.kind {
    case .structure(var structure):
      for (position, field) in structure.fields.enumerated() {
        structure.fields[position].id = FieldID(owner: newID, position: field.id.position)
        structure.fields[position].type = type(for: field.type)
      }
      structure.additionalValue = structure.additionalValue.map(type(for:))
      return .structure(structure)
    case .union(var union):
      for (position, branch) in union.branches.enumerated() {
        union.branches[position].content = branch.type.map { .value(type(for: $0)) } ?? branch.content
      }
      return .union(union)
    case .alias(let target):
      return .alias(type(for: target))
    case .enumeration, .namespace:
      return draft.kind
    }
  }
}
