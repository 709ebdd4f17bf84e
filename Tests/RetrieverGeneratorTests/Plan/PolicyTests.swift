import Testing

@testable import RetrieverGenerator

struct PolicyTests {
  private let nowhere = SourceLocation(path: "spec.yaml")
  private let policies = Policies(module: "ShopAPI", configuration: Configuration())

  private func flat(_ kinds: Schema.Kind..., format: String? = nil, name: String? = nil) -> FlatSchema {
    let schema = Schema(at: nowhere)
    schema.kinds = kinds
    schema.format = format
    schema.name = name
    return FlatSchema(schema)
  }

  private func setting(_ key: String, _ value: String) -> Configuration.Setting {
    Configuration.Setting(key: key, value: value, location: nowhere)
  }

  private func operation(_ id: String?, path: String) -> APIOperation {
    APIOperation(id: id, method: "GET", pathKey: path, path: path, location: nowhere)
  }

  private func parameter(_ name: String, in place: Parameter.Place) -> Parameter {
    Parameter(name: name, place: place, location: nowhere, schema: Schema(at: nowhere), style: .form, explode: true)
  }

  @Test func aFormatChoosesAScalarOnlyForItsOwnKind() {
    #expect(policies.scalars.type(of: flat(.integer, format: "int64")) == .scalar(.int64))
    #expect(policies.scalars.type(of: flat(.string, format: "int64")) == .scalar(.string))
    #expect(policies.scalars.type(of: flat(.integer, .number)) == .scalar(.double))
    #expect(policies.scalars.type(of: flat(.integer, .string)) == nil)
    #expect(policies.scalars.type(of: flat(.object)) == nil)
  }

  @Test func theUsersTypeForAFormatWins() {
    let typing = ScalarTyping(formatTypes: [setting("uuid", "Key")])
    #expect(typing.type(of: flat(.string, format: "uuid")) == .custom("Key"))
    #expect(typing.bareScalar(of: flat(.string, format: "uuid")) == nil)
  }

  @Test(arguments: [("ShopAPI", "ShopClient"), ("ShopSDK", "ShopClient"), ("Shop", "ShopClient"), ("SDK", "SDKClient")])
  func theClientIsNamedForItsModule(module: String, name: String) {
    #expect(Policies(module: module, configuration: Configuration()).client.clientName == name)
  }

  @Test func absoluteServersAreNamedByAShortDescriptionOrTheirURL() {
    let servers = [
      Server(url: "/relative", location: nowhere),
      Server(url: "https://example.com", location: nowhere, description: "The one that real customers use"),
      Server(url: "https://test.example.com", location: nowhere, description: "Test server"),
      Server(url: "https://eu.example.com/v2", location: nowhere),
    ]
    #expect(policies.servers.baseURLs(among: servers).absolute.map(\.name) == ["main", "testServer", "euExampleComV2"])
  }

  @Test func aTypeAvoidsWhatIsReservedInItsOwnScope() {
    var graph = TypeGraph()
    func declare(_ text: String, in parent: TypeID? = nil) -> TypeID {
      graph.declare(.structure(DraftStructure()), at: TypePlace(parent: parent, text: text), schema: nil)
    }
    let model = declare("output")
    let request = declare("data", in: .requests)
    let ids = [model, declare("data"), declare("type", in: model), request, declare("output", in: request)]

    let names = policies.types.names(in: graph, of: APIDescription(location: nowhere))
    #expect(ids.map { names[$0] } == ["Output", "DataModel", "Kind", "DataRequest", "OutputModel"])
  }

  @Test(arguments: [("tags", "tag"), ("status", "status item"), ("entries", "entries item"), ("ids", "ids item")])
  func anElementIsNamedInTheSingular(collection: String, element: String) {
    let place = TypePlace(parent: .requests, text: collection)
    #expect(policies.inlineTypes.element(of: place, noun: "item").text == element)
  }

  @Test func onlyAUnionOfBareScalarsHasASharedName() {
    #expect(policies.inlineTypes.text(forUnionOfScalars: [flat(.integer), flat(.string)]) == "Int or String")
    #expect(policies.inlineTypes.text(forUnionOfScalars: [flat(.integer), flat(.object)]) == nil)
  }

  @Test func aPropertyTakesItsRenameAndAvoidsTheCatchAll() {
    let naming = PropertyNaming(namer: Namer(.first), renames: [setting("Dog.dob", "birthday")])
    let keys = ["dob", "additional_properties"]
    let dog = naming.names(forKeys: keys, of: flat(.object, name: "Dog"), path: "Dog", hasAdditionalProperties: true)
    let cat = naming.names(forKeys: keys, of: flat(.object, name: "Cat"), path: "Cat", hasAdditionalProperties: false)
    #expect(dog == ["birthday", "additionalPropertiesValue"])
    #expect(cat == ["dob", "additionalProperties"])
  }

