/// Names every declaration, scope by scope, once all that share a scope are known.
struct TypeNames {
  let module: String
  let sdkName: String
  let diagnostics: Diagnostics

  func assign(_ types: TypePlanner, requests: Declaration) {
    let models: [Declaration] = types.declarations.filter { $0.parent == nil }
    var renames: [Declaration: String] = [:]
    for (schema, declaration) in types.namedDeclarations {
      renames[declaration] = schema.name.flatMap { types.configuration.schemaRenames[$0] }
    }
    let ownTypes: [String] = (types.configuration.schemaTypes + types.configuration.formatTypes).map { setting in
      String(setting.value.prefix { $0 != "." })
    }
    let reserved: Set<String> = Set(
      [module, sdkName + "Client", sdkName + "Mock"] + types.configuration.imports + ownTypes)
    name(models, in: .types(reserved: reserved), renames: renames)
    for model in models where model.name == module + "Model" && Words(model.suggestion).type == module {
      diagnostics.warn(
        "a type named like its module breaks qualified names, so this one is \(model.name); rename it in retriever.json",
        topic: "names like the module's", at: model.schema?.location ?? SourceLocation(path: ""))
    }
    name(requests.nested, in: .types(reserved: reserved, suffix: "Request"))

    let inModels: NameScope = .types(reserved: reserved.union(ReservedNames.nestedTypes))
    let inRequests: NameScope = .types(reserved: reserved.union(ReservedNames.requestTypes))
    for request in requests.nested { name(request.nested, in: inRequests) }
    for declaration in types.declarations where !declaration.nested.isEmpty {
      name(declaration.nested.filter { $0.original == nil }, in: inModels)
    }
  }

  private func name(_ siblings: [Declaration], in scope: NameScope, renames: [Declaration: String] = [:]) {
    var chosen: [Int: String] = [:]
    for (index, sibling) in siblings.enumerated() where !renames.isEmpty { chosen[index] = renames[sibling] }
    var texts: [String] = siblings.map(\.suggestion)
    // A nested type cannot be called `Type`, and `Kind` is what one would write by hand.
    if let index = texts.firstIndex(of: "type"), siblings[index].parent != nil, !texts.contains("kind") {
      texts[index] = "kind"
    }
    for (sibling, name) in zip(siblings, scope.names(for: texts, chosen: chosen)) {
      sibling.name = name
    }
  }
}
