extension SpecReader {
  private static let responseKeys: Set<String> = [
    "summary", "description", "headers", "content", "links", "schema", "examples",
  ]

  func responses(of operation: Node) -> [Response] {
    var seen: Set<Response.Status> = []
    let types: [String] = mediaTypes("produces", of: operation)
    return fields.members(operation["responses"]).compactMap { member in
      guard !member.isExtension else { return nil }
      guard let status = Self.status(member.key), seen.insert(status).inserted else {
        let message: String =
          "the response \(member.key.jsonQuoted) is ignored; give each a different status, such as 200, 4XX or default"
        warn(message, topic: "responses without a valid status", at: member.keyLocation)
        return nil
      }
      var response: Response = Response(status: status, location: member.keyLocation)
      guard let node = fields.object(member.value) else { return response }
      fields.checkKeys(of: node, known: Self.responseKeys)
      response.description = fields.text(node["description"] ?? node["summary"])
      response.contents = node["content"].map(contents(in:)) ?? swaggerContents(of: node, types: types)
      response.headers = headers(in: node["headers"])
      return response
    }
  }

  private static func status(_ key: String) -> Response.Status? {
    if let code = Int(key) { return code >= 100 && code <= 999 ? .exact(code) : nil }
    if key.lowercased() == "default" { return .fallback }
    guard key.dropFirst().lowercased() == "xx", let digit = Int(key.prefix(1)), digit >= 1, digit <= 5 else {
      return nil
    }
    return .range(digit)
  }

  private func headers(in map: Node?) -> [Parameter] {
    var seen: Set<String> = ["content-type"]
    return fields.members(map).compactMap { member in
      guard seen.insert(member.key.lowercased()).inserted else { return nil }
      return fields.object(member.value).map { parameter($0, named: member.key, in: .header) }
    }
  }

  /// Swagger gives one schema for all the types that an operation produces, and an example for each type.
  private func swaggerContents(of response: Node, types: [String]) -> [Content] {
    let examples: [Node.Member] = fields.members(response["examples"]).filter { $0.key.has(ASCII.slash) }
    guard let node = response["schema"], !node.isNull else {
      return examples.map { Content(mediaType: $0.key, location: $0.keyLocation, examples: [$0.value]) }
    }
    let usual: String = node["type"]?.string == "file" ? "application/octet-stream" : "application/json"
    let schema: Schema = schemas.schema(at: node)
    return (types.isEmpty ? [usual] : types).map { type in
      Content(
        mediaType: type, location: node.location, schema: schema,
        examples: examples.filter { type.hasPrefix($0.key) }.map(\.value))
    }
  }
}
