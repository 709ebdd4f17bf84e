extension SDKEmitter {
  func emit(_ enumeration: Enumeration, of declaration: Declaration, to out: SourcePrinter) {
    let raw: String = enumeration.isInteger ? "Int" : "String"
    out.block(header("enum", declaration.name, "OpenEnum")) {
      for item in enumeration.cases {
        out.doc(item.description)
        out.line("case \(item.name.escaped)")
      }
      out.line("case unknown(\(raw))")
      out.gap()
      out.list("\(access)static var allCases: [Self] { [", enumeration.cases.map { "." + $0.name.escaped }, "] }")
      out.gap()
      out.block("\(access)var rawValue: \(raw)") {
        out.line("switch self {")
        for item in enumeration.cases {
          out.line("case .\(item.name.escaped): \(enumeration.isInteger ? item.value : item.value.literal)")
        }
        out.line("case .unknown(let value): value")
        out.line("}")
      }
    }
  }
}
