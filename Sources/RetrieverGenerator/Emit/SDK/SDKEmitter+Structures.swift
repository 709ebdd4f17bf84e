extension SDKEmitter {
  func emit(_ structure: Structure, of declaration: Declaration, to out: SourcePrinter) {
    let fields: [Field] = structure.fields
    let keepsNulls: Bool = fields.contains { $0.keepsNull }
    let isIdentifiable: Bool = fields.contains { $0.name == "id" && !$0.storedType.isOptional && !$0.isDeprecated }
    let conformances: String =
      (keepsNulls ? "NullableModel" : "_ObjectModel") + (isIdentifiable ? ", Identifiable" : "")
    let types: [String] = fields.map { speller.spell($0.storedType, in: declaration) }
    let restType: String? = structure.rest.map { speller.spell(.dictionary($0), in: declaration) }
    out.block(header("struct", declaration.name, conformances)) {
      for (field, type) in zip(fields, types) { emitProperty(field, type: type, in: declaration, to: out) }
      if let restType {
        out.doc("The members that have no property of their own.")
        out.line("\(access)var additionalProperties: \(restType)")
      }
      if keepsNulls { out.line("\(access)var _nulls: Set<String> = []") }
      emitMemberwiseInitializer(declaration, fields, types: types, restType: restType, to: out)
      if let original = declaration.original { emitConversion(structure, from: original, to: declaration, out) }
      emitReader(structure, keepsNulls: keepsNulls, to: out)
      emitWriter(structure, to: out)
      if keepsNulls { emitNullableKeys(fields.filter(\.keepsNull), to: out) }
      for nested in declaration.nested { emit(nested, to: out) }
    }
  }

  /// A boxed or deprecated property has private storage, so that generated code never uses a deprecated name.
  private func emitProperty(_ field: Field, type: String, in scope: Declaration, to out: SourcePrinter) {
    let schema: Schema = field.schema
    out.doc(
      schema.name == nil ? schema.description ?? schema.allOf.last { $0.name == nil }?.description : nil,
      schema.defaultValue.flatMap { $0.isNull ? nil : "The server's default is `\($0.jsonText)`." },
      field.isReadOnly ? "Set by the server, and never sent." : nil)
    if field.isDeprecated { out.line("@available(*, deprecated)") }
    guard field.isBoxed || field.isDeprecated else { return out.line("\(access)var \(field.name.escaped): \(type)") }
    let mark: String = field.storedType.isOptional ? "?" : ""
    out.block("\(access)var \(field.name.escaped): \(type)") {
      out.line("get { \(field.storage)\(field.isBoxed ? mark + ".value" : "") }")
      out.line("set { \(field.storage) = \(field.stored("newValue")) }")
    }
    let storedType: String = field.isBoxed ? "_Box<\(speller.spell(field.type.unwrapped, in: scope))>\(mark)" : type
    out.line("private var \(field.storage): \(storedType)")
  }

  private func emitMemberwiseInitializer(
    _ declaration: Declaration, _ fields: [Field], types: [String], restType: String?, to out: SourcePrinter
  ) {
    var parameters: [String] = zip(fields, types).map { field, type in
      "\(field.name): \(type)" + (field.isRequired ? field.onlyCase.map { " = .\($0.escaped)" } ?? "" : " = nil")
    }
    if let restType { parameters.append("additionalProperties: \(restType) = [:]") }
    out.gap()
    if declaration.schema?.isDeprecated == true && declaration.schema?.name != nil {
      out.line("@available(*, deprecated)")
    }
    out.block("\(access)init(", parameters, ")") {
      for field in fields { out.line("self.\(field.storage) = \(field.stored(field.name.escaped))") }
      if restType != nil { out.line("self.additionalProperties = additionalProperties") }
    }
  }

  private func emitConversion(
    _ structure: Structure, from original: Declaration, to input: Declaration, _ out: SourcePrinter
  ) {
    out.gap()
    out.block("\(access)init(_ model: \(speller.spell(original, in: input)))") {
      for field in structure.fields {
        let source: Field = original.structure?.fields.first { $0.key == field.key } ?? field
        let unboxing: String = source.isBoxed ? (source.storedType.isOptional ? "?.value" : ".value") : ""
        let value: String =
          unboxing == "?.value" ? "(model.\(source.storage)?.value)" : "model.\(source.storage)\(unboxing)"
        out.line("self.\(field.storage) = \(field.stored(converted(value, to: field.storedType, in: input)))")
      }
      if let rest = structure.rest {
        out.line(
          "self.additionalProperties = " + converted("model.additionalProperties", to: .dictionary(rest), in: input))
      }
      if structure.fields.contains(where: \.keepsNull) { out.line("self._nulls = model._nulls") }
    }
  }

  private func emitReader(_ structure: Structure, keepsNulls: Bool, to out: SourcePrinter) {
    out.gap()
    out.block("\(access)init(_members json: inout _JSONObject) throws") {
      for field in structure.fields {
        let method: String = field.storedType.isOptional ? "takeIfPresent" : "take"
        out.line("\(field.reference) = try json.\(method)(\(field.key.literal))")
      }
      if structure.rest != nil {
        out.list("additionalProperties = try json.takeRest(besides: [", structure.fields.map(\.key.literal), "])")
      }
      if keepsNulls { out.line("_nulls = json.nulls(of: Self.self)") }
    }
  }

  private func emitWriter(_ structure: Structure, to out: SourcePrinter) {
    out.gap()
    out.block("\(access)func _writeMembers(to json: _JSONWriter)") {
      for field in structure.fields {
        let method: String = field.isRequired ? "put" : "putIfPresent"
        let call: String =
          "json.\(method)(\(field.key.literal), \(field.reference)\(field.keepsNull ? ", nulls: _nulls" : ""))"
        out.line(field.isReadOnly ? "if json.includesReadOnly { \(call) }" : call)
      }
      if structure.rest != nil {
        out.list("json.putRest(additionalProperties, besides: [", structure.fields.map(\.key.literal), "])")
      }
    }
  }

  private func emitNullableKeys(_ fields: [Field], to out: SourcePrinter) {
    out.gap()
    if fields.contains(where: \.isDeprecated) { out.line("@available(*, deprecated)") }
    out.block("\(access)static var _nullable: KeyValuePairs<String, PartialKeyPath<Self>>") {
      out.list("[", fields.map { "\($0.key.literal): \\Self.\($0.name.escaped)" }, "]")
    }
  }
}

extension Field {
  /// The name of the stored property. No planned name is an underscore and a word, so this one is free.
  var storage: String { isBoxed || isDeprecated ? "_\(name)Storage" : name.escaped }

  /// The stored property, in a method whose parameter is called `json`.
  fileprivate var reference: String { storage == "json" ? "self.json" : storage }

  fileprivate func stored(_ value: String) -> String {
    isBoxed ? ".holding(\(storedType.isOptional ? "ifPresent: " : "")\(value))" : value
  }
}
