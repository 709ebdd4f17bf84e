/// Decides the Swift type of each schema, and drafts the types that it takes.
///
/// The members of a struct or a union are planned later, from a queue, so that cycles and long chains need no care.
final class TypePlanner {
  private static let deepestNesting: Int = 48

  let schemas: SchemaFlattener
  let policies: Policies
  let diagnostics: Diagnostics
  let choices: ChoiceAnalyzer
  let digits: DigitStrings
  /// The types so far. Structs and unions have no members until `planMembers` has run.
  var graph: TypeGraph = .init()
  /// The unions of bare scalars, such as `IntOrString`, by the text that they are named from.
  var scalarUnions: [String: TypeID] = [:]

  private var budget: TypeBudget = .init()
  private var types: [Schema: SwiftType] = [:]
  private var inProgress: Set<Schema> = []
  private var unfinished: [(id: TypeID, planMembers: (TypeID) -> DraftType.Kind)] = []

  init(namedSchemas: [Schema], schemas: SchemaFlattener, policies: Policies, diagnostics: Diagnostics) {
    self.schemas = schemas
    self.policies = policies
    self.diagnostics = diagnostics
    choices = ChoiceAnalyzer(namedSchemas: namedSchemas, schemas: schemas, scalars: policies.scalars)
    digits = DigitStrings(schemas: schemas, scalars: policies.scalars)
  }

  /// `usage` matters only to an inline schema that is met for the first time.
  func type(of schema: Schema, at usage: TypePlace) -> SwiftType {
    if let known = types[schema] {
      return known
    }
    guard inProgress.insert(schema).inserted else {
      return diagnostics.untyped(schema, because: "it contains itself with no object between")
    }
    defer { inProgress.remove(schema) }

    let flat = schemas.flat(schema)
    let nonNull = schema.name.map { namedType(of: flat, name: $0) } ?? nonNullType(of: flat, at: usage)
    let type = schemas.allowsNull(flat) ? nonNull.nullable : nonNull
    types[schema] = type
    return type
  }

  /// Like `type(of:at:)`, but `type: object` is a dictionary in any edition.
  ///
  /// It is for what the client sends, and for a union's branch, which must not take the values of the others.
  func exactType(of schema: Schema, at usage: TypePlace) -> SwiftType {
    let type = type(of: schema, at: usage)
    let flat = schemas.flat(schema)
    guard type == .json, holdsAnything(flat) else { return type }
    return schemas.allowsNull(flat) ? .optional(.dictionary(.json)) : .dictionary(.json)
  }

  /// The type of a value that may follow any of these schemas.
  func type(ofAnyOf candidates: [Schema], at place: TypePlace) -> SwiftType {
    guard let first = candidates.first else { return .json }
    guard candidates.count > 1 else { return type(of: first, at: place) }

    let choice = Schema(at: first.location)
    choice.anyOf = candidates
    return type(of: choice, at: place)
  }

  /// Plans a named schema, and returns the type that is declared for it. Nil if the user's own type replaces it.
  @discardableResult
  func declaration(ofNamed schema: Schema) -> TypeID? {
    _ = type(of: schema, at: TypePlace(text: ""))
    return graph.namedTypes[schema]
  }

  /// Declares a struct or a union with no members, and queues the planning of those.
  func declare(
    _ empty: DraftType.Kind, at place: TypePlace, schema: Schema, planMembers: @escaping (TypeID) -> DraftType.Kind
  ) -> TypeID {
    let id = graph.declare(empty, at: place, schema: schema)
    unfinished.append((id, planMembers))
    return id
  }

  /// Plans the members of every type declared so far, and of the types that those declare in turn.
  func planMembers() {
    var next = 0
    while next < unfinished.count {
      let work = unfinished[next]
      let kind = work.planMembers(work.id)
      graph.define(work.id, as: kind)
      next += 1
    }
    unfinished = []
  }

