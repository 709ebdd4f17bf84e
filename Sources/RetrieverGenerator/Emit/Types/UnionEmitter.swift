/// Prints a union's enum.
struct UnionEmitter {
  let union: Union
  let declaration: TypeDeclaration
  let types: TypeCatalog
  let out: SourcePrinter

  func emit() {
    let literals = UnionLiteralEmitter(literals: union.literals, out: out)
    let conformances = ["_UnionModel"] + literals.conformances

    out.type("enum", declaration.name, conformingTo: conformances.commaSeparated) {
      emitCases()
      literals.emit()
      if let original = declaration.original {
        InputConversionEmitter(original: original, types: types, out: out).emit(for: union)
      }
      emitBranchTable()
      emitReader()
      emitWriter()
      ComparisonEmitter(types: types, out: out).emit(for: union)
      TypeEmitter(types: types, out: out).emitTypes(nestedIn: declaration)
    }
  }

  private func emitCases() {
    for branch in union.branches {
      let keyword = branch.isIndirect ? "indirect case" : "case"
      let value = branch.reference.map { "(\($0.source))" } ?? ""
      out.doc(branch.description)
      out.line("\(keyword) \(branch.name.escaped)\(value)")
    }
    out.line("case unknown(JSONValue)")
  }

  private func emitBranchTable() {
    let discriminator = union.discriminator.map { "discriminator: \($0.literal), " } ?? ""
    let fallback = union.fallback.map { "fallback: .\($0.rawValue), " } ?? ""
    let branches = union.branches.map { branch in
      branch.tags.isEmpty ? branch.shape.source : "\(branch.shape.source).tagged(\(branch.tags.literals))"
    }

    out.gap()
    out.list("\(out.access)static let _branches: _Branches = _Branches(\(discriminator)\(fallback)[", branches, "])")
  }

  private func emitReader() {
    out.gap()
    out.block("\(out.access)init(_branch branch: Int, _ json: _JSONNode) throws") {
      out.switchOver("branch") {
        for (index, branch) in union.branches.enumerated() {
          let reading = "read()".readingFromJSON(allowingDigits: branch.allowsDigits)
          let value = branch.reference == nil ? "" : "(\(reading))"
          out.line("case \(index): self = .\(branch.name.escaped)\(value)")
        }
        out.line("default: self = .unknown(try json.read())")
      }
    }
  }

  private func emitWriter() {
    out.gap()
    out.block("\(out.access)func _write(to json: _JSONWriter)") {
      guard let key = union.discriminator else { return emitWritingOfCases() }
      out.block("json.sendingFirst(\(key.literal))") { emitWritingOfCases() }
    }
  }

  private func emitWritingOfCases() {
    out.switchOver("self") {
      for branch in union.branches {
        emitWriting(of: branch)
      }
      out.line("case .unknown(let value): json.write(value)")
    }
  }

  private func emitWriting(of branch: Union.Branch) {
    let pattern = "case .\(branch.name.escaped)"
    if case .constant(let text) = branch.content {
      return out.line("\(pattern): json.write(\(text.literal))")
    }

    switch branch.tagging {
    case .notNeeded:
      out.line("\(pattern)(let value): json.write(value)")
    case .member(let key, let tag):
      let label = branch.hasTextTags ? "tag" : "unquotedTag"
      out.line("\(pattern)(let value): json.write(value, \(label): \(tag.literal), at: \(key.literal))")
    case .property(let name, let tag):
      out.line("\(pattern)(var value):")
      out.indented {
        out.line("value.\(name.escaped) = value.\(name.escaped) ?? \(tag.source)")
        out.line("json.write(value)")
      }
    }
  }
}