  @Test func onlyAnIntegerCaseIsNamedForItsTitle() {
    let titles = ["1": "low", "none": "nothing"]
    func names(for values: [String], isInteger: Bool) -> [String] {
      policies.enumCases.names(for: values, isInteger: isInteger, of: Schema(at: nowhere), path: "") { titles[$0] }
    }
    #expect(names(for: ["1", "2"], isInteger: true) == ["low", "_2"])
    #expect(names(for: ["none"], isInteger: false) == ["noneValue"])
  }

  @Test func aUnionsCaseIsNamedForItsScalarItsSchemaItsTagOrItsKind() {
    let schemas = [flat(.string), flat(.object, name: "Dog"), flat(.object), flat(.array)].map(\.schema)
    let alternatives = schemas.map { UnionSource.Alternative(declared: $0, whole: $0) }
    let union = UnionSource(schema: Schema(at: nowhere), alternatives: alternatives, discriminator: nil)
    let flattener = SchemaFlattener()
    let unnamed = UnnamedBranchTexts(of: union, schemas: flattener)
    func names(tags: [String]) -> [String] {
      alternatives.map { policies.unionCases.text(for: $0, tags: tags, unnamed: unnamed, schemas: flattener) }
    }
    #expect(names(tags: []) == ["String", "Dog", "dictionary", "array"])
    #expect(names(tags: ["pet"]) == ["String", "Dog", "pet", "pet"])
  }

  @Test func anOperationKeepsItsIDUnlessThatIsMissingOrRepeated() {
    let operations = [
      operation("get_dog", path: "/dog"), operation(nil, path: "/cats"),
      operation("list", path: "/a"), operation("list", path: "/b"),
    ]
    let names = policies.operations.names(for: operations.map { OperationNaming.Subject(operation: $0) })
    #expect(names.map(\.function) == ["getDog", "getCats", "listGetA", "listGetB"])
    #expect(names.map(\.id) == ["get_dog", "getCats", "listGetA", "listGetB"])
  }

  @Test func aVariantSaysWhatItSendsOrReceives() {
    let sdk = GeneratedSDK(
      """
      paths:
        /a:
          get: {operationId: chat, responses: {200: {content: {application/json: {}, text/event-stream: {}}}}}
          put: {operationId: chatStream}
          post:
            operationId: edit
            requestBody:
              content:
                application/json: {schema: {properties: {a: {}}}}
                application/json-patch+json: {schema: {type: array}}
                application/x-www-form-urlencoded: {schema: {properties: {b: {}}}}
      """)
    let expected: Set = ["chat", "chatStreamVariant", "chatStream", "edit", "editWithJSONPatch", "editWithForm"]
    #expect(Set(sdk.calls.map(\.function)) == expected)
  }

  @Test func thePathAndTheBodyKeepAContestedLabel() {
    let parameters = [parameter("id", in: .query), parameter("id", in: .path), parameter("body", in: .header)]
    func labels(hasBody: Bool) -> [String] {
      var operation = operation("list", path: "/")
      operation.parameters = parameters
      return policies.arguments.labels(of: operation, bodyLabel: hasBody ? "body" : nil)
    }
    #expect(labels(hasBody: true) == ["idQuery", "id", "bodyHeader", "body"])
    #expect(labels(hasBody: false) == ["idQuery", "id", "body"])
  }

  @Test func aReplyIsNamedForItsStatus() {
    let statuses: [Response.Status] = [.exact(404), .exact(499), .range(5), .fallback]
    #expect(statuses.map(policies.replies.caseName) == ["notFound", "status499", "serverError", "other"])
  }

  @Test func aNamerSpellsTheAcronymsOfItsEdition() {
    #expect(Namer(.first).members(["use_saml", "user_id"]) == ["useSaml", "userID"])
    #expect(Namer(.second).members(["use_saml", "user_id"]) == ["useSAML", "userID"])
  }

  @Test func aContestedNameGoesToTheUsersChoiceAndThenToThePlainestText() {
    let namer = Namer(.first)
    #expect(namer.members(["a_b", "Ab", "ab"]) == ["aB", "abCapitalized", "ab"])
    #expect(namer.members(["a_b", "aB"]) == ["aUnderscoreB", "aB"])
    #expect(namer.members(["name", "title"], chosen: [1: "name"]) == ["nameLowercase", "name"])
  }
}
