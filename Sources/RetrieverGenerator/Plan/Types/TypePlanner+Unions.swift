/// Turns a union's branches into the simplest type that keeps them apart.
extension TypePlanner {
  struct Alternative {
    /// As the spec wrote it, which gives the case its name and its tags.
    let declared: Schema
    /// With the properties that stand beside the choice.
    let whole: Schema
  }

  func type(of alternatives: [Alternative], discriminator: Schema.Discriminator?, schema: Schema, at place: Place)
    -> SwiftType
  {
    guard !alternatives.isEmpty else { return untyped(schema, "its only branch is itself") }
    if alternatives.count == 1 && discriminator == nil { return type(of: alternatives[0].whole, at: place) }
    let flats: [FlatSchema] = alternatives.map { flat($0.whole) }
    if let scalar = commonScalar(of: flats, schema: schema, at: place) { return scalar }
    let sharedName: String? = place.owner == nil ? sharedName(of: flats) : nil
    if let sharedName, let known = scalarUnions[sharedName] { return .declared(known) }
    let declaration: Declaration = declare(at: sharedName.map { Place(text: $0) } ?? place, schema)
    if let sharedName { scalarUnions[sharedName] = declaration }
    let union: Union = Union()
    union.discriminator = discriminator?.propertyName
    declaration.kind = .union(union)
    unfinished.append { [unowned self] in fill(union, of: declaration, with: alternatives, discriminator: discriminator)
    }
    return .declared(declaration)
  }

  /// Enums are open, so listed strings or integers beside plain ones need no union.
  private func commonScalar(of flats: [FlatSchema], schema: Schema, at place: Place) -> SwiftType? {
    guard let scalar = scalarType(of: flats[0]),
      flats.allSatisfy({ scalarType(of: $0) == scalar && ($0.choices.isEmpty || $0.allowedValues != nil) })
    else { return nil }
    let listed: [FlatSchema] = flats.filter { $0.allowedValues != nil }
    if listed.count < flats.count && listed.allSatisfy({ constant(of: $0) == "" }) { return scalar }
    if listed.count == 1 && listed[0].schema.name != nil { return type(of: listed[0].schema, at: place) }
    return enumerationType(of: listed, schema: schema, at: place) ?? scalar
  }

  /// Unions of bare scalars recur all over a spec, so one type such as `IntOrString` serves them all.
  private func sharedName(of flats: [FlatSchema]) -> String? {
    var words: [String] = []
    for flat in flats {
      if constant(of: flat) == "" {
        words.append("Empty")
      } else if flat.allowedValues == nil, flat.choices.isEmpty, case .scalar(let scalar)? = scalarType(of: flat) {
        if !words.contains(scalar.rawValue) { words.append(scalar.rawValue) }
      } else {
        return nil
      }
    }
    return words.joined(separator: " or ")
  }

  private func constant(of flat: FlatSchema) -> String? {
    flat.schema.name == nil && flat.allowedValues?.count == 1 ? flat.allowedValues?[0].string : nil
  }

  private func fill(
    _ union: Union, of declaration: Declaration, with alternatives: [Alternative], discriminator: Schema.Discriminator?
  ) {
    var texts: [String] = []
    for alternative in alternatives {
      let whole: FlatSchema = flat(alternative.whole)
      let tags: [String] = discriminator.map { self.tags(of: alternative, $0) } ?? []
      let text: String = suggestion(for: alternative, among: alternatives, tags: tags)
      let typeText: String = whole.kinds == [.object] || alternative.declared.title != nil ? text : text + " value"
      let payload: Branch.Payload =
        constant(of: whole).map(Branch.Payload.constant)
        ?? .value(type(of: alternative.whole, at: Place(parent: declaration, text: typeText)).unwrapped)
      var branch: Branch = Branch(name: "", payload: payload, schema: alternative.whole, tags: tags)
      if tags.isEmpty, let type = branch.type, union.branches.contains(where: { $0.type == type }) { continue }
      let key: String = discriminator?.propertyName ?? ""
      branch.addsTag = !tags.isEmpty && !(whole.required.contains(key) && whole.property(named: key) != nil)
      // With no property to hold the tag, only the case can remember which one came.
      let splits: Bool = tags.count > 1 && whole.property(named: key) == nil && whole.choices.isEmpty
      for group in splits ? tags.map({ [$0] }) : [tags] {
        branch.tags = group
        union.branches.append(branch)
        texts.append(splits ? group[0] : text)
      }
    }
    for (index, name) in NameScope.members(reserved: ReservedNames.cases).names(for: texts).enumerated() {
      union.branches[index].name = name
    }
  }

