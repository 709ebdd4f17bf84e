/// Prints the members with which a struct is read from JSON and written as JSON.
struct StructureCodingEmitter {
  let structure: Structure
  let out: SourcePrinter

  func emit() {
    out.gap()
    out.block("\(out.access)init(_json json: _JSONNode) throws") { emitReading() }

    out.gap()
    out.block("\(out.access)func _write(to json: _JSONWriter)") {
      guard let key = structure.lateTagKey else { return emitWriting() }
      out.block("json.sendingFirst(\(key.literal))") { emitWriting() }
    }

    if structure.keepsNulls {
      emitNullableKeys()
    }
  }

  private var keyLiterals: [String] { structure.keyLiterals }

  /// What the object's members are bound to. Only taking a property changes them.
  private var membersBinding: String {
    if !structure.properties.isEmpty || structure.restAllowsDigits {
      return "var json"
    }
    return structure.additionalValue == nil ? "_" : "let json"
  }

  private func emitReading() {
    out.line("\(membersBinding) = try json.object()")
    for property in structure.properties {
      let mayBeAbsent = property.type.isOptional || property.impliedTag != nil
      let call = "\(mayBeAbsent ? "takeIfPresent" : "take")(\(property.key.literal))"
      let fallback = property.impliedTag.map { " ?? " + $0.source } ?? ""
      out.line("\(storage(of: property)) = \(call.readingFromJSON(allowingDigits: property.allowsDigits))\(fallback)")
    }
    if structure.restAllowsDigits {
      out.list("additionalProperties = try json.allowingDigits { try $0.takeRest(besides: [", keyLiterals, "]) }")
    } else if structure.additionalValue != nil {
      out.list("additionalProperties = try json.takeRest(besides: [", keyLiterals, "])")
    }
    if structure.keepsNulls {
      out.line("_nulls = json.nulls(of: Self.self)")
    }
  }

  private func emitWriting() {
    out.line("guard json.openObject() else { return }")
    for property in structure.properties {
      let method = property.isRequired ? "put" : "putIfPresent"
      let nulls = property.keepsNull ? ", nulls: _nulls" : ""
      let call = "json.\(method)(\(property.key.literal), \(storage(of: property))\(nulls))"
      out.line(property.isReadOnly ? "if json.includesReadOnly { \(call) }" : call)
    }
    if structure.additionalValue != nil {
      out.list("json.putRest(additionalProperties, besides: [", keyLiterals, "])")
    }
    out.line("json.closeObject()")
  }

  private func emitNullableKeys() {
    let nullable = structure.properties.filter(\.keepsNull)
    out.gap()
    out.deprecation(if: nullable.contains(where: \.isDeprecated))
    out.block("\(out.access)static var _nullable: KeyValuePairs<String, PartialKeyPath<Self>>") {
      out.list("[", nullable.map { "\($0.key.literal): \\Self.\($0.name.escaped)" }, "]")
    }
  }

  /// The stored property, in a method whose parameter is called `json`.
  private func storage(of property: Structure.Property) -> String {
    let storage = property.storage
    return storage == "json" ? "self.json" : storage
  }
}
