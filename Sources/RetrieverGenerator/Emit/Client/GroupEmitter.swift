/// Prints a group's property and its type. The methods or stubs follow elsewhere, in extensions of that type.
struct GroupEmitter {
  let group: OperationGroup
  let out: SourcePrinter

  func emit(inClient clientName: String) {
    emitProperty(describedAs: "operations", arguments: "_client: self")
    out.gap()
    out.doc("The methods of `\(group.name)`.")
    out.type("struct", group.typeName, conformingTo: "Sendable") {
      out.line((out.isPublic ? "@usableFromInline " : "") + "let _client: \(clientName)")
      out.gap()
      out.doc("A copy whose calls use these options.")
      out.line("\(out.access)func with(_ options: CallOptions) -> Self { Self(_client: _client.with(options)) }")
    }
  }

  func emitInMock() {
    emitProperty(describedAs: "stubs of the operations", arguments: "_core: _core")
    out.gap()
    out.doc("The stubs of `\(group.name)`.")
    out.type("struct", group.typeName, conformingTo: "Sendable") { out.line("let _core: _MockCore") }
  }

  private func emitProperty(describedAs members: String, arguments: String) {
    out.gap()
    out.doc("The \(members) that are tagged `\(group.tag)`.")
    out.line("\(out.access)var \(group.name.escaped): \(group.typeName) { \(group.typeName)(\(arguments)) }")
  }
}
