/// Most of a spec is read by its shape, since real ones mix versions. This only decides defaults and warnings.
enum SpecVersion {
  case swagger
  case openAPI30
  case openAPI31OrLater

  init(of root: Node, diagnostics: Diagnostics) throws(Diagnostic) {
    guard let node = root["openapi"] ?? root["swagger"] else {
      throw Diagnostic(.error, "this is not an OpenAPI document: \(Self.whatElse(root))", at: root.location)
    }
    let text: String = node.string ?? node.jsonText
    let parts: [Int?] = text.drop { $0 == "v" }.split(separator: ".").map { Int($0) }
    let minor: Int? = parts.count > 1 ? parts[1] : 0
    switch (parts.first ?? nil, minor) {
    case (2, 0): self = .swagger
    case (3, 0): self = .openAPI30
    case (3, let minor?):
      self = .openAPI31OrLater
      guard minor > 2 else { return }
      let message: String = "OpenAPI 3.\(minor) is newer than this generator, which reads it as 3.2"
      diagnostics.warn(message, topic: "unknown versions", at: node.location)
    default:
      let message: String = "the version \(text.jsonQuoted) is not supported; use Swagger 2.0, or OpenAPI 3.0 to 3.2"
      throw Diagnostic(.error, message, at: node.location)
    }
  }

  private static func whatElse(_ root: Node) -> String {
    if root.members == nil { return "it holds \(root.kindName), not an object with an \"openapi\" version" }
    if root["asyncapi"] != nil { return "it is AsyncAPI, which describes messages rather than HTTP calls" }
    if root["swaggerVersion"] != nil { return "it is Swagger 1; convert it to OpenAPI 3" }
    if root["info"]?["_postman_id"] != nil { return "it is a Postman collection; convert it to OpenAPI 3" }
    return "it has no \"openapi\" or \"swagger\" version at the top; add one, or use the spec's main file"
  }
}
