@testable import RetrieverGenerator

/// The outcome of generating from a YAML spec in memory.
struct GeneratedSDK {
  let generator: Generator
  let files: [GeneratedFile]

  /// `spec` is the text after the version line.
  init(_ spec: String, configuration: String? = nil, module: String = "ShopAPI") {
    generator = Generator(spec: "spec.yaml", module: module, configuration: configuration.map { _ in "retriever.json" })
    { path in
      Array((path == "spec.yaml" ? "openapi: 3.1.0\n" + spec : configuration ?? "").utf8)
    }
    files = generator.sdkFiles()
  }

  /// `schemas` is the inside of a flow mapping.
  init(schemas: String, configuration: String? = nil, module: String = "ShopAPI") {
    self.init("components: {schemas: {\(schemas)}}", configuration: configuration, module: module)
  }

  var source: String { files.map(\.text).joined() }
  var report: String { generator.diagnostics.map(\.description).joined(separator: "\n") }
  var models: [String] { generator.plan?.models.map(\.name) ?? [] }
  var functions: [String] { generator.plan?.operations.map { $0.calls[0].function } ?? [] }
}
