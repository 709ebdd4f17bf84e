import Testing

@testable import RetrieverGenerator

/// A spec with a GET for each text, which is the inside of a flow mapping. The first is on line 3.
private func spec(_ operations: String..., schemas: String = "") -> String {
  let paths = operations.enumerated().map { "  /p\($0): {get: {responses: {'204': {description: ok}}, \($1)}}\n" }
  return GeneratedSDK.expanding("paths:\n" + paths.joined() + "components: {schemas: {\(schemas)}}")
}

extension GeneratedSDK {
  fileprivate var methods: [String] {
    (generator.plan?.model.operations ?? []).flatMap { operation in
      operation.calls.map { call in
        let labels = call.arguments.map { $0.label + ":" }.joined()
        return "\(operation.memberPath(of: call))(\(labels))"
      }
    }
  }
}

struct GroupNameTests {
  @Test(arguments: [(1, ["dogs.a()", "dogsCapitalized.b()"]), (2, ["dogsLowercase.a()", "dogsCapitalized.b()"])])
  func tagsContestANameAsTheEditionSays(edition: Int, methods: [String]) {
    let sdk = GeneratedSDK(
      spec("operationId: a, tags: [dogs]", "operationId: b, tags: [Dogs]"),
      configuration: "edition: \(edition)\ngrouping: tags")

    #expect(sdk.methods == methods)
    #expect(sdk.report.contains(#"give "tags.Dogs" a name under renames.members"#))
  }

  @Test(arguments: [(1, ["dogsGroup.a()", "dogs()"]), (2, ["dogsGroup.a()", "dogsOperation()"])])
  func aTagContestsTheNameOfAnUntaggedMethod(edition: Int, methods: [String]) {
    let sdk = GeneratedSDK(
      spec("operationId: a, tags: [dogs]", "operationId: dogs"), configuration: "edition: \(edition)\ngrouping: tags")

    #expect(sdk.methods == methods)
    #expect(sdk.report.contains("the name `dogs` is also wanted"))
  }

  @Test(arguments: [1, 2]) func aRenameSettlesTheContest(edition: Int) {
    let sdk = GeneratedSDK(
      spec("operationId: a, tags: [dogs]", "operationId: dogs"),
      configuration: "edition: \(edition)\ngrouping: tags\nrenames: {members: {tags.dogs: kennel}}")

    #expect(sdk.methods == ["kennel.a()", "dogs()"])
    #expect(sdk.report == "")
  }

  @Test func aFilterRenamesNoGroup() {
    let sdk = GeneratedSDK(
      spec("operationId: a, tags: [dogs]", "operationId: b, tags: [Dogs]"),
      configuration: "grouping: tags\ninclude: {operations: b}")

    #expect(sdk.methods == ["dogsCapitalized.b()"])
  }
}

struct ClientParameterPlanningTests {
  private func sdk(_ first: String, _ second: String, entry: String = "v") -> GeneratedSDK {
    GeneratedSDK(
      spec("operationId: a, parameters: [{name: v, \(first)}]", "operationId: b, parameters: [{name: v, \(second)}]"),
      configuration: "clientParameters: [\(entry)]")
  }

  @Test func itIsOptionalUnlessAnOperationRequiresIt() {
    let optional = "in: query, schema: {type: integer}"

    #expect(sdk(optional, optional).source.contains("public init(v: Int? = nil)"))
    #expect(sdk(optional, optional).source.contains("parameters: Parameters = Parameters(),"))
    #expect(sdk(optional, optional + ", required: true").source.contains("public init(v: Int)"))
  }

  @Test func aPathOrCookieParameterOfThatNameStays() {
    #expect(
      sdk("in: header, schema: {type: string}", "in: cookie, schema: {type: string}").methods == ["a()", "b(v:)"])
  }

  @Test func scalarsThatDisagreeMakeItText() {
    let sdk = sdk("in: query, schema: {type: integer}", "in: query, schema: {enum: [x, z]}")

    #expect(sdk.source.contains("public init(v: String? = nil)"))
    #expect(sdk.report.hasPrefix("spec.yaml:4:"))
    #expect(sdk.report.hasSuffix("has another type here than at spec.yaml:3, so it is a String"))
  }

  @Test func aListThatDisagreesIsAnError() {
    let sdk = sdk("in: query, schema: {type: integer}", "in: query, schema: {items: {type: integer}}")

    #expect(!sdk.generator.succeeded)
    #expect(sdk.report.contains("make them agree"))
  }

  @Test(arguments: ["v", "w"]) func anEntryThatIsNoHeaderOrQueryParameterIsWarnedOf(entry: String) {
    let sdk = sdk("in: cookie, schema: {type: string}", "in: cookie, schema: {type: string}", entry: entry)

    #expect(sdk.report.hasPrefix("retriever.json:1:20: warning: \"\(entry)\" is no header or query parameter"))
    #expect(!sdk.source.contains("Parameters"))
  }
}

