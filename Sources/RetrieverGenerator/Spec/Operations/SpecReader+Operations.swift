extension SpecReader {
  private static let methods: Set<String> = [
    "get", "put", "post", "delete", "options", "head", "patch", "trace", "query", "connect",
  ]
  private static let pathItemKeys: Set<String> = methods.union([
    "summary", "description", "servers", "parameters", "additionalOperations",
  ])
  private static let operationKeys: Set<String> = [
    "tags", "summary", "description", "externalDocs", "operationId", "parameters", "requestBody", "responses",
    "callbacks", "deprecated", "security", "servers", "consumes", "produces", "schemes",
  ]

  func operations(in path: Node.Member, isIncoming: Bool) -> [APIOperation] {
    guard let item = fields.object(path.value) else { return [] }
    var entries: [Node.Member] = []
    for member in item.members ?? [] {
      if Self.methods.contains(member.key.lowercased()) {
        entries.append(member)
      } else if member.key == "additionalOperations" {
        entries += fields.members(member.value).filter(hasValidMethod)
      } else if !Self.pathItemKeys.contains(member.key) {
        fields.ignoreUnknown(member, known: Self.pathItemKeys)
      }
    }
    let template: PathTemplate? =
      isIncoming ? nil : PathTemplate(path.key, at: path.keyLocation, diagnostics: fields.diagnostics)
    let shared: [DeclaredParameter] = declaredParameters(of: item)
    let sharedServers: [Server] = servers(of: item)
    return entries.compactMap { entry in
      guard let node = fields.object(entry.value) else { return nil }
      var operation: APIOperation = APIOperation(
        method: entry.key.uppercased(), pathKey: path.key, path: path.key, location: entry.keyLocation)
      describe(&operation, from: node, in: item)
      readMessages(of: &operation, from: node, inheriting: shared)
      template?.apply(to: &operation)
      if operation.servers.isEmpty { operation.servers = sharedServers }
      queueCallbacks(of: node)
      return operation
    }
  }

  private func describe(_ operation: inout APIOperation, from node: Node, in item: Node) {
    fields.checkKeys(of: node, known: Self.operationKeys)
    operation.id = fields.text(node["operationId"])
    operation.summary = fields.text(node["summary"] ?? item["summary"])
    operation.description = fields.text(node["description"] ?? item["description"])
    operation.tags = fields.texts(node["tags"])
    operation.isDeprecated = fields.flag(node["deprecated"]) ?? false
    operation.security = security(of: node) ?? defaultSecurity
    operation.pagination = node["x-pagination"]
    operation.servers = servers(of: node)
    // Swagger documents often repeat their own `schemes` on every operation.
    if node["servers"] == nil && !operation.servers.isEmpty
      && operation.servers.map(\.url) == servers(of: root).map(\.url)
    {
      operation.servers = []
    }
  }

  private func readMessages(of operation: inout APIOperation, from node: Node, inheriting shared: [DeclaredParameter]) {
    let declared: [DeclaredParameter] = DeclaredParameter.merging(declaredParameters(of: node), into: shared)
    operation.parameters = declared.filter { !$0.isPartOfBody }.compactMap(parameter)
    operation.body = requestBody(of: node, parameters: declared.filter(\.isPartOfBody))
    operation.responses = responses(of: node)
  }

  private func queueCallbacks(of operation: Node) {
    for callback in fields.members(operation["callbacks"]) {
      callbacks += fields.members(callback.value).filter {
        !$0.isExtension && queuedCallbacks.insert($0.keyLocation).inserted
      }
    }
  }

  private func hasValidMethod(_ member: Node.Member) -> Bool {
    let isToken: Bool = member.key.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || "-_.".contains($0)) }
    if isToken && !member.key.isEmpty { return true }
    let message: String = "\(member.key.jsonQuoted) is not an HTTP method, so this operation is ignored"
    warn(message, topic: "invalid methods", at: member.keyLocation)
    return false
  }
}
