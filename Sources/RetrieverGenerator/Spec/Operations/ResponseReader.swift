/// Reads an operation's responses.
struct ResponseReader {
  private static let keys: Set<String> = [
    "summary", "description", "headers", "content", "links", "schema", "examples",
  ]
  /// Any three digits, since some servers use codes beyond HTTP's own.
  private static let statusCodes: ClosedRange<Int> = 100...999
  /// The first digits of `1XX` to `5XX`.
  private static let statusClasses: ClosedRange<Int> = 1...5

  let fields: FieldReader
  let schemas: SchemaReader
  let contents: ContentReader
  let parameters: ParameterReader

  func responses(of operation: Node) -> [Response] {
    let producedTypes = contents.swaggerMediaTypes("produces", of: operation)

    var seen: Set<Response.Status> = []
    return fields.members(operation["responses"]).compactMap { member in
      guard !member.isExtension else { return nil }
      guard let status = Self.status(forKey: member.key), seen.insert(status).inserted else {
        let message =
          "the response \(member.key.jsonQuoted) is ignored; give each a different status, such as 200, 4XX or default"
        fields.warn(message, topic: "responses without a valid status", at: member.keyLocation)
        return nil
      }
      return response(member, status: status, producedTypes: producedTypes)
    }
  }

  static func status(forKey key: String) -> Response.Status? {
    if let code = Int(key) {
      return statusCodes.contains(code) ? .exact(code) : nil
    }
    if key.lowercased() == "default" {
      return .fallback
    }

    guard key.dropFirst().lowercased() == "xx", let digit = Int(key.prefix(1)) else { return nil }
    return statusClasses.contains(digit) ? .range(digit) : nil
  }

  private func response(_ member: Node.Member, status: Response.Status, producedTypes: [String]) -> Response {
    var response = Response(status: status, location: member.keyLocation)
    guard let node = fields.object(member.value) else { return response }
    fields.checkKeys(of: node, known: Self.keys)

    response.description = fields.text(node["description"] ?? node["summary"])
    if let map = node["content"] {
      response.contents = contents.contents(in: map)
    } else {
      response.contents = swaggerContents(of: node, producedTypes: producedTypes)
    }
    response.headers = headers(in: node["headers"])
    return response
  }

  private func headers(in map: Node?) -> [Parameter] {
    // OpenAPI says to ignore a Content-Type header, since the media types describe it.
    var seen: Set<String> = ["content-type"]
    return fields.members(map).compactMap { member in
      guard seen.insert(member.key.lowercased()).inserted, let node = fields.object(member.value) else { return nil }
      return parameters.parameter(node, named: member.key, in: .header)
    }
  }

  /// Swagger gives one schema for all the types that an operation produces, and an example for each type.
  private func swaggerContents(of response: Node, producedTypes: [String]) -> [Content] {
    let examplesByType = fields.members(response["examples"]).filter { $0.key.containsByte(ASCII.slash) }
    guard let node = response["schema"], !node.isNull else {
      return examplesByType.map { Content(mediaType: $0.key, location: $0.keyLocation, examples: [$0.value]) }
    }

    let defaultType = node["type"]?.string == "file" ? MediaTypeNames.octetStream : MediaTypeNames.json
    let mediaTypes = producedTypes.isEmpty ? [defaultType] : producedTypes
    let schema = schemas.schema(at: node)
    return mediaTypes.map { mediaType in
      let examples = examplesByType.filter { mediaType.hasPrefix($0.key) }.map(\.value)
      return Content(mediaType: mediaType, location: node.location, schema: schema, examples: examples)
    }
  }
}
