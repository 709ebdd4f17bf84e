/// Decides the Swift type of each schema, and declares the types that it takes.
///
/// The members of a struct or a union are planned later, from a list, so that cycles and long chains need no care.
final class TypePlanner {
  /// Where a schema is used, which is what an inline type is named for.
  struct Place {
    var parent: Declaration?
    var text: String
    /// The named schema that a type declared here stands for.
    var owner: Schema?

    /// The place of one element: `tags` gives `tag`, and a word that is no plain plural gets `noun` added.
    func element(_ noun: String) -> Place {
      let isPlural: Bool =
        text.hasSuffix("s") && !["ss", "us", "is", "ies", "ses", "xes", "hes"].contains(where: text.hasSuffix)
      if parent != nil && isPlural && text.utf8.count > 3 {
        return Place(parent: parent, text: String(text.dropLast()))
      }
      return Place(parent: parent, text: text + " " + noun)
    }
  }

  private static let deepestNesting: Int = 48

  let configuration: Configuration
  let diagnostics: Diagnostics
  let namedSchemas: [Schema]
  /// Every type declared, in order.
  var declarations: [Declaration] = []
  /// The top-level declaration of each named schema.
  private(set) var namedDeclarations: [Schema: Declaration] = [:]
  var scalarUnions: [String: Declaration] = [:]
  var unfinished: [() -> Void] = []

  /// The named schemas that extend each schema, however indirectly.
  private(set) lazy var heirs: [Schema: [Schema]] = namedSchemas.reduce(into: [:]) { heirs, heir in
    if !heir.allOf.isEmpty { for base in flat(heir).parts.dropLast() { heirs[base, default: []].append(heir) } }
  }

  private var types: [Schema: SwiftType] = [:]
  private var flats: [Schema: FlatSchema] = [:]
  private var conjunctions: [[Schema]: Schema] = [:]
  private var inProgress: Set<Schema> = []

  init(namedSchemas: [Schema], configuration: Configuration, diagnostics: Diagnostics) {
    self.namedSchemas = namedSchemas
    self.configuration = configuration
    self.diagnostics = diagnostics
  }

  func type(of schema: Schema, at usage: Place) -> SwiftType {
    if let known = types[schema] { return known }
    guard inProgress.insert(schema).inserted else {
      return untyped(schema, "it contains itself with no object between")
    }
    defer { inProgress.remove(schema) }
    let flat: FlatSchema = flat(schema)
    let replacement: String? = schema.name.flatMap { configuration.schemaTypes[$0] }
    let place: Place = schema.name.map { Place(parent: nil, text: $0, owner: schema) } ?? usage
    var type: SwiftType = replacement.map(SwiftType.custom) ?? nonNullType(of: flat, at: place)
    if schema.name != nil && replacement == nil && namedDeclarations[schema] == nil {
      declare(at: place, schema).kind = .alias(type.unwrapped)
    }
    if allowsNull(flat) { type = type.nullable }
    types[schema] = type
    return type
  }

  func finish() {
    var next: Int = 0
    while next < unfinished.count {
      let work: () -> Void = unfinished[next]
      work()
      next += 1
    }
    unfinished = []
  }

  func flat(_ schema: Schema) -> FlatSchema {
    if let known = flats[schema] { return known }
    let flat: FlatSchema = FlatSchema(schema)
    flats[schema] = flat
    return flat
  }

  /// A schema that means all of these. The same list gives the same schema, which is what ends recursion.
  func conjunction(_ schemas: [Schema]) -> Schema {
    if schemas.count == 1 { return schemas[0] }
    if let known = conjunctions[schemas] { return known }
    let joined: Schema = Schema(at: schemas[schemas.count - 1].location)
    joined.allOf = schemas
    conjunctions[schemas] = joined
    return joined
  }

  func declare(at place: Place, _ schema: Schema) -> Declaration {
    let declaration: Declaration = Declaration(suggestion: place.text, parent: place.parent, schema: schema)
    declarations.append(declaration)
    if let owner = place.owner { namedDeclarations[owner] = declaration }
    return declaration
  }

  func untyped(_ schema: Schema, _ reason: String) -> SwiftType {
    diagnostics.warn(
      "this schema becomes JSONValue, because \(reason)", topic: "schemas that become JSONValue", at: schema.location)
    return .json
  }