  /// A named schema that declares no type of its own gets an alias.
  private func namedType(of flat: FlatSchema, name: String) -> SwiftType {
    if let replacement = policies.replacements[name] {
      return .custom(replacement)
    }

    let place = TypePlace(text: name, namedSchema: flat.schema)
    let type = nonNullType(of: flat, at: place)
    if graph.namedTypes[flat.schema] == nil {
      graph.declare(.alias(type.unwrapped), at: place, schema: flat.schema)
    }
    return type
  }

  private func nonNullType(of flat: FlatSchema, at place: TypePlace) -> SwiftType {
    if let wrapped = wrappedSchema(of: flat) {
      return type(of: wrapped, at: place)
    }
    if policies.edition == .first {
      FirstEditionWarnings(schemas: schemas, scalars: policies.scalars, diagnostics: diagnostics).check(flat)
    }
    if flat.offersNoChoice, let scalar = policies.scalars.type(of: flat) {
      return scalar
    }
    if holdsAnything(flat) && flat.discriminator == nil {
      return .json
    }
    guard flat.schema.isFromSpec || budget.allowsAnother(in: graph, diagnostics: diagnostics) else { return .json }

    if let parent = place.parent, graph.depth(of: parent) > Self.deepestNesting {
      return diagnostics.untyped(flat.schema, because: "it lies more than \(Self.deepestNesting) inline schemas deep")
    }
    if let written = choices.union(of: flat) {
      let source = policies.edition >= .second ? written.withoutRepeats : written
      return UnionPlanner(types: self).type(of: source, at: place)
    }
    if let enumeration = EnumerationPlanner(types: self).type(listing: [flat], schema: flat.schema, at: place) {
      return enumeration
    }

    switch flat.kinds.first {
    case .array: return arrayType(of: flat, at: place)
    case nil where schemas.conditionalProperties(of: flat).isEmpty: return .json
    case .object, nil: return StructurePlanner(types: self).type(of: flat, at: place)
    default: return policies.scalars.type(of: flat) ?? .json
    }
  }

  /// Java's generators write `type: object` for `Object`, which may be any JSON.
  private func holdsAnything(_ flat: FlatSchema) -> Bool { policies.edition >= .second && schemas.isBareObject(flat) }

  private func arrayType(of flat: FlatSchema, at place: TypePlace) -> SwiftType {
    if policies.edition >= .second, let tuple = TuplePlanner(types: self).type(of: flat, at: place) {
      return tuple
    }

    let elements = flat.prefixItems + [schemas.items(of: flat)].compactMap { $0 }
    return .array(type(ofAnyOf: elements, at: policies.inlineTypes.element(of: place, noun: "item")))
  }

  /// The one `allOf` part that has all the structure, when the rest only annotates it.
  private func wrappedSchema(of flat: FlatSchema) -> Schema? {
    guard !flat.schema.allOf.isEmpty else { return nil }
    let shapingParts = flat.parts.filter(shapesType)
    guard !shapingParts.isEmpty else { return nil }

    return flat.schema.allOf.first { candidate in
      let inner = schemas.flat(candidate)
      // A named schema that only extends a polymorphic base is one of its cases, and not the base again.
      let isSubtype = flat.schema.name != nil && inner.discriminator != nil && !inner.properties.isEmpty
      let isCircular = inner.includes(flat.schema)
      let kindsAgree = flat.kinds.isEmpty || inner.kinds.isEmpty || inner.kinds == flat.kinds
      return !isSubtype && !isCircular && kindsAgree && shapingParts.allSatisfy(inner.includes)
    }
  }

  private func shapesType(_ part: Schema) -> Bool {
    let isReplaced = part.name.flatMap { policies.replacements[$0] } != nil
    return part.hasStructure || !part.required.isEmpty || part.format != nil || isReplaced
  }
}

extension Diagnostics {
  /// Warns that a schema gets no type of its own, and returns the type that stands in.
  func untyped(_ schema: Schema, because reason: String) -> SwiftType {
    warn(
      "this schema becomes JSONValue, because \(reason)", topic: "schemas that become JSONValue", at: schema.location)
    return .json
  }
}
