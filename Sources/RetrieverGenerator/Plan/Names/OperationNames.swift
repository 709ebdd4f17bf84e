/// The method name and the identifier of each operation.
struct OperationNames {
  let functions: [String]
  let ids: [String]
  private let operations: [APIOperation]
  private let isRepeat: [Bool]

  init(_ operations: [APIOperation], configuration: Configuration) {
    var counts: [String: Int] = [:]
    for case let id? in operations.map(\.id) { counts[id, default: 0] += 1 }
    let isRepeat: [Bool] = operations.map { counts[$0.id ?? "", default: 0] > 1 }
    let texts: [String] = zip(operations, isRepeat).map {
      $1 ? "\($0.nameSuggestion) \($0.pathSuggestion)" : $0.nameSuggestion
    }
    var chosen: [Int: String] = [:]
    if !configuration.operationRenames.isEmpty {
      for (index, operation) in operations.enumerated() {
        chosen[index] = configuration.operationRenames[operation.id ?? Words(texts[index]).member]
      }
    }
    let functions: [String] = NameScope.members(reserved: ReservedNames.methods, suffix: "Operation").names(
      for: texts, chosen: chosen)
    ids = operations.indices.map { isRepeat[$0] ? functions[$0] : operations[$0].id ?? functions[$0] }
    (self.functions, self.operations, self.isRepeat) = (functions, operations, isRepeat)
  }

  func warn(about index: Int, diagnostics: Diagnostics) {
    let operation: APIOperation = operations[index]
    if operation.id == nil {
      diagnostics.warn(
        "this operation has no operationId, so it is named `\(functions[index])`; add one to choose the name",
        topic: "operations without an operationId", at: operation.location)
    } else if isRepeat[index], let id = operation.id {
      diagnostics.warn(
        "the operationId \(id.jsonQuoted) is used more than once, so this one is named `\(functions[index])`; make it unique",
        topic: "repeated operationIds", at: operation.location)
    }
  }
}
