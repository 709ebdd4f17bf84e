extension SpecReader {
  private static let ignoredParameters: String = "parameters that are ignored"
  /// The keys that are not those of a schema, which Swagger writes in the same object.
  private static let parameterKeys: Set<String> = [
    "name", "in", "description", "required", "deprecated", "allowEmptyValue", "style", "explode", "allowReserved",
    "schema", "content", "example", "examples", "collectionFormat",
  ]

  func declaredParameters(of owner: Node) -> [DeclaredParameter] {
    var seen: Set<String> = []
    return fields.list(owner["parameters"]).compactMap { entry in
      guard let node = fields.object(entry) else { return nil }
      let place: String = fields.text(node["in"])?.lowercased() ?? ""
      let name: String = fields.text(node["name"]) ?? ""
      let declared: DeclaredParameter = DeclaredParameter(name: name, place: place, node: node)
      let problem: String
      if name.isEmpty && place != "body" {
        problem = "it has no `name`"
      } else if Parameter.Place(rawValue: place) == nil && !declared.isPartOfBody {
        problem = "its `in` is not path, query, header or cookie"
      } else if !seen.insert(declared.identity).inserted {
        problem = place == "body" ? "there is already a body" : "\(name.jsonQuoted) is already in this list"
      } else if declared.identity == "header:accept" || declared.identity == "header:content-type" {
        problem = "the operation's media types decide the \(name) header"
      } else {
        return declared
      }
      warn("this parameter is ignored, because \(problem)", topic: Self.ignoredParameters, at: entry.location)
      return nil
    }
  }

  func parameter(_ declared: DeclaredParameter) -> Parameter? {
    if let known = knownParameters[ObjectIdentifier(declared.node)] { return known.parameter }
    var parameter: Parameter? = Parameter.Place(rawValue: declared.place).map { place in
      self.parameter(declared.node, named: declared.name, in: place)
    }
    // Credentials usually supply this one, so a call need not.
    if declared.identity == "header:authorization" { parameter?.isRequired = false }
    knownParameters[ObjectIdentifier(declared.node)] = (declared.node, parameter)
    return parameter
  }

  /// Also reads a response's header.
  func parameter(_ node: Node, named name: String, in place: Parameter.Place) -> Parameter {
    let content: Content? = contents(in: node["content"]).first
    let schema: Schema =
      content.map { $0.schema ?? Schema(at: $0.location) } ?? self.schema(ofParameter: node, named: name)
    let (style, explode): (Parameter.Style, Bool) = serialization(of: node, in: place)
    var parameter: Parameter = Parameter(
      name: name, place: place, location: node.location, schema: schema, style: style, explode: explode)
    parameter.isRequired = place == .path || fields.flag(node["required"]) == true
    parameter.allowsReserved = fields.flag(node["allowReserved"]) ?? false
    parameter.mediaType = content?.mediaType ?? (place == .querystring ? Self.formMediaType : nil)
    parameter.description = fields.text(node["description"])
    parameter.isDeprecated = fields.flag(node["deprecated"]) ?? false
    parameter.examples = fields.examples(of: node) + (content?.examples ?? [])
    return parameter
  }

  /// `keeping` names the parameter's own keys that its schema should have too.
  func schema(ofParameter node: Node, named name: String, keeping: Set<String> = []) -> Schema {
    if let written = node["schema"], !written.isNull {
      for member in node.members ?? [] where !Self.parameterKeys.contains(member.key) {
        fields.ignoreUnknown(member, known: Self.parameterKeys)
      }
      return schemas.schema(at: written)
    }
    let members: [Node.Member] = node.members ?? []
    let keywords: [Node.Member] = members.filter { !Self.parameterKeys.contains($0.key) || keeping.contains($0.key) }
    let schema: Schema = schemas.schema(at: Node(.object(keywords), at: node.location))
    if node["type"] == nil && node["items"] == nil && node["enum"] == nil {
      let message: String = "\(name.jsonQuoted) has no schema or type, so it is read as a string"
      warn(message, topic: "parameters and headers without a type", at: node.location)
      schema.kinds = [.string]
    }
    return schema
  }
}