  private func nonNullType(of flat: FlatSchema, at place: Place) -> SwiftType {
    if let wrapped = wrappedSchema(of: flat) { return type(of: wrapped, at: place) }
    if flat.allowedValues == nil && flat.choices.isEmpty, let scalar = scalarType(of: flat) { return scalar }
    if let parent = place.parent, parent.lineage.count > Self.deepestNesting {
      return untyped(flat.schema, "it lies more than \(Self.deepestNesting) inline schemas deep")
    }
    if flat.allowedValues == nil, let union = unionType(of: flat, at: place) { return union }
    if flat.kinds.count > 1 && scalarType(of: flat) == nil { return unionOfKinds(flat, at: place) }
    if let enumeration = enumerationType(of: [flat], schema: flat.schema, at: place) { return enumeration }
    switch flat.kinds.first {
    case .object: return objectType(of: flat, at: place)
    case .array: return .array(elementType(of: flat, at: place.element("item")))
    case nil: return optionalProperties(of: flat).isEmpty ? .json : objectType(of: flat, at: place)
    default: return scalarType(of: flat) ?? .json
    }
  }

  /// The one `allOf` part that has all the structure, when the rest only annotates it.
  private func wrappedSchema(of flat: FlatSchema) -> Schema? {
    if flat.schema.allOf.isEmpty { return nil }
    let shaping: [Schema] = flat.parts.filter { part in
      part.hasStructure || !part.required.isEmpty || part.format != nil
        || part.name.flatMap { configuration.schemaTypes[$0] } != nil
    }
    guard !shaping.isEmpty else { return nil }
    return flat.schema.allOf.first { candidate in
      let inner: FlatSchema = self.flat(candidate)
      // A named schema that only extends a polymorphic base is one of its cases, and not the base again.
      let isSubtype: Bool = flat.schema.name != nil && inner.discriminator != nil && !inner.properties.isEmpty
      return !isSubtype && !inner.includes(flat.schema)
        && (flat.kinds.isEmpty || inner.kinds.isEmpty || inner.kinds == flat.kinds)
        && shaping.allSatisfy(inner.includes)
    }
  }

  private func elementType(of flat: FlatSchema, at place: Place) -> SwiftType {
    let positions: [Schema] = flat.parts.last { !$0.prefixItems.isEmpty }?.prefixItems ?? []
    let others: [Schema] = flat.items.isEmpty ? [] : [conjunction(flat.items)]
    return type(ofAnyOf: positions + others, at: place)
  }

  func type(ofAnyOf schemas: [Schema], at place: Place) -> SwiftType {
    guard schemas.count > 1 else { return schemas.first.map { type(of: $0, at: place) } ?? .json }
    let any: Schema = Schema(at: schemas[0].location)
    any.anyOf = schemas
    return type(of: any, at: place)
  }

  func scalarType(of flat: FlatSchema) -> SwiftType? {
    let isAnyNumber: Bool = flat.kinds.count == 2 && flat.kinds.contains(.integer) && flat.kinds.contains(.number)
    guard let kind = isAnyNumber ? .number : flat.kinds.count == 1 ? flat.kinds[0] : nil else { return nil }
    if kind == .object || kind == .array { return nil }
    if let format = flat.format, let name = configuration.formatTypes[format] { return .custom(name) }
    switch (kind, flat.format) {
    case (.boolean, _): return .scalar(.bool)
    case (.integer, "int64"): return .scalar(.int64)
    case (.integer, "uint64"): return .scalar(.uint64)
    case (.integer, _): return .scalar(.int)
    case (.number, "decimal"): return .scalar(.decimal)
    case (.number, _): return .scalar(.double)
    case (_, nil): return .scalar(.string)
    case (_, "date-time"): return .scalar(.date)
    case (_, "date"): return .scalar(.calendarDate)
    case (_, "uuid"): return .scalar(.uuid)
    case (_, "uri"), (_, "url"): return .scalar(.url)
    case (_, "byte"): return .scalar(.data)
    case (_, "binary"): return .scalar(.binary)
    default: return .scalar(.string)
    }
  }
}
