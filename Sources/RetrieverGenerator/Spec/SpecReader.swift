/// Reads the top of a document, and hands each part to the reader for it.
struct SpecReader {
  private static let rootKeys: Set<String> = [
    "openapi", "swagger", "$self", "$schema", "jsonSchemaDialect", "info", "servers", "paths", "webhooks", "components",
    "security", "tags", "externalDocs", "host", "basePath", "schemes", "consumes", "produces", "definitions", "$defs",
    "parameters", "responses", "securityDefinitions",
  ]

  let fields: FieldReader
  let version: SpecVersion

  func read() -> APIDescription {
    let root = fields.root
    fields.checkKeys(of: root, known: Self.rootKeys)

    var api = APIDescription(location: root.location)
    let info = fields.object(root["info"])
    api.title = fields.text(info?["title"]) ?? ""
    api.description = fields.text(info?["description"])
    api.servers = ServerReader(fields: fields).servers(of: root)

    let components = fields.object(root["components"])
    let schemas = SchemaReader(fields: fields, version: version)
    for container in [components?["schemas"], root["definitions"], root["$defs"]] {
      schemas.declare(container)
    }

    let security = SecurityReader(
      fields: fields, schemes: components?["securitySchemes"] ?? root["securityDefinitions"])
    api.securitySchemes = security.schemes

    let operations = OperationReader(fields: fields, version: version, schemas: schemas, security: security)
    let paths = PathItemReader(fields: fields, operationReader: operations)
    api.operations = paths.operations()
    api.incomingOperations = paths.incomingOperations()

    // What follows looks inside schemas, which are empty until now.
    api.namedSchemas = schemas.finish()
    api.dynamicallyScopedSchemas = schemas.dynamicallyScoped
    api.referenceTargets = fields.references.targets
    api.schemasWithItemLists = schemas.withItemLists
    for index in api.operations.indices {
      GetBodyPolicy(diagnostics: fields.diagnostics).apply(to: &api.operations[index])
      FilePartPolicy(version: version).apply(to: &api.operations[index])
    }
    return api
  }
}