  /// The mapping's word comes first, then the values that the branch allows, then the schema's name.
  private func tags(of alternative: Alternative, _ discriminator: Schema.Discriminator) -> [String] {
    let mapped: [String] = discriminator.mapping.filter { $0.schema === alternative.declared }.map(\.tag)
    if !mapped.isEmpty { return mapped }
    let property: FlatSchema.Property? = flat(alternative.whole).property(named: discriminator.propertyName)
    let allowed: [String] =
      property.flatMap { flat(conjunction($0.schemas)).allowedValues?.compactMap(\.scalarText) } ?? []
    let unclaimed: [String] = allowed.filter { tag in !discriminator.mapping.contains { $0.tag == tag } }
    guard let name = alternative.declared.name else { return unclaimed }
    if allowed.isEmpty { return flat(alternative.declared).choices.isEmpty ? [name] : [] }
    return unclaimed.contains(name) ? [name] : unclaimed
  }

  private func suggestion(for alternative: Alternative, among all: [Alternative], tags: [String]) -> String {
    let whole: FlatSchema = flat(alternative.whole)
    if flat(alternative.declared).discriminator != nil && alternative.whole.title == "Base" { return "base" }
    if let constant = constant(of: whole) { return constant }
    let named: Schema =
      alternative.declared.allOf.count == 1 && alternative.declared.name == nil
      ? alternative.declared.allOf[0] : alternative.declared
    let scalar: SwiftType? = whole.allowedValues == nil && whole.choices.isEmpty ? scalarType(of: whole) : nil
    if case .scalar(let scalar)? = scalar { return scalar == .uint64 ? "uint64" : scalar.rawValue }
    if named.kinds.count < 2, let name = named.name { return configuration.schemaRenames[name] ?? name }
    if let text = alternative.declared.title ?? (tags.count == 1 ? tags[0] : nil) { return text }
    let rivals: [FlatSchema] = all.map { flat($0.whole) }.filter { $0 !== whole && $0.kinds == whole.kinds }
    switch whole.kinds.first {
    case .object where whole.properties.isEmpty: return "dictionary"
    case .object: return rivals.contains { !$0.properties.isEmpty } ? distinction(of: whole, from: rivals) : "object"
    case .array:
      guard !rivals.isEmpty, let item = whole.items.last else { return "array" }
      return (item.name ?? item.title ?? flat(item).kinds.first?.rawValue ?? "mixed") + " array"
    case let kind?: return whole.allowedValues == nil || kind == .boolean ? kind.rawValue : "known"
    case nil: return "other"
    }
  }

  /// The constant, or else the key, that sets an unnamed object apart.
  private func distinction(of object: FlatSchema, from rivals: [FlatSchema]) -> String {
    for property in object.properties {
      if let values = flat(conjunction(property.schemas)).allowedValues, values.count == 1, let text = values[0].string
      {
        return text
      }
    }
    let key: String? =
      object.required.first { key in !rivals.contains { $0.required.contains(key) } }
      ?? object.properties.first { own in !rivals.contains { $0.property(named: own.name) != nil } }?.name
    return key ?? "object"
  }
}
