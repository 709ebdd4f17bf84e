extension SpecReader {
  func securitySchemes(in container: Node?) -> [SecurityScheme] {
    fields.members(container).compactMap { member in
      declaredSchemes.insert(member.key)
      guard let node = fields.object(member.value) else { return nil }
      do throws(Diagnostic) {
        var scheme: SecurityScheme = SecurityScheme(name: member.key, kind: try securityKind(of: node))
        scheme.description = fields.text(node["description"])
        let flows: [Node] = [node] + fields.members(node["flows"]).map(\.value)
        scheme.tokenURL = flows.compactMap { fields.text($0["tokenUrl"]) }.first
        usableSchemes.insert(member.key)
        return scheme
      } catch {
        let message: String = "the security scheme \(member.key.jsonQuoted) is ignored, because \(error.message)"
        warn(message, topic: "security schemes that are ignored", at: member.keyLocation)
        return nil
      }
    }
  }

  private func securityKind(of node: Node) throws(Diagnostic) -> SecurityScheme.Kind {
    let problem: String
    switch fields.text(node["type"])?.lowercased() {
    case "basic": return .basic
    case "oauth2", "openidconnect", "bearer": return .bearer
    case "http":
      if let scheme = fields.text(node["scheme"]), !scheme.isEmpty {
        return ["basic": .basic, "bearer": .bearer][scheme.lowercased()] ?? .http(scheme: scheme)
      }
      problem = "it has no `scheme`, such as \"bearer\""
    case "apikey":
      let place: Parameter.Place? = fields.text(node["in"]).flatMap { Parameter.Place(rawValue: $0.lowercased()) }
      if let name = fields.text(node["name"]), !name.isEmpty, let place, place != .path, place != .querystring {
        return .apiKey(name: name, place: place)
      }
      problem = "it needs a `name`, and an `in` of header, query or cookie"
    case "mutualtls": problem = "a client certificate is the transport's to present"
    default: problem = "its `type` is not http, apiKey, oauth2 or openIdConnect"
    }
    throw Diagnostic(.warning, problem, at: node.location)
  }

  /// Nil when `owner` says nothing, which differs from an empty list.
  func security(of owner: Node) -> [[String]]? {
    guard let requirements = owner["security"], !requirements.isNull else { return nil }
    return fields.list(requirements).compactMap { requirement in
      let members: [Node.Member] = fields.members(requirement)
      for member in members where !declaredSchemes.contains(member.key) {
        let hint: String = fields.references.suggestions.hint(for: member.key, among: declaredSchemes.sorted()) ?? ""
        let message: String = "the security scheme \(member.key.jsonQuoted) is not declared, so it is not sent\(hint)"
        warn(message, topic: "undeclared security schemes", at: member.keyLocation)
      }
      // An alternative that is written empty allows anonymous calls, which one that lost its schemes does not.
      let names: [String] = members.map(\.key).filter(usableSchemes.contains)
      return names.isEmpty && !members.isEmpty ? nil : names
    }
  }
}
