/// Prints the files of an SDK.
struct SDKEmitter {
  /// The plugin declares the same number.
  static let numberedFileCount: Int = 63

  let plan: SDKPlan
  let speller: TypeSpeller
  /// With a space after it, or empty.
  let access: String

  init(plan: SDKPlan) {
    self.plan = plan
    speller = TypeSpeller(plan)
    access = plan.accessLevel == .internal ? "" : plan.accessLevel.rawValue + " "
  }

  func files() -> [GeneratedFile] {
    let set: FileSet = FileSet(prefix: "SDK", count: Self.numberedFileCount)
    for model in plan.models { emit(model, to: set.printer(for: FileGroups.group(ofModel: model.name))) }
    var groups: FileGroups = FileGroups()
    for operation in plan.operations {
      for call in operation.calls {
        let out: SourcePrinter = set.printer(for: groups.group(of: call))
        emitRequest(call, of: operation, to: out)
        emitMethods(call, of: operation, to: out)
      }
    }
    let client: SourcePrinter = SourcePrinter()
    emitClient(to: client)
    let imports: [String] = (["Foundation", "RetrieverRuntime"] + plan.imports).map { "@_exported public import \($0)" }
    return [GeneratedFile(name: "SDK.swift", imports: imports, body: client)] + set.files(imports: imports)
  }

  func emit(_ declaration: Declaration, to out: SourcePrinter) {
    out.gap()
    if let original = declaration.original {
      out.doc("`\(original.name)` as a request takes it, without the properties that only the server sets.")
    } else {
      out.doc(
        declaration.schema?.description,
        declaration.schema?.isDeprecated == true ? "The spec marks this as deprecated." : nil)
    }
    switch declaration.kind {
    case .structure(let structure): emit(structure, of: declaration, to: out)
    case .enumeration(let enumeration): emit(enumeration, of: declaration, to: out)
    case .union(let union): emit(union, of: declaration, to: out)
    case .alias(let type): out.line("\(access)typealias \(declaration.name) = \(speller.spell(type))")
    case .scope: break
    }
  }

  /// `nonisolated` keeps a type usable off the main actor in a module that defaults to it.
  func header(_ keyword: String, _ name: String, _ conformances: String) -> String {
    "\(access)nonisolated \(keyword) \(name): \(conformances)"
  }

  /// An expression that turns a value of a model's type into its `Input` form.
  func converted(_ value: String, to type: SwiftType, in scope: Declaration) -> String {
    guard type.innermostDeclaration?.original != nil else { return value }
    switch type {
    case .array(let inner), .optional(let inner): return "\(value).map { \(converted("$0", to: inner, in: scope)) }"
    case .dictionary(let inner): return "\(value).mapValues { \(converted("$0", to: inner, in: scope)) }"
    default: return "\(speller.spell(type, in: scope))(\(value))"
    }
  }
}
