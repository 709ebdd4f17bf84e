/// Prints a model's struct.
struct StructureEmitter {
  let structure: Structure
  let declaration: TypeDeclaration
  let types: TypeCatalog
  let out: SourcePrinter

  func emit() {
    var conformances = structure.modelProtocol
    if structure.isIdentifiable {
      conformances += ", Identifiable"
    }

    out.type("struct", declaration.name, conformingTo: conformances) {
      emitProperties()
      emitMemberwiseInitializer()
      if let original = declaration.original {
        InputConversionEmitter(original: original, types: types, out: out).emit(for: structure)
      }
      if structure.isTuple {
        TupleCodingEmitter(structure: structure, out: out).emit()
      } else {
        StructureCodingEmitter(structure: structure, out: out).emit()
      }
      ComparisonEmitter(types: types, out: out).emit(for: structure)
      TypeEmitter(types: types, out: out).emitTypes(nestedIn: declaration)
    }
  }

  private func emitProperties() {
    for property in structure.properties {
      emit(property)
    }
    if let rest = structure.rest {
      out.doc(rest.description)
      out.line("\(out.access)var \(rest.name): \(rest.reference.source)")
    }
    if structure.keepsNulls {
      out.line("\(out.access)var _nulls: Set<String> = []")
    }
  }

  private func emit(_ property: Structure.Property) {
    out.doc(
      property.description,
      property.onlyValue.map { "The spec allows only `\($0.source)`." },
      property.serverDefault.map(DocSentences.serverDefault),
      property.isReadOnly ? "Set by the server, and never sent." : nil)
    out.deprecation(if: property.isDeprecated)

    let header = "\(out.access)var \(property.name.escaped): \(property.reference.source)"
    guard let storageName = property.storageName else { return out.line(header) }
    out.block(header) {
      out.line("get { \(property.storedValue) }")
      out.line("set { \(storageName) = \(property.storing("newValue")) }")
    }
    out.line("private var \(storageName): \(property.storageType)")
  }

  private func emitMemberwiseInitializer() {
    var parameters = structure.properties.map(parameter)
    if let rest = structure.rest {
      parameters.append("\(rest.name): \(rest.reference.source) = \(rest.emptyLiteral)")
    }

    out.gap()
    out.doc("Creates a value from its properties.", structure.properties.compactMap(note).joined(separator: "\n"))
    out.deprecation(if: structure.isInitializerDeprecated)
    out.block("\(out.access)init(", parameters, ")") {
      for property in structure.properties {
        out.line("self.\(property.storage) = \(property.storing(property.name.escaped))")
      }
      if let rest = structure.rest {
        out.line("self.\(rest.name) = \(rest.name)")
      }
    }
  }

  /// Only the description's first paragraph, since the property has all of it.
  private func note(on property: Structure.Property) -> String? {
    guard let lines = property.description?.docLines else { return nil }
    return DocSentences.parameter(property.name, lines: Array(lines.prefix { !$0.isEmpty }))
  }

  private func parameter(for property: Structure.Property) -> String {
    let parameter = "\(property.name): \(property.reference.source)"
    if let name = property.defaultCase {
      return parameter + " = .\(name.escaped)"
    }
    if let value = property.onlyValue, property.isRequired {
      return parameter + " = \(value.source)"
    }
    return property.isRequired ? parameter : parameter + " = nil"
  }
}
