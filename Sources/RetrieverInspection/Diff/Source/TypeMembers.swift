import RetrieverGenerator

/// Lists what code can name in an SDK's models.
struct TypeMembers {
  let sdk: ComparedSDK

  func members(of id: TypeID) -> [SwiftMember] {
    let declaration = sdk.types[id]
    switch declaration.kind {
    case .structure(let structure):
      return properties(of: structure, in: declaration) + extras(of: structure, in: declaration)
    case .enumeration(let enumeration):
      return cases(of: enumeration, in: declaration)
    case .union(let union):
      return cases(of: union, in: declaration)
    case .alias, .namespace:
      return []
    }
  }

  private func properties(of structure: Structure, in declaration: TypeDeclaration) -> [SwiftMember] {
    let subjects = sdk.propertySubjects(in: declaration.original?.type.id ?? declaration.id)
    let fields = sdk.plan.typeDrafts.structure(declaration.id)?.fields ?? []

    return zip(structure.properties, fields).map { property, field in
      let hasDefault = !property.isRequired || property.defaultCase != nil || property.onlyValue != nil
      return SwiftMember(
        meaning: "property " + property.key, name: property.name, owner: declaration.qualifiedName,
        role: .argument(hasDefault: hasDefault), type: property.type, isDeprecated: property.isDeprecated,
        isReadOnly: property.isReadOnly, subject: subjects[property.key] ?? sdk.subject(ofType: declaration.id),
        typeSchema: field.schema.name == nil ? nil : field.schema)
    }
  }

  /// What a struct has besides its properties.
  private func extras(of structure: Structure, in declaration: TypeDeclaration) -> [SwiftMember] {
    func extra(_ noun: String, _ name: String, type: SwiftType? = nil) -> SwiftMember {
      SwiftMember(
        meaning: name, name: name, owner: declaration.qualifiedName, type: type,
        subject: sdk.subject(noun, name, in: declaration.id))
    }

    var extras: [SwiftMember] = []
    if let value = structure.additionalValue {
      extras.append(extra("map", "additionalProperties", type: .dictionary(value.type)))
    }
    if structure.isIdentifiable {
      extras.append(extra("conformance", "Identifiable"))
    }
    if structure.keepsNulls {
      extras.append(extra("conformance", "NullableModel"))
    }
    return extras
  }

  private func cases(of enumeration: Enumeration, in declaration: TypeDeclaration) -> [SwiftMember] {
    let cases = enumeration.cases.map { item in
      SwiftMember(
        meaning: "value " + item.value, name: item.name, owner: declaration.qualifiedName, role: .enumCase,
        subject: sdk.subject("value", item.value, in: declaration.id))
    }
    let rawValue = SwiftMember(
      meaning: "rawValue", name: "rawValue", owner: declaration.qualifiedName,
      type: .scalar(enumeration.isInteger ? .int : .string), subject: sdk.subject(ofType: declaration.id))
    return cases + [rawValue]
  }

  private func cases(of union: Union, in declaration: TypeDeclaration) -> [SwiftMember] {
    let cases = union.branches.map { branch in
      SwiftMember(
        meaning: meaning(of: branch), name: branch.name, owner: declaration.qualifiedName, role: .enumCase,
        type: branch.reference?.type, subject: sdk.subject("case", branch.name, in: declaration.id),
        isKnownByContents: branch.tags.isEmpty && branch.reference != nil)
    }
    let literals = union.literals.map { literal in
      SwiftMember(
        meaning: "literal \(literal.kind)", name: "init(\(literal.kind)Literal:)", owner: declaration.qualifiedName,
        type: .scalar(literal.scalar), subject: sdk.subject("case", literal.caseName, in: declaration.id))
    }
    return cases + literals
  }

  /// An inline object has neither a tag nor a name, and its case may be named for its position, so its keys tell.
  private func meaning(of branch: Union.Branch) -> String {
    guard branch.tags.isEmpty else { return "tags \(branch.tags.sorted())" }

    switch branch.content {
    case .constant(let text):
      return "constant " + text
    case .value(let reference):
      guard let id = reference.type.innermostID else { return "\(reference.type)" }
      let containers = reference.type.replacingInnermost(with: .requests)
      return "\(containers) \(sdk.types[id].schemaName ?? contents(of: id))"
    }
  }

  private func contents(of id: TypeID) -> String {
    let drafts = sdk.plan.typeDrafts
    let keys = drafts.structure(id)?.fields.map { field in
      let constant = sdk.schemas.flat(field.schema).constant
      return field.key + "=" + (constant ?? "")
    }
    let values = drafts.enumeration(id)?.cases.map(\.value)
    return "\((keys ?? values ?? []).sorted())"
  }
}