struct PropertyTypingTests {
  private let schemas = GeneratedSDK.expanding(
    """
    Dog: {properties: {cost: {type: number}, name: {type: string}, vet: {properties: {fee: {type: number}}}}},
      Puppy: {allOf: ['@Dog', {properties: {age: {type: integer}}}]}
    """)

  private func sdk(_ entries: String) -> GeneratedSDK {
    GeneratedSDK(schemas: schemas, configuration: "types: {properties: {\(entries)}}")
  }

  @Test func aSubtypeInheritsThePickUnlessItHasItsOwn() throws {
    let sdk = sdk("Dog.cost: Decimal, Dog.name: Name, Puppy.name: Nickname, Dog.vet.fee: Decimal")

    #expect(try sdk.structure("Puppy").property(forKey: "cost")?.type == .optional(.scalar(.decimal)))
    #expect(try sdk.structure("Puppy").property(forKey: "name")?.type == .optional(.custom("Nickname")))
    #expect(try sdk.structure("Dog").property(forKey: "name")?.type == .optional(.custom("Name")))
    #expect(try sdk.structure("Dog.Vet").property(forKey: "fee")?.type == .optional(.scalar(.decimal)))
    #expect(sdk.report == "")
  }

  @Test(arguments: [
    ("Dog.cots: Decimal", #"warning: "Dog.cots" matches nothing in the spec"#),
    ("Dog.name: Decimal", "warning: Decimal cannot read the values"),
    ("Dog.cost: '[Decimal]'", "warning: [Decimal] cannot read the values"),
    ("Dog.cost: '[Decimal'", "error: expected a type's name"),
  ])
  func aBadPickIsReported(entry: String, message: String) {
    #expect(sdk(entry).report.hasPrefix("retriever.json:1:"))
    #expect(sdk(entry).report.contains(message))
  }
}

struct SwitchSettingTests {
  @Test(arguments: [true, false]) func callbackTwinsCanBeLeftOut(hasCallbacks: Bool) {
    let sdk = GeneratedSDK(spec("operationId: a"), configuration: "callbacks: \(hasCallbacks)")

    #expect(sdk.source.contains("func a(completion:") == hasCallbacks)
    #expect(sdk.source.contains("func a() async"))
  }

  @Test(arguments: [
    ("grouping: paths", #"1:11: error: expected "tags" or "none" here"#),
    ("callbacks: 0", "1:12: error: expected true or false here"),
    ("clientParameters: [1]", "1:20: error: expected text here"),
  ])
  func aValueOfTheWrongKindIsAnError(configuration: String, report: String) {
    #expect(GeneratedSDK(spec("operationId: a"), configuration: configuration).report == "retriever.json:" + report)
  }
}

struct LeftOutWarningTests {
  private let text = spec(
    "operationId: a, oddInA: 1, parameters: [{name: q, in: query, schema: '@Shared'}]",
    "operationId: b, oddInB: 1, parameters: [{name: q, in: query, schema: '@OnlyB'}]",
    schemas: "Shared: {type: string, minLength: x}, OnlyB: {items: '@Shared', minItems: x}, Unused: {maximum: x}")

  private func warnings(_ configuration: String) -> [String] {
    GeneratedSDK(text, configuration: configuration).generator.allDiagnostics.map(\.message)
  }

  @Test func onlyWhatIsKeptIsWarnedOf() {
    #expect(warnings("{}").count == 5)
    #expect(warnings("exclude: {operations: a}").count == 3)
    #expect(warnings("include: {operations: a}").count == 2)
    #expect(warnings("include: {operations: a}").contains { $0.contains("oddInA") })
  }

  @Test func anErrorIsShownWhereverItIs() {
    let broken = spec("operationId: a", "operationId: b, parameters: [{name: q, in: query, schema: '@Missing'}]")

    #expect(GeneratedSDK(broken, configuration: "include: {operations: a}").report.contains("error:"))
  }
}
