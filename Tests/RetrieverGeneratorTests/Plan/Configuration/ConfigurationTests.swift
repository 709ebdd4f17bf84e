import Testing

struct ConfigurationTests {
  private let spec = """
    paths:
      /dogs:
        get:
          operationId: getDogs
          tags: [dogs]
          responses: {"200": {content: {application/json: {schema: {$ref: "#/components/schemas/Dog"}}}}}
      /admin/cats:
        get:
          operationId: getCats
          responses: {"200": {content: {application/json: {schema: {$ref: "#/components/schemas/Cat"}}}}}
    components:
      schemas:
        Dog: {properties: {collar: {$ref: "#/components/schemas/Collar"}, nap: {type: string, format: duration}}}
        Collar: {properties: {size: {type: integer}}}
        Cat: {properties: {lives: {type: integer}}}
    """

  @Test(arguments: [
    #"{"include": {"tags": ["dogs"]}}"#, #"{"exclude": {"paths": ["/admin/*"]}}"#,
    #"{"include": {"operations": ["get*s"]}, "exclude": {"operations": "getCats"}}"#,
  ])
  func aFilterPrunesTheModelsThatNothingReaches(configuration: String) {
    let sdk = GeneratedSDK(spec, configuration: configuration)

    #expect(sdk.functions == ["getDogs"])
    #expect(sdk.models == ["Collar", "Dog"])
    #expect(sdk.report == "")
  }

  @Test(arguments: [("Cafe\u{301}", "Caf\u{E9}"), ("\u{1100}\u{1161}", "\u{1100}\u{1161}")])
  func aNameIsComposedOnlyIfItMustBe(saved: String, generated: String) {
    let sdk = GeneratedSDK(spec, configuration: #"{"renames": {"schemas": {"Cat": "\#(saved)"}}}"#)

    #expect(sdk.report == "")
    #expect(sdk.models.contains { $0.utf8.elementsEqual(generated.utf8) })
  }

  @Test func renamesAndOwnTypesApply() {
    let sdk = GeneratedSDK(
      spec,
      configuration: """
        {"name": "Pets", "accessLevel": "package", "imports": ["Units"],
         "renames": {"schemas": {"Dog": "Hound"}, "operations": {"getCats": "cats"}},
         "types": {"schemas": {"Collar": "Units.Band"}, "formats": {"duration": "Nap"}}}
        """)

    #expect(sdk.models == ["Cat", "Hound"])
    #expect(sdk.functions == ["getDogs", "cats"])
    for text in ["package var collar: Units.Band?", "var nap: Nap?", "struct PetsClient", "import Units"] {
      #expect(sdk.source.contains(text))
    }
  }

  @Test(arguments: [
    (
      #"{"acessLevel": "public"}"#,
      #"retriever.json:1:2: warning: the unknown key "acessLevel" is ignored; did you mean "accessLevel"?"#
    ),
    (#"{"include": {"tags": ["dgos"]}}"#, #""dgos" matches nothing in the spec; did you mean "dogs"?"#),
    (#"{"renames": {"properties": {"Dog.colar": "a"}}}"#, #"did you mean "Dog.collar"?"#),
    (#"{"pagination": [{"style": "page", "parameter": "p"}]}"#, "warning: this pagination rule fits no operation"),
    (#"{"pagination": [{"style": "cursor", "parameter": "p"}]}"#, #"error: cursor pagination needs "next""#),
    (#"{"name": "a b"}"#, "retriever.json:1:10: error: expected a Swift name"),
    (#"{"types": {"formats": {"x": "Int); exit(1"}}}"#, "error: expected a type's name"),
    ("[]", "error: expected an object"),
  ])
  func aFaultIsReportedWhereItStands(configuration: String, message: String) {
    #expect(GeneratedSDK(spec, configuration: configuration).report.contains(message))
  }
}
