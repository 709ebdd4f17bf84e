import Testing

@testable import RetrieverGenerator

struct SecondEditionTests {
  private func sdk(_ spec: String) -> GeneratedSDK {
    GeneratedSDK(GeneratedSDK.expanding(spec), configuration: "edition: 2")
  }

  private func sdk(schemas: String) -> GeneratedSDK { sdk("components: {schemas: {\(schemas)}}") }

  @Test(arguments: [
    ("read_flow_flows__id__get", "readFlow"), ("read_other_get", "readOtherGet"), ("findPetUsingGET_1", "findPet"),
    ("signUsingGETKey", "signUsingGETKey"), ("CatsController_findAll", "catsFindAll"),
    ("UsersController_createUser", "createUser"), ("LibraryService_ListBooks", "listBooks"),
    ("BookService_Get", "bookGet"), ("Service_start", "serviceStart"),
  ])
  func aFrameworksNoiseLeavesAMethodsName(id: String, name: String) {
    #expect(sdk("paths: {'/flows/{id}': {get: {operationId: \(id)}}}").functions == [name])
  }

  @Test func operationsWithOneNameAreToldApartByTheirPaths() {
    let sdk = sdk(
      """
      paths:
        /v1/pools: {get: {operationId: read_queue_v1_pools_get}}
        /queues: {get: {operationId: read_queue_queues_get}}
        /api/dogs: {get: {}}
      """)
    #expect(sdk.functions == ["readQueueInPools", "readQueueInQueues", "getDogs"])
  }

  @Test(arguments: [
    ("Ipv4Range", "IPv4Range"), ("saml_identity_provider", "SAMLIdentityProvider"), ("Image", "ShopImage"),
    ("job", "ShopJob"), ("Error", "ShopError"), ("Category", "ShopCategory"), ("ShopClient", "ShopClientModel"),
    ("io.k8s.api.core.v1.Pod", "CoreV1Pod"), ("com.example.shop.Order", "Order"), ("issuing.card", "IssuingCard"),
    ("Body_log_in_session_post", "LogInBody"), ("Widget", "ShopWidget"), ("Schema", "ShopSchema"),
    ("LiveQuery", "ShopLiveQuery"), ("Model", "Model"), ("mcp_tool", "MCPTool"),
  ])
  func aSchemaIsNamedAsOneWouldByHand(schema: String, name: String) {
    let sdk = sdk(
      """
      paths: {/session: {post: {operationId: log_in_session_post}}}
      components: {schemas: {\(schema): {properties: {a: {}}}}}
      """)
    #expect(sdk.models == [name])
  }

  @Test func schemasOfOneNameAreNamedForTheirFiles() throws {
    let files = [
      "spec.yaml": """
      openapi: 3.1.0
      components:
        schemas:
          Run:
            properties:
              task: {$ref: 'tasks.yaml#/components/schemas/Task'}
              origin: {$ref: 'lineage.yaml#/components/schemas/Task'}
      """,
      "tasks.yaml": "components: {schemas: {Task: {properties: {a: {}}}}}",
      "lineage.yaml": "components: {schemas: {Task: {properties: {b: {}}}}}",
      "retriever.json": #"{"edition": 2}"#,
    ]
    let generator = Generator(spec: "spec.yaml", module: "ShopAPI", configuration: "retriever.json") { path in
      Array(files[path, default: ""].utf8)
    }

    let types = try #require(generator.plan?.model.types)
    #expect(Set(types.models.map { types[$0].name }) == ["Run", "TaskInTasks", "LineageTask"])
  }

  @Test func aKeyWithAnAtSignLeavesItsPlainTwinAlone() throws {
    let schemas = #"Dog: {properties: {"@id": {}, id: {}, "@type": {}, type: {}, "@context": {}}}"#
    let sdk = GeneratedSDK(schemas: schemas, configuration: "edition: 2")
    #expect(try sdk.structure("Dog").properties.map(\.name) == ["atID", "id", "atType", "type", "context"])
    #expect(sdk.report == "")
  }

