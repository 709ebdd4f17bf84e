extension SpecReader {
  static let formMediaType: String = "application/x-www-form-urlencoded"
  private static let ignoredBodyParts: String = "parts of request bodies that are ignored"
  private static let bodyKeys: Set<String> = ["description", "summary", "content", "required"]
  private static let contentKeys: Set<String> = [
    "description", "schema", "itemSchema", "example", "examples", "encoding", "prefixEncoding", "itemEncoding",
  ]

  /// `parameters` are Swagger's `body` and `formData` ones.
  func requestBody(of operation: Node, parameters: [DeclaredParameter]) -> RequestBody? {
    if let node = fields.object(operation["requestBody"]) {
      ignoreSecondBody(parameters)
      fields.checkKeys(of: node, known: Self.bodyKeys)
      let contents: [Content] = contents(in: node["content"])
      guard contents.isEmpty else { return body(contents, describedBy: node) }
      warn("this request body has no `content`, so none is sent", topic: Self.ignoredBodyParts, at: node.location)
      return nil
    }
    guard !parameters.isEmpty else { return nil }
    let types: [String] = mediaTypes("consumes", of: operation)
    guard let node = parameters.first(where: { $0.place == "body" })?.node else {
      return form(parameters, types: types)
    }
    ignoreSecondBody(parameters.filter { $0.place != "body" })
    let schema: Schema = schema(ofParameter: node, named: "body")
    let contents: [Content] = (types.isEmpty ? ["application/json"] : types).map { type in
      Content(mediaType: type, location: node.location, schema: schema, examples: fields.examples(of: node))
    }
    return body(contents, describedBy: node)
  }

  /// Needs the schemas to be filled in.
  func checkBodyOnGet(_ operation: inout APIOperation) {
    guard let body = operation.body, operation.method == "GET" || operation.method == "HEAD" else { return }
    let holdsNothing: Bool = body.contents.allSatisfy { content in
      guard let schema = content.schema, case .forbidden = schema.additionalProperties else { return false }
      return schema.kinds == [.object] && schema.properties.isEmpty && schema.patternProperties.isEmpty
        && (schema.allOf + schema.oneOf + schema.anyOf).isEmpty
    }
    // Some specs give every operation a body, which is an empty object where there is nothing to send.
    if holdsNothing && !body.isRequired {
      operation.body = nil
    } else {
      let message: String = "a \(operation.method) request should have no body, and the client refuses to send one"
      warn(message, topic: "GET and HEAD operations with a body", at: operation.location)
    }
  }

  /// Swagger's `consumes` or `produces`.
  func mediaTypes(_ key: String, of operation: Node) -> [String] {
    var seen: Set<String> = []
    return fields.texts(operation[key] ?? root[key]).filter { !$0.isEmpty && seen.insert($0).inserted }
  }

  func contents(in map: Node?) -> [Content] {
    fields.members(map).map { member in
      var content: Content = Content(mediaType: member.key, location: member.keyLocation)
      guard let node = fields.object(member.value) else { return content }
      fields.checkKeys(of: node, known: Self.contentKeys)
      if let schema = node["schema"], !schema.isNull { content.schema = schemas.schema(at: schema) }
      if let schema = node["itemSchema"], !schema.isNull { content.itemSchema = schemas.schema(at: schema) }
      content.encodings = fields.members(node["encoding"]).compactMap(encoding)
      content.examples = fields.examples(of: node)
      if let positional = node["prefixEncoding"] ?? node["itemEncoding"] {
        let message: String = "encodings by position are not supported, and are ignored"
        warn(message, topic: Self.ignoredBodyParts, at: positional.location)
      }
      return content
    }
  }

  private func body(_ contents: [Content], describedBy node: Node) -> RequestBody {
    RequestBody(
      contents: contents, isRequired: fields.flag(node["required"]) ?? false,
      description: fields.text(node["description"]))
  }

  private func encoding(_ member: Node.Member) -> Content.Encoding? {
    guard let node = fields.object(member.value) else { return nil }
    if let headers = node["headers"], headers.members?.isEmpty == false {
      warn(
        "a part's own headers are not supported, and are not sent", topic: Self.ignoredBodyParts, at: headers.location)
    }
    return Content.Encoding(
      property: member.key, contentType: fields.text(node["contentType"]), style: style(node["style"], in: .query),
      explode: fields.flag(node["explode"]), allowsReserved: fields.flag(node["allowReserved"]) ?? false)
  }

  private func form(_ parameters: [DeclaredParameter], types: [String]) -> RequestBody {
    let form: Schema = Schema(at: parameters[0].node.location)
    form.kinds = [.object]
    var encodings: [Content.Encoding] = []
    var hasFile: Bool = false
    for field in parameters {
      let node: Node = field.node
      let schema: Schema = schema(ofParameter: node, named: field.name, keeping: ["description", "deprecated"])
      form.properties.append(Schema.Property(name: field.name, schema: schema, location: node.location))
      if fields.flag(node["required"]) == true { form.required.append(field.name) }
      if [node, node["items"]].contains(where: { $0?["type"]?.string == "file" || $0?["format"]?.string == "binary" }) {
        hasFile = true
      } else if node["type"]?.string == "array" {
        let (style, explode): (Parameter.Style, Bool) = serialization(of: node, in: .query)
        encodings.append(Content.Encoding(property: field.name, style: style, explode: explode))
      }
    }
    // Only a multipart body can hold a file, and only a form's type can hold fields, whatever `consumes` says.
    var usable: [String] = types.filter { type in
      type.lowercased().hasPrefix("multipart/") || (!hasFile && type.lowercased().hasPrefix(Self.formMediaType))
    }
    if usable.isEmpty { usable = [hasFile ? "multipart/form-data" : Self.formMediaType] }
    return RequestBody(
      contents: usable.map { Content(mediaType: $0, location: form.location, schema: form, encodings: encodings) },
      isRequired: !form.required.isEmpty)
  }

  private func ignoreSecondBody(_ parameters: [DeclaredParameter]) {
    for parameter in parameters {
      let message: String = "\(parameter.name.jsonQuoted) is ignored, because the operation already has a body"
      warn(message, topic: Self.ignoredBodyParts, at: parameter.node.location)
    }
  }
}
