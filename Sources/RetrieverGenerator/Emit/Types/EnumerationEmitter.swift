/// Prints an open enum.
struct EnumerationEmitter {
  /// A longer enum gets an index, which takes more code than a search and less time.
  private static let mostCasesSearched: Int = 6

  let enumeration: Enumeration
  let name: String
  let out: SourcePrinter

  func emit() {
    let rawType = enumeration.isInteger ? "Int" : "String"
    let isIndexed = enumeration.cases.count > Self.mostCasesSearched
    out.type("enum", name, conformingTo: isIndexed ? "_IndexedEnum" : "OpenEnum") {
      for item in enumeration.cases {
        out.doc(item.description)
        out.line("case \(item.name.escaped)")
      }
      out.line("case unknown(\(rawType))")

      out.gap()
      out.list("\(out.access)static var allCases: [Self] { [", enumeration.cases.map { "." + $0.name.escaped }, "] }")
      if isIndexed {
        out.line("\(out.access)static let _index: _CaseIndex<Self> = _CaseIndex()")
      }

      out.gap()
      out.block("\(out.access)var rawValue: \(rawType)") { emitRawValues() }
    }
  }

  private func emitRawValues() {
    out.switchOver("self") {
      for item in enumeration.cases {
        let value = enumeration.isInteger ? item.value : item.value.literal
        out.line("case .\(item.name.escaped): \(value)")
      }
      out.line("case .unknown(let value): value")
    }
  }
}
