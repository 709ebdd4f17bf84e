/// Reads the parts of a document. Its extensions each read one kind of part.
final class SpecReader {
  private static let rootKeys: Set<String> = [
    "openapi", "swagger", "$self", "$schema", "jsonSchemaDialect", "info", "servers", "paths", "webhooks", "components",
    "security", "tags", "externalDocs", "host", "basePath", "schemes", "consumes", "produces", "definitions", "$defs",
    "parameters", "responses", "securityDefinitions",
  ]

  let fields: FieldReader
  let version: SpecVersion
  let schemas: SchemaReader
  let root: Node
  var declaredSchemes: Set<String> = []
  var usableSchemes: Set<String> = []
  var defaultSecurity: [[String]] = []
  /// Callbacks waiting to be read, and those ever queued, since they may refer to one another in a cycle.
  var callbacks: [Node.Member] = []
  var queuedCallbacks: Set<SourceLocation> = []
  /// Shared parameters are read once. Each entry holds its node, so that no other can take that identity.
  var knownParameters: [ObjectIdentifier: (node: Node, parameter: Parameter?)] = [:]

  init(_ fields: FieldReader, version: SpecVersion) {
    self.fields = fields
    self.version = version
    schemas = SchemaReader(fields, version: version)
    root = fields.references.root
  }

  func read() -> APIDescription {
    fields.checkKeys(of: root, known: Self.rootKeys)
    var api: APIDescription = APIDescription(location: root.location)
    let info: Node? = fields.object(root["info"])
    api.title = fields.text(info?["title"]) ?? ""
    api.description = fields.text(info?["description"])
    api.servers = servers(of: root)

    let components: Node? = fields.object(root["components"])
    for container in [components?["schemas"], root["definitions"], root["$defs"]] { schemas.declare(container) }
    api.securitySchemes = securitySchemes(in: components?["securitySchemes"] ?? root["securityDefinitions"])
    defaultSecurity = security(of: root) ?? []

    for member in fields.members(root["paths"]) + fields.members(root["x-ms-paths"]) where !member.isExtension {
      api.operations += operations(in: member, isIncoming: false)
    }
    callbacks = fields.members(root["webhooks"] ?? root["x-webhooks"]) + callbacks
    var index: Int = 0
    while index < callbacks.count {
      api.incomingOperations += operations(in: callbacks[index], isIncoming: true)
      index += 1
    }
    api.namedSchemas = schemas.finish()
    for index in api.operations.indices {
      checkBodyOnGet(&api.operations[index])
      for content in api.operations[index].body?.contents.indices ?? 0..<0 {
        api.operations[index].body?.contents[content].markFileParts(untypedAreFiles: version == .openAPI31OrLater)
      }
    }
    return api
  }

  func warn(_ message: String, topic: String, at location: SourceLocation) {
    fields.diagnostics.warn(message, topic: topic, at: location)
  }
}
