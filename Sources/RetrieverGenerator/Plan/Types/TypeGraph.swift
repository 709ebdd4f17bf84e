/// The drafts of an SDK's types, which refer to each other by ID. It is a value, so a pass cannot change another's.
package struct TypeGraph {
  /// In the order of their declaration, which is that of their IDs.
  private(set) var drafts: [DraftType] = [
    DraftType(id: .requests, suggestion: "Requests", parent: nil, schema: nil, kind: .namespace)
  ]
  /// The top-level type of each named schema.
  package private(set) var namedTypes: [Schema: TypeID] = [:]
  /// How many of the drafts are derived.
  private(set) var derivedCount: Int = 0

  package subscript(id: TypeID) -> DraftType { drafts[id.index] }

  /// The named schema that each top-level type stands for.
  var schemasByType: [TypeID: Schema] { Dictionary(namedTypes.map { ($1, $0) }) { first, _ in first } }

  /// The top-level types besides `Requests`.
  var models: [DraftType] { drafts.filter { $0.parent == nil && $0.id != .requests } }

  @discardableResult
  mutating func declare(_ kind: DraftType.Kind, at place: TypePlace, schema: Schema?, original: TypeID? = nil) -> TypeID
  {
    let id = TypeID(index: drafts.count)
    drafts.append(
      DraftType(id: id, suggestion: place.text, parent: place.parent, schema: schema, kind: kind, original: original))

    if drafts[id.index].isDerived {
      derivedCount += 1
    }
    if let parent = place.parent {
      drafts[parent.index].nested.append(id)
    }
    if let namedSchema = place.namedSchema {
      namedTypes[namedSchema] = id
    }
    return id
  }

  mutating func define(_ id: TypeID, as kind: DraftType.Kind) { drafts[id.index].kind = kind }

  package func structure(_ id: TypeID?) -> DraftStructure? {
    guard let id, case .structure(let structure) = drafts[id.index].kind else { return nil }
    return structure
  }

  package func enumeration(_ id: TypeID?) -> Enumeration? {
    guard let id, case .enumeration(let enumeration) = drafts[id.index].kind else { return nil }
    return enumeration
  }

  package func union(_ id: TypeID?) -> DraftUnion? {
    guard let id, case .union(let union) = drafts[id.index].kind else { return nil }
    return union
  }

  /// 1 for a top-level type, 2 for one nested in that, and so on.
  func depth(of id: TypeID) -> Int {
    guard let parent = drafts[id.index].parent else { return 1 }
    return depth(of: parent) + 1
  }

  /// What a rename calls a type, as in `Dog.status` or `listDogs.body`.
  func path(of id: TypeID) -> String { path(of: TypePlace(parent: self[id].parent, text: self[id].suggestion)) }

  func path(of place: TypePlace) -> String {
    guard let parent = place.parent, parent != .requests else { return place.text }
    return path(of: parent) + "." + place.text
  }

  /// The declared types that the fields or branches of a type hold.
  package func types(heldBy id: TypeID, includingReadOnly: Bool) -> [TypeID] {
    if let union = union(id) {
      return union.branches.compactMap { $0.type?.innermostID }
    }
    guard let structure = structure(id) else { return [] }

    var held = structure.fields.compactMap { includingReadOnly || !$0.isReadOnly ? $0.type.innermostID : nil }
    if let additional = structure.additionalValue?.innermostID {
      held.append(additional)
    }
    return held
  }
}

/// Where a schema is used, which is where an inline type is declared and what it is named for.
struct TypePlace {
  var parent: TypeID?
  let text: String
  /// The named schema that a type declared here stands for.
  var namedSchema: Schema?
}
