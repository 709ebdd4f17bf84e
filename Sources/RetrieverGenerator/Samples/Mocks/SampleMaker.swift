/// Decides the samples of an SDK. Each decodes as its Swift type, and is valid against its schema if that can be.
final class SampleMaker {
  /// How many made-up values are tried before the schema is given up.
  private static let attempts: Int = 2

  let sampler: SchemaSampler = .init()
  let writeOnlyFinder: WriteOnlyFinder
  private let requestValidator: SchemaValidator = .init(waivesReadOnly: true)
  private let renderer: SampleRenderer = .init()
  private let fitter: TypeFitter

  init(types: TypeCatalog, drafts: TypeGraph) {
    writeOnlyFinder = WriteOnlyFinder(drafts: drafts)
    fitter = TypeFitter(types: types, drafts: drafts, validator: sampler.validator)
  }

  /// Nil when the type has no value of a usable size.
  ///
  /// `examples` come before the schema's own, and `isUsable` rules out what the value's place cannot carry.
  func sample(
    _ type: SwiftType, schema: Schema?, examples: [Node] = [], isRequest: Bool = false,
    isUsable: (Node) -> Bool = { _ in true }
  ) -> Node? {
    func isAcceptable(_ node: Node) -> Bool { isUsable(node) && renderer.text(of: node) != nil }

    let validator = isRequest ? requestValidator : sampler.validator
    for example in examples where !example.isNull {
      let isValid = schema.map { validator.accepts(example, $0) } ?? true
      if isValid && decodes(example, as: type) && isAcceptable(example) {
        return example
      }
    }

    for variant in 0..<Self.attempts {
      guard let schema, let valid = sampler.sample(of: schema, variant: variant) else { break }
      if let node = fitter.sample(from: valid, as: type), isAcceptable(node) {
        return node
      }
    }

    guard let minimal = fitter.sample(from: nil, as: type), isAcceptable(minimal) else { return nil }
    return minimal
  }

  /// Whether a type reads the value as it is.
  func decodes(_ node: Node, as type: SwiftType) -> Bool { fitter.sample(from: node, as: type) === node }

  /// Compact JSON, for a sample or for an object that holds some.
  func text(of node: Node) -> String { renderer.text(of: node) ?? node.jsonText }
}
