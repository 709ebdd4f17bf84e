extension SDKEmitter {
  func emit(_ union: Union, of declaration: Declaration, to out: SourcePrinter) {
    out.block(header("enum", declaration.name, "_UnionModel")) {
      for branch in union.branches {
        out.doc(branch.schema.name == nil ? branch.schema.description : nil)
        // On the heap, a model can be recursive and adds nothing to the size of the union's holders.
        let isIndirect: Bool = branch.type?.declaration.map { $0.enumeration == nil } ?? false
        let payload: String = branch.type.map { "(\(speller.spell($0, in: declaration)))" } ?? ""
        out.line("\(isIndirect ? "indirect " : "")case \(branch.name.escaped)\(payload)")
      }
      out.line("case unknown(JSONValue)")
      if let original = declaration.original { emitConversion(union, from: original, to: declaration, out) }
      out.gap()
      let discriminator: String = union.discriminator.map { "discriminator: \($0.literal), " } ?? ""
      let branches: [String] = union.branches.map { branch in
        spell(branch.shape, in: declaration) + (branch.tags.isEmpty ? "" : ".tagged(\(Self.arguments(branch.tags)))")
      }
      out.list("\(access)static let _branches: _Branches = _Branches(\(discriminator)[", branches, "])")
      emitReader(union, to: out)
      emitWriter(union, to: out)
      for nested in declaration.nested { emit(nested, to: out) }
    }
  }

  private func emitReader(_ union: Union, to out: SourcePrinter) {
    out.gap()
    out.block("\(access)init(_branch branch: Int, _ json: _JSONNode) throws") {
      out.line("switch branch {")
      for (index, branch) in union.branches.enumerated() {
        out.line("case \(index): self = .\(branch.name.escaped)\(branch.type == nil ? "" : "(try json.read())")")
      }
      out.line("default: self = .unknown(try json.read())")
      out.line("}")
    }
  }

  private func emitWriter(_ union: Union, to out: SourcePrinter) {
    out.gap()
    out.block("\(access)func _write(to json: _JSONWriter)") {
      out.line("switch self {")
      for branch in union.branches {
        switch branch.payload {
        case .constant(let text): out.line("case .\(branch.name.escaped): json.write(\(text.literal))")
        case .value:
          if let (property, value) = branch.tagProperty(for: union.discriminator) {
            let tag: String =
              switch value {
              case .text(let text): text.literal
              case .number(let number): String(number)
              case .enumCase(let name): "." + name.escaped
              }
            out.line("case .\(branch.name.escaped)(var value):")
            out.line("  value.\(property.escaped) = value.\(property.escaped) ?? \(tag)")
            out.line("  json.write(value)")
            continue
          }
          let tag: String =
            branch.addsTag ? ", tag: \(branch.tags[0].literal), at: \((union.discriminator ?? "").literal)" : ""
          out.line("case .\(branch.name.escaped)(let value): json.write(value\(tag))")
        }
      }
      out.line("case .unknown(let value): json.write(value)")
      out.line("}")
    }
  }

  private func emitConversion(_ union: Union, from original: Declaration, to input: Declaration, _ out: SourcePrinter) {
    out.gap()
    out.block("\(access)init(_ model: \(speller.spell(original, in: input)))") {
      out.line("switch model {")
      for branch in union.branches {
        let name: String = branch.name.escaped
        let value: String? = branch.type.map { converted("value", to: $0, in: input) }
        out.line(value.map { "case .\(name)(let value): self = .\(name)(\($0))" } ?? "case .\(name): self = .\(name)")
      }
      out.line("case .unknown(let value): self = .unknown(value)")
      out.line("}")
    }
  }

  private func spell(_ shape: BranchShape, in scope: Declaration) -> String {
    switch shape {
    case .string: return ".string"
    case .integer: return ".integer"
    case .number: return ".number"
    case .boolean: return ".boolean"
    case .map: return ".map"
    case .any: return ".any"
    case .values(let values, let isInteger): return ".\(isInteger ? "numbers" : "strings")(\(Self.arguments(values)))"
    case .array(let element): return element.map { ".array(of: \(spell($0, in: scope)))" } ?? ".array"
    case .union(let declaration): return ".union(\(speller.spell(declaration, in: scope)).self)"
    case .object(let required, let optional, let constants, let members):
      var arguments: [String] = []
      if !required.isEmpty { arguments.append("required: \(required.literal)") }
      if !optional.isEmpty { arguments.append("optional: \(optional.literal)") }
      if !constants.isEmpty {
        arguments.append(
          "constants: [\(constants.map { "(\($0.key.literal), \($0.values.literal))" }.joined(separator: ", "))]")
      }
      if !members.isEmpty {
        let pairs: [String] = members.map { "(\($0.key.literal), \(spell($0.shape, in: scope)))" }
        arguments.append("members: [\(pairs.joined(separator: ", "))]")
      }
      return ".object(\(arguments.joined(separator: ", ")))"
    }
  }

  private static func arguments(_ texts: [String]) -> String { texts.map(\.literal).joined(separator: ", ") }
}
