import Testing

@testable import RetrieverGenerator

struct SpecLoaderTests {
  @Test(arguments: ["swagger: 2.0", "swagger: 2", "openapi: 3.0", "openapi: 3.1.1", "openapi: '3.2.0'"])
  func aVersionMayBeANumber(version: String) {
    let spec: LoadedSpec = LoadedSpec("info: {title: 2024}", version: version)
    #expect(spec.isClean)
    #expect(spec.api?.title == "2024")
  }

  @Test(arguments: [
    ("openapi: 4.0.0", "the version \"4.0.0\" is not supported"), ("openapi: ''", "is not supported"),
    ("name: app", "it has no \"openapi\" or \"swagger\" version"), ("- a", "it holds a list"),
    ("asyncapi: 3.0.0", "it is AsyncAPI"), ("info: {_postman_id: a}", "it is a Postman collection"),
  ])
  func otherDocumentsAreRefused(text: String, message: String) {
    let spec: LoadedSpec = LoadedSpec("", version: text)
    #expect(spec.api == nil)
    #expect(spec.fails(message))
  }

  @Test func aNewerMinorVersionOnlyWarns() {
    #expect(LoadedSpec("", version: "openapi: 3.9.0").onlyWarns("reads it as 3.2"))
  }

  @Test(.enabled(if: SharedData.exists)) func realSpecsLoadWithAllTheirOperations() throws {
    let index: String = String(decoding: try SharedData.read(SharedData.folder + "/specs/index.tsv"), as: UTF8.self)
    let rows: [[Substring]] = index.split(separator: "\n").dropFirst().map { $0.split(separator: "\t") }
    #expect(!rows.isEmpty)
    for row in rows {
      #expect(load("\(SharedData.folder)/specs/\(row[0])")?.operations.count == Int(row[6]), "\(row[0])")
    }
  }

  @Test(.enabled(if: SharedData.exists)) func theOpenAPIExamplesLoad() throws {
    let paths: [String] = try SharedData.files(under: "conformance/openapi-examples")
    #expect(!paths.isEmpty)
    for path in paths where !path.contains("-separate/") || path.contains("/swagger.") {
      #expect(load(path) != nil, "\(path)")
    }
  }

  private func load(_ path: String) -> APIDescription? {
    let diagnostics: Diagnostics = Diagnostics()
    let api: APIDescription? = SpecLoader.load(path: path, readFile: SharedData.read, diagnostics: diagnostics)
    return diagnostics.hasErrors ? nil : api
  }
}
