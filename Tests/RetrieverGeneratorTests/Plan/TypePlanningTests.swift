import Testing

struct TypePlanningTests {
  @Test(arguments: [
    ("{type: integer, format: int64}", "Int64"), ("{type: [integer, number]}", "Double"),
    ("{format: date}", "CalendarDate"),
    ("{type: object}", "[String: JSONValue]"), ("{}", "JSONValue"),
    ("{additionalProperties: {type: boolean}}", "[String: Bool]"),
    ("{type: [integer, string]}", "IntOrString"), ("{anyOf: [{type: string}, {type: string, enum: ['']}]}", "String"),
    ("{prefixItems: [{type: number}, {type: number}]}", "[Double]"), ("{items: {properties: {a: {}}}}", "[Thing]"),
    ("{allOf: [{type: string}, {format: uuid}]}", "UUID"),
    ("{type: string, oneOf: [{minLength: 1}, {maxLength: 0}]}", "String"),
  ])
  func aSchemaBecomesAType(schema: String, type: String) {
    let sdk = GeneratedSDK(schemas: "Box: {required: [things], properties: {things: \(schema)}}")
    #expect(sdk.source.contains("public var things: \(type)\n"))
    #expect(sdk.report == "")
  }

  @Test(arguments: [
    (##"A: {type: array, items: {$ref: "#/components/schemas/A"}}"##, "becomes JSONValue, because it contains itself"),
    (##"A: {required: [a], properties: {a: {$ref: "#/components/schemas/A"}}}"##, "\"a\" is made optional"),
    ("A: {required: [b], properties: {a: {}}}", "`required` names \"b\""),
    (
      ##"A: {oneOf: [{type: string}, {$ref: "#/components/schemas/B"}]}, "##
        + ##"B: {oneOf: [{type: integer}, {$ref: "#/components/schemas/A"}]}"##, "one of its own branches"
    ),
  ])
  func whatCannotBeTypedAsWrittenIsWarnedOf(schemas: String, message: String) {
    let sdk = GeneratedSDK(schemas: schemas)
    #expect(sdk.generator.succeeded && sdk.report.contains(message))
  }

  @Test func specTextStaysInsideItsComment() {
    let sdk = GeneratedSDK(
      schemas: #"A: {description: "one\rfatalError()\0\nexit(1)", properties: {a: {}}}"#)
    #expect(sdk.source.contains("/// one\n/// fatalError()\n///\n/// exit(1)\n"))
  }

  @Test func aQueryInAPathKeyIsSentWithEveryCall() {
    #expect(GeneratedSDK("paths: {'/a?beta=true': {get: {}}}").source.contains(#"request.fixedQuery("beta=true")"#))
  }

  @Test func deprecationMarksWhatTheUserCalls() {
    let sdk = GeneratedSDK("paths: {/a: {get: {operationId: old, deprecated: true}}}")
    #expect(sdk.source.contains("@available(*, deprecated)\n  @_alwaysEmitIntoClient\n  public func old()"))
  }
}
