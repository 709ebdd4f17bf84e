extension SpecReader {
  /// Those of the document, a path item or an operation.
  func servers(of owner: Node) -> [Server] {
    if let list = owner["servers"] { return fields.list(list).compactMap(server) }
    return owner === root || owner["schemes"] != nil ? swaggerServers(schemes: owner["schemes"]) : []
  }

  private func server(_ node: Node) -> Server? {
    let topic: String = "incomplete servers"
    if let url = node.string { return Server(url: url) }
    guard let node = fields.object(node) else { return nil }
    guard let url = fields.text(node["url"]) else {
      warn("this server has no `url`, and is ignored", topic: topic, at: node.location)
      return nil
    }
    var server: Server = Server(url: url, description: fields.text(node["description"]))
    for member in fields.members(node["variables"]) {
      let allowed: [String] = fields.texts(member.value["enum"])
      let written: String? = fields.text(member.value.members == nil ? member.value : member.value["default"])
      let value: String = written ?? allowed.first ?? ""
      if written == nil {
        let message: String = "the variable \(member.key.jsonQuoted) has no `default`, so \(value.jsonQuoted) is used"
        warn(message, topic: topic, at: member.keyLocation)
      }
      let description: String? = fields.text(member.value["description"])
      server.variables.append(
        Server.Variable(name: member.key, defaultValue: value, allowedValues: allowed, description: description))
    }
    for piece in url.pieces(between: ASCII.openBrace).dropFirst() {
      let name: String = piece.pieces(between: ASCII.closeBrace)[0]
      guard !server.variables.contains(where: { $0.name == name }) else { continue }
      let message: String = "this server's URL has the variable \(name.jsonQuoted); declare it under `variables`"
      warn(message, topic: topic, at: node.location)
    }
    return server
  }

  private func swaggerServers(schemes node: Node?) -> [Server] {
    var basePath: String = fields.text(root["basePath"]) ?? ""
    if !basePath.isEmpty && !basePath.hasPrefix("/") { basePath = "/" + basePath }
    guard var host = fields.text(root["host"]), !host.isEmpty else {
      return basePath.isEmpty ? [] : [Server(url: basePath)]
    }
    if host.hasSuffix("/") { host.removeLast() }
    if host.hasPrefix("http://") || host.hasPrefix("https://") { return [Server(url: host + basePath)] }
    // The first server is a client's default, so the secure one leads.
    let listed: [String] = fields.texts(node).map { $0.lowercased() }
    let schemes: [String] = ["https", "http"].filter(listed.contains)
    return (schemes.isEmpty ? ["https"] : schemes).map { Server(url: "\($0)://\(host)\(basePath)") }
  }
}
