import Testing

@testable import RetrieverGenerator

struct SchemaLimitsTests {
  private func sdk(_ schemas: String, edition: Int = 1) -> GeneratedSDK {
    GeneratedSDK(schemas: GeneratedSDK.expanding(schemas), configuration: #"{"edition": \#(edition)}"#)
  }

  @Test(arguments: [
    ("A: {type: integer,\n maximum: 1e19}", "outside Int64", 2),
    ("A: {prefixItems: [{type: string, format: date-time}, {type: string}]}", "another position's schema", 2),
    ("A: {items: [{type: string}, {type: 'null'}]}", "any one of them", 2),
    ("A: {additionalProperties:\n {type: object}}", "any JSON", 3),
    (
      "A: {$dynamicAnchor: n, properties: {next:\n {$dynamicRef: '#n'}}}, "
        + "B: {$dynamicAnchor: n, allOf: ['@A'], properties: {b: {}}}", "one fixed schema", 3
    ),
  ])
  func onlyTheFirstEditionWarnsWhereDataCanBeLost(schemas: String, phrase: String, line: Int) {
    let warnings = sdk(schemas).generator.diagnostics
    #expect(warnings.map { $0.message.contains(phrase) && $0.message.contains(#""edition": 2"#) } == [true])
    #expect(warnings.map(\.location.line) == [line])
    #expect(sdk(schemas, edition: 2).report == "")
  }

  @Test(arguments: [
    "A: {type: integer, maximum: 9223372036854775807}", "A: {prefixItems: [{type: string}, {type: integer}]}",
    "A: {type: array, items: [{properties: {a: {}}}, {properties: {b: {}}}]}",
    "A: {type: object}", "A: {$dynamicAnchor: n, properties: {next: {$dynamicRef: '#n'}}}",
  ])
  func theFirstEditionIsSilentWhereNothingIsLost(schemas: String) {
    #expect(sdk(schemas).report == "")
  }

  @Test func aRecursiveReferenceLeadsToTheOutermostAnchor() {
    let schemas = """
      Frame: {$recursiveAnchor: true, properties: {inner: {items: {$recursiveRef: '#'}}}},
      GiltFrame: {$recursiveAnchor: true, allOf: ['@Frame'], properties: {carats: {type: integer}}}
      """
    let source = sdk(schemas, edition: 2).source

    #expect(source.contains("var inner: [Frame]?"))
    #expect(source.contains("var inner: [GiltFrame]?"))
  }

  @Test(arguments: [
    "$recursiveAnchor: true, properties: {kids: {items: {$recursiveRef: '#'}}}",
    "properties: {kids: {items: {$recursiveRef: '#'}}}", "$id: 'urn:tree', properties: {kids: {items: {$ref: '#'}}}",
  ])
  func aHashMeansTheSchemaAroundItOnlyInEditionTwo(keywords: String) {
    let second = sdk("Tree: {\(keywords)}", edition: 2)
    #expect(second.source.contains("var kids: [Tree]?"))
    #expect(second.models == ["Tree"])
    #expect(second.report == "")

    #expect(sdk("Tree: {\(keywords)}").source.contains("var kids: [JSONValue]?"))
  }

  @Test func unionsThatMultiplyWithoutEndStopAtTheLimit() {
    let generator = sdk(
      """
      Plain: {properties: {p: {type: string}}},
      A: {properties: {a: {type: string}}, oneOf: ['@B', '@C']},
      B: {properties: {b: {type: string}}, oneOf: ['@A', '@C']},
      C: {properties: {c: {type: string}}, oneOf: ['@A', '@B']}
      """
    ).generator

    let errors = generator.diagnostics.filter { $0.severity == .error }
    #expect(errors.map { $0.message.contains("the limit of \(Limits.derivedTypes)") } == [true])
    #expect(errors.allSatisfy { (3...5).contains($0.location.line) })
  }

  @Test func dynamicAnchorsThatMultiplyStopAtTheLimit() {
    // Each level sets its anchor in two ways, and the last schema uses them all.
    let depth = 14
    let levels = (0..<depth).flatMap { level in
      ["L", "R"].map { side in
        let below = level == depth - 1 ? "end: '@End'" : "l: '@L\(level + 1)', r: '@R\(level + 1)'"
        return "\(side)\(level): {$dynamicAnchor: a\(level), properties: {\(below)}}"
      }
    }
    let uses = (0..<depth).map { "p\($0): {$dynamicRef: '#a\($0)'}" }.joined(separator: ", ")
    let generated = sdk((levels + ["End: {properties: {\(uses)}}"]).joined(separator: ", "), edition: 2)

    #expect(!generated.generator.succeeded)
    #expect(generated.report.contains("the dynamic anchors from here on need more schemas than the limit"))
  }
}
