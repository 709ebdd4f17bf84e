/// Prints each model's `sample`, and what gives it `samples(_:)`.
///
/// That method comes from a protocol, so a case or a method of the same name that the model already has still wins.
/// The protocol is the mocks' own, since conforming to one from another module would be retroactive.
struct SampleEmitter {
  let mockName: String
  let out: SourcePrinter

  private var protocolName: String { "_\(mockName)Model" }

  func emitProtocol(for samples: [MockModel.Sample]) {
    out.gap()
    out.line("\(out.access)nonisolated protocol \(protocolName) {}")
    out.gap()
    out.block("nonisolated extension \(protocolName) where Self: JSONConvertible") {
      out.doc("Plausible values that differ from each other, and are the same on every run.")
      out.line("\(out.access)static func samples(_ count: Int) -> [Self] { _makeSamples(count, from: _recipes) }")
    }
    emitRecipes(of: samples)
  }

  func emit(_ sample: MockModel.Sample) {
    let conformance = sample.recipe == nil ? "" : ": \(protocolName)"
    let property = "\(out.access)static var sample: Self { _decodeSample(\(sample.json.jsonLiteral)) }"
    out.line("nonisolated extension \(sample.typeName)\(conformance) { \(property) }")
  }

  /// One text holds them all, since a property for each model would add a third to the mocks' compile time.
  private func emitRecipes(of samples: [MockModel.Sample]) {
    out.gap()
    out.doc("A line for each model: its name, and how its samples vary.")
    out.line("private nonisolated let _recipes: String = #\"\"\"")
    out.indented {
      for sample in samples {
        guard let recipe = sample.recipe else { continue }
        let name = sample.typeName.filter { $0 != "`" }
        out.line("\(name) \(recipe)".rawLine)
      }
      out.line("\"\"\"#")
    }
  }
}