  @Test func valuesThatDifferOnlyInSymbolsNeedNoContest() throws {
    let sdk = sdk(schemas: #"Order: {enum: [name, -name, A, A-, "=", "!=", "don't", "https://example.com/ns#sha256"]}"#)
    guard case .enumeration(let order) = try sdk.declaration("Order").kind else { throw CancellationError() }
    #expect(order.cases.map(\.name) == ["name", "minusName", "a", "aMinus", "equal", "notEqual", "dont", "sha256"])
    #expect(sdk.report == "")
  }

  @Test(arguments: [
    ("entries", "Entry"), ("billingAddresses", "BillingAddress"), ("statuses", "Status"), ("status", "StatusItem"),
    ("errors", "Error"), ("types", "Kind"), ("urls", "URLValue"), ("data", "DataItem"), ("skus", "SKU"),
    ("calories", "Calorie"), ("criteria", "Criterion"), ("canvas", "CanvasItem"),
  ])
  func anElementIsNamedInTheSingular(key: String, name: String) throws {
    let dog = try sdk(schemas: "Dog: {properties: {\(key): {items: {enum: [a, b]}}}}").structure("Dog")
    #expect(dog.properties.map(\.reference.innermostName) == [name])
  }

  @Test(arguments: [
    (
      "{oneOf: ['@Dog', '@Cat'], discriminator: {propertyName: t, mapping: {barks: Dog, purrs: Cat}}}",
      ["barks", "purrs"]
    ),
    ("{oneOf: ['@Dog', '@Cat'], discriminator: {propertyName: t, mapping: {'1': Dog, '2': Cat}}}", ["dog", "cat"]),
    ("{oneOf: [{properties: {type: {const: x}}}, {properties: {type: {const: y}}}]}", ["x", "y"]),
    ("{oneOf: [{properties: {a: {}, x: {}}}, {properties: {a: {}, y: {}}}]}", ["x", "y"]),
    ("{oneOf: [{properties: {a: {properties: {x: {}}}}}, {properties: {a: {properties: {y: {}}}}}]}", ["aX", "aY"]),
    ("{oneOf: [{items: '@Dog'}, {items: '@Cat'}, {properties: {a: {}}}]}", ["dogArray", "catArray", "object"]),
  ])
  func aUnionsCaseIsNamedForWhatSetsItApart(union: String, names: [String]) throws {
    let sdk = sdk(schemas: "Pet: \(union), Dog: {properties: {t: {}, d: {}}}, Cat: {properties: {t: {}, c: {}}}")
    #expect(try sdk.union("Pet").branches.map(\.name) == names)
    #expect(!sdk.report.contains("is also wanted"))
  }

  @Test func aBranchThatIsWrittenTwiceIsOneCase() throws {
    let late = "{title: LATE, properties: {days: {type: integer}}}"
    let sdk = sdk(schemas: "Problem: {anyOf: [\(late), {title: LOST, properties: {place: {}}}, \(late)]}")
    #expect(try sdk.union("Problem").branches.map(\.name) == ["late", "lost"])
    #expect(sdk.report == "")
  }

  @Test func branchesThatDifferAnywhereStayApart() throws {
    let branches = ["integer", "string"].map { "{title: LATE, properties: {days: {type: \($0)}}}" }
    #expect(try sdk(schemas: "Problem: {anyOf: [\(branches[0]), \(branches[1])]}").union("Problem").branches.count == 2)
  }

  @Test func aCaseLeavesTheNameOfAnElementFree() throws {
    let sdk = sdk(
      schemas: "Bill: {oneOf: [{title: line, items: {properties: {a: {}}}}, {title: lineItem, properties: {b: {}}}]}")
    #expect(try sdk.union("Bill").branches.map { $0.reference?.innermostName } == ["LineItem", "LineItemPayload"])
  }

  @Test func aUnionOfScalarsHasOneNameInAnyOrder() {
    let sdk = sdk(schemas: "Dog: {properties: {a: {type: [string, integer]}, b: {type: [integer, string]}}}")
    #expect(sdk.models == ["Dog", "IntOrString"])
  }

  @Test(arguments: [["Cat", "Dog"], ["Dog", "Cat"]]) func identicalInlineTypesAreOneWithAnAliasAtEachPlace(
    order: [String]
  )
    throws
  {
    let collar = "{properties: {size: {enum: [s, m]}}}"
    let sdk = sdk(
      """
      paths: {/a: {post: {operationId: add, requestBody: {content: {application/json: {schema: \(collar)}}}}}}
      components: {schemas: {\(order.map { "\($0): {properties: {collar: \(collar)}}" }.joined(separator: ", "))}}
      """)

    let home = try sdk.declaration("Cat.Collar").id
    for place in ["Dog.Collar", "Requests.Add.Body"] {
      guard case .alias(let target) = try sdk.declaration(place).kind else { throw CancellationError() }
      #expect(target.type == .declared(home))
    }
    #expect(try sdk.structure("Dog").properties[0].reference.innermostName == "Collar")
    #expect(sdk.calls[0].arguments[0].referenceInClient.innermostName == "Requests.Add.Body")
  }

  @Test(arguments: [
    "{properties: {b: {type: string}}}", "{properties: {a: {type: integer}}}",
    "{properties: {a: {type: string}}, required: [a]}", "{properties: {a: {type: string, const: x}}}",
    "{properties: {a: {type: string, readOnly: true}}}", "{properties: {a: {type: string, description: Other}}}",
  ])
  func inlineTypesThatDifferStayApart(other: String) throws {
    let dog = try sdk(schemas: "Dog: {properties: {x: {properties: {a: {type: string}}}, y: \(other)}}").structure(
      "Dog")
    #expect(dog.properties[0].type != dog.properties[1].type)
  }

  @Test func aPropertyWithOneValueCostsNoType() throws {
    let sdk = sdk(schemas: "Dog: {required: [a, b], properties: {a: {const: dog}, b: {enum: [2]}, c: {const: x}}}")
    #expect(try sdk.declaration("Dog").nested == [])
    #expect(sdk.source.contains(#"init(a: String = "dog", b: Int = 2, c: String? = nil)"#))
  }
}
