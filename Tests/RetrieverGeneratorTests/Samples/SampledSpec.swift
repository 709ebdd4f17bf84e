import Testing

@testable import RetrieverGenerator

/// The samples that are planned for a spec in memory.
struct SampledSpec {
  let mocks: MockPlan
  let files: [GeneratedFile]

  init(_ text: String, settings: String? = nil) throws {
    let generator: Generator = Generator(
      spec: "spec.yaml", module: "ShopAPI", configuration: settings.map { _ in "s.json" }
    ) {
      Array(($0 == "s.json" ? settings ?? "" : "openapi: 3.1.0\ninfo: {title: Shop, version: '1'}\n" + text).utf8)
    }
    let plan: SDKPlan = try #require(generator.plan, "\(generator.diagnostics)")
    mocks = onLargeStack { MockPlan(plan) }
    files = generator.mockFiles()
  }

  /// `schemas` is the inside of a flow mapping, in which `@` starts a reference to another.
  init(schemas: String) throws {
    try self.init("components: {schemas: {\(schemas.replacing("'@", with: "'#/components/schemas/"))}}")
  }

  /// The sample of a schema, as the only property of a model.
  static func sample(of schema: String) throws -> String {
    let spec: SampledSpec = try SampledSpec(schemas: "Box: {type: object, required: [v], properties: {v: \(schema)}}")
    return String(try #require(spec["Box"]).dropFirst(#"{"v":"#.count).dropLast())
  }

  subscript(model: String) -> String? { mocks.models.first { $0.declaration.name == model }?.json }

  var blueprint: String { mocks.operations.first?.first?.blueprint ?? "" }
}
