import RetrieverGenerator

/// Compares where an operation is served: its servers, its method and its path.
struct AddressComparison {
  let old: ComparedSDK
  let new: ComparedSDK
  let before: APIOperation
  let after: APIOperation
  let position: Position

  func run() {
    guard before.wireRoute != after.wireRoute else { return compareServers() }

    let fact = "has moved to \("\(after.method) \(after.pathKey)".asCode)"
    if keepsWholeURLs {
      position.note(fact + " at the same URL", so: "a base URL that code supplies must change as the servers did")
    } else {
      position.reportBreak(fact, so: "an app's calls to it fail")
      compareServers()
    }
  }

  /// An app calls an operation's first server as it is, or any of the document's with any values that they list.
  private var called: [Server] {
    before.servers.isEmpty ? old.api.servers.flatMap(\.variants) : Array(before.servers.prefix(1))
  }

  private var listed: [Server] { after.servers.isEmpty ? new.api.servers : after.servers }

  private var listedAddresses: Set<String> { Set(listed.flatMap(\.variants).map(\.address)) }

  /// Whether a part of the URL has only passed between the servers and the path.
  private var keepsWholeURLs: Bool {
    let served = Set(listedAddresses.map { after.wireRoute(under: $0) })
    return !called.isEmpty && called.allSatisfy { served.contains(before.wireRoute(under: $0.address)) }
  }

  /// A spec that lists no servers says nothing.
  private func compareServers() {
    guard !listed.isEmpty else { return }

    let addresses = listedAddresses
    for server in called where !addresses.contains(server.address) && !listed.contains(where: { $0.allows(server) }) {
      let position = position.at(old.globalSubject("server", server.defaultURL))
      position.reportBreak("is no longer listed", so: "an app that uses it can get no answer")
    }
  }
}

extension Server {
  fileprivate var address: String { defaultURL.hasSuffix("/") ? String(defaultURL.dropLast()) : defaultURL }

  /// This server, and a copy for each other value of each variable, which has that value as its default.
  fileprivate var variants: [Server] {
    var variants = [self]
    for (index, variable) in variables.enumerated() {
      for value in variable.allowedValues where value != variable.defaultValue {
        var variant = self
        variant.variables[index].defaultValue = value
        variants.append(variant)
      }
    }
    return variants
  }

  /// Whether its variables take the defaults of `other`. One that never listed values vouches only for its default.
  fileprivate func allows(_ other: Server) -> Bool {
    guard url == other.url else { return false }
    return other.variables.allSatisfy { theirs in
      guard let ours = variables.first(where: { $0.name == theirs.name }) else { return false }

      let wasOpened = ours.allowedValues.isEmpty && !theirs.allowedValues.isEmpty
      return wasOpened || ours.defaultValue == theirs.defaultValue || ours.allowedValues.contains(theirs.defaultValue)
    }
  }
}
