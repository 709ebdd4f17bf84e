/// Spells a type so that it means the right thing where it is written.
final class TypeSpeller {
  /// Types that generated code or a protocol puts inside a scope, besides the planned ones.
  private static let implicitNames: Set<String> = ["Fields", "ID", "RawValue", "AllCases"]
  private static let requestNames: Set<String> = ["Output", "Failure", "Headers", "Item"]

  private let plan: SDKPlan
  private var nestedNames: [Declaration: Set<String>] = [:]
  /// Top-level types that are reached through an alias, since the client's name hides the module's.
  private(set) var aliased: Set<String> = []

  /// The scope of the client's members.
  let client: Declaration = Declaration(suggestion: "", parent: nil)

  init(_ plan: SDKPlan) {
    self.plan = plan
    nestedNames[client] = ["Credentials", "Servers"]
  }

  /// With no scope, the spelling is for the top level of any file that imports the SDK.
  func spell(_ type: SwiftType, in scope: Declaration? = nil) -> String {
    switch type {
    case .scalar(let scalar): scalar.rawValue
    case .json: "JSONValue"
    case .custom(let name): name
    case .declared(let declaration): spell(declaration, in: scope)
    case .array(let element): "[" + spell(element, in: scope) + "]"
    case .dictionary(let value): "[String: " + spell(value, in: scope) + "]"
    case .optional(let wrapped): spell(wrapped, in: scope) + "?"
    }
  }

  func spell(_ declaration: Declaration, in scope: Declaration? = nil) -> String {
    var current: Declaration? = scope
    while let enclosing = current {
      if enclosing === declaration.parent { return declaration.name }
      if declares(enclosing, declaration.name) { break }
      current = enclosing.parent
    }
    if let parent = declaration.parent { return spell(parent, in: scope) + "." + declaration.name }
    if current == nil { return declaration.name }
    if plan.module != plan.clientName { return plan.module + "." + declaration.name }
    aliased.insert(declaration.name)
    return "_TopLevel" + declaration.name
  }

  /// The type of a reply, which for a stream is the sequence.
  func spell(reply payload: Payload, in scope: Declaration? = nil) -> String {
    if payload.format == .rawEvents { return "EventStream<ServerSentEvent>" }
    return payload.format.isStream ? "EventStream<\(spell(payload.type, in: scope))>" : spell(payload.type, in: scope)
  }

  private func declares(_ scope: Declaration, _ name: String) -> Bool {
    if nestedNames[scope] == nil {
      let implicit: Set<String> = scope.parent === plan.requests ? Self.requestNames : Self.implicitNames
      nestedNames[scope] = implicit.union(scope.nested.map(\.name))
    }
    return nestedNames[scope]?.contains(name) == true
  }
}
