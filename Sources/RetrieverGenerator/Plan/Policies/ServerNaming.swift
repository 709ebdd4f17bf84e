/// Names the servers and their variables.
struct ServerNaming {
  struct BaseURLs {
    /// The servers that have a whole URL.
    let absolute: [ClientModel.BaseURL]
    /// The servers that have no host. Each is named for its path.
    let relative: [ClientModel.BaseURL]
  }

  /// A server's description with more words than this is a sentence and not a name.
  private static let mostWordsInServerName: Int = 3

  let namer: Namer

  func baseURLs(among servers: [Server]) -> BaseURLs {
    let absolute = servers.filter(isAbsolute)
    let relative = servers.filter(isRelative)
    let names = names(
      absolute: absolute.enumerated().map { claim(of: $1, isFirst: $0 == 0) },
      relative: relative.map(claim(ofRelative:)))

    let all = zip(names, absolute + relative).map { name, server in
      ClientModel.BaseURL(name: name, server: server, labels: labels(of: server))
    }
    return BaseURLs(absolute: Array(all.prefix(absolute.count)), relative: Array(all.dropFirst(absolute.count)))
  }

  /// In edition 1, a relative server gives way to the absolute ones.
  private func names(absolute: [NameClaim], relative: [NameClaim]) -> [String] {
    guard namer.edition == .first else { return namer.members(absolute + relative) }

    let taken = namer.members(absolute)
    return taken + namer.members(relative, reserved: Set(taken), suffix: "Path")
  }

  private func isAbsolute(_ server: Server) -> Bool {
    let url = server.defaultURL.lowercased()
    return url.hasPrefix("http://") || url.hasPrefix("https://")
  }

  private func isRelative(_ server: Server) -> Bool {
    let url = server.defaultURL
    let hasPath = url.contains { $0 != "/" && $0 != "." }
    return hasPath && !url.contains("://")
  }

  private func claim(ofRelative server: Server) -> NameClaim {
    NameClaim(text: server.url, rounds: [[server.url], [server.url + " path"]]) {
      NameClaim.Origin(key: "servers.\(server.url)", location: server.location)
    }
  }

  /// A server with no short description is `main`: in edition 1 if it is the first, and in edition 2 if it is alone.
  private func claim(of server: Server, isFirst: Bool) -> NameClaim {
    let wordCount = server.description?.split(separator: " ").count ?? 0
    let isName = server.description?.isEmpty == false && wordCount <= Self.mostWordsInServerName
    let name = isName ? server.description : nil

    let hostAndPath = server.defaultURL.split(separator: "/").dropFirst().joined(separator: " ")
    return NameClaim(
      text: name ?? (isFirst ? "main" : hostAndPath),
      rounds: [[name ?? "main"], [hostAndPath], [server.defaultURL]],
      isGeneric: name == nil
    ) {
      NameClaim.Origin(key: "servers.\(server.url)", location: server.location, outline: server.description ?? "")
    }
  }

  private func labels(of server: Server) -> [String] {
    let claims = server.variables.map { variable in
      NameClaim(text: variable.name) {
        NameClaim.Origin(key: "servers.\(server.url).\(variable.name)", location: server.location)
      }
    }
    return namer.members(claims)
  }
}

extension Server {
  /// The URL with each variable's default.
  package var defaultURL: String {
    variables.reduce(url) { url, variable in url.replacing("{\(variable.name)}", with: variable.defaultValue) }
  }
}
