import RetrieverGenerator

/// Lists what code can name in an SDK's client and its requests.
struct CallMembers {
  /// One call of one operation.
  struct Entry {
    /// Its operation's position in the model.
    let position: Int
    let operation: APIOperation
    let call: Call
    let draft: DraftCall

    /// What tells it from its operation's other calls.
    var variant: String {
      switch call.variant {
      case nil: ""
      case .reply(let accept): "reply " + accept
      case .body(let mediaType): "body " + mediaType
      }
    }
  }

  let sdk: ComparedSDK

  /// In the spec's order.
  var entries: [Entry] {
    sdk.plan.operationDrafts.enumerated().flatMap { position, operation in
      zip(sdk.plan.model.operations[position].calls, operation.calls).map { call, draft in
        Entry(position: position, operation: operation.source, call: call, draft: draft)
      }
    }
  }

  func method(of entry: Entry, meaning: String) -> SwiftMember {
    let path = sdk.plan.model.operations[entry.position].memberPath(of: entry.call)
    return SwiftMember(
      meaning: meaning, name: path + "(…)", owner: "client", isDeprecated: entry.operation.isDeprecated,
      subject: sdk.subject(of: entry.operation, detail: "operation" + entry.variant))
  }

  func requestType(of entry: Entry, meaning: String) -> SwiftMember {
    SwiftMember(
      meaning: meaning, name: sdk.types[entry.call.request].qualifiedName, owner: "",
      subject: sdk.subject(of: entry.operation, detail: "operation" + entry.variant))
  }

  /// Each list is a scope, in which no two members have one name. Every call has the same scopes.
  func scopes(of entry: Entry) -> [[SwiftMember]] {
    let request = sdk.types[entry.call.request].qualifiedName
    let outputCases = entry.draft.commonPayload == nil && entry.draft.replies.contains { $0.payload != nil }
    return [
      arguments(of: entry, in: request),
      [output(of: entry, in: request)] + pages(of: entry, in: request),
      outputCases ? cases(for: entry.draft.replies, in: request + ".Output") : [],
      cases(for: entry.draft.failures, in: request + ".Failure"),
      headers(of: entry, in: request + ".Headers"),
    ]
  }

  /// The scopes of the client itself.
  var clientScopes: [[SwiftMember]] {
    let client = sdk.plan.model.client
    let name = SwiftMember(
      meaning: "client", name: client.name, owner: "", subject: sdk.globalSubject("client", client.name))
    let baseURL = SwiftMember(
      meaning: "baseURL", name: "init(baseURL:)", owner: client.name,
      role: .argument(hasDefault: !client.baseURLs.isEmpty), subject: sdk.globalSubject("argument", "baseURL"))
    let callbacks = SwiftMember(
      meaning: "callbacks", name: "…(completion:)", owner: "client", subject: sdk.globalSubject("setting", "callbacks"))
    let servers =
      client.baseURLs.map { member(for: $0) } + client.relativeURLs.map { member(for: $0, isRelative: true) }

    let own = sdk.plan.model.hasCallbacks ? [name, baseURL, callbacks] : [name, baseURL]
    return [own, client.parameters.map(member(forClientParameter:)), client.credentials.flatMap(members), servers]
  }

  private func member(forClientParameter argument: Argument) -> SwiftMember {
    let type = argument.reference.type
    return SwiftMember(
      meaning: argument.label, name: argument.label, owner: ClientModel.parametersTypeName,
      role: .argument(hasDefault: type.isOptional), type: type,
      subject: sdk.subject("the client parameter \(argument.label.asCode)", at: argument.location, detail: "client"))
  }

  private func arguments(of entry: Entry, in request: String) -> [SwiftMember] {
    entry.draft.arguments.map { argument in
      let role = SwiftMember.Role.argument(hasDefault: argument.type.isOptional)
      switch argument.source {
      case .parameter(let parameter):
        return SwiftMember(
          meaning: entry.operation.wireKey(of: parameter), name: argument.label, owner: request, role: role,
          type: argument.type, isDeprecated: parameter.isDeprecated, subject: sdk.subject(of: parameter))
      case .body(let payload, _):
        return SwiftMember(
          meaning: "body", name: argument.label, owner: request, role: role, type: argument.type,
          subject: sdk.subject(ofBody: payload.content))
      }
    }
  }

  private func output(of entry: Entry, in request: String) -> SwiftMember {
    let reply = entry.draft.replies.first { $0.payload != nil } ?? entry.draft.replies.first
    let subject = reply.map { sdk.subject(of: $0.source) } ?? sdk.subject(of: entry.operation)
    return SwiftMember(
      meaning: "output", name: "Output", owner: request, type: type(of: entry.call.output.shape),
      isStream: entry.call.output.isStream, subject: subject)
  }

  private func type(of shape: CallOutput.Shape) -> SwiftType? {
    switch shape {
    case .void: .custom("Void")
    case .cases: nil
    case .value(let payload): payload.format == .rawEvents ? .custom("ServerSentEvent") : payload.reference.type
    case .optional(let payload): .optional(payload.reference.type.unwrapped)
    }
  }

  private func pages(of entry: Entry, in request: String) -> [SwiftMember] {
    guard let paging = entry.call.paging else { return [] }
    let subject = sdk.subject(of: entry.operation, detail: "paging").part("the paging")
    return [SwiftMember(meaning: "paging", name: "Item", owner: request, type: paging.item.type, subject: subject)]
  }

  private func cases(for replies: [DraftReply], in owner: String) -> [SwiftMember] {
    replies.map { reply in
      SwiftMember(
        meaning: reply.source.status.asWritten, name: reply.name, owner: owner, role: .enumCase,
        type: reply.payload?.type, subject: sdk.subject(of: reply.source))
    }
  }

  private func headers(of entry: Entry, in owner: String) -> [SwiftMember] {
    entry.draft.headers.map { header in
      SwiftMember(
        meaning: header.source.name.lowercased(), name: header.name, owner: owner, type: .optional(header.type),
        subject: sdk.subject(ofHeader: header.source))
    }
  }

  private func members(for credential: ClientModel.Credential) -> [SwiftMember] {
    let scheme = credential.scheme
    let subject = sdk.globalSubject("security scheme", scheme.name)
    let typeName = if case .basic = scheme.kind { "BasicCredential" } else { "TokenCredential" }
    let property = SwiftMember(
      meaning: scheme.name, name: credential.name, owner: "Credentials", role: .argument(hasDefault: true),
      type: .optional(.custom(typeName)), subject: subject)

    let endpoints = credential.endpoints.map { endpoint in
      SwiftMember(
        meaning: "\(scheme.name) \(endpoint.use) \(endpoint.url)", name: endpoint.name, owner: "Credentials",
        subject: sdk.globalSubject("OAuth 2 endpoint", endpoint.url))
    }
    return [property] + endpoints
  }

  private func member(for baseURL: ClientModel.BaseURL, isRelative: Bool = false) -> SwiftMember {
    let labels = (isRelative ? "relativeTo:" : "") + baseURL.labels.map { $0 + ":" }.joined()
    return SwiftMember(
      meaning: baseURL.server.url, name: labels.isEmpty ? baseURL.name : "\(baseURL.name)(\(labels))", owner: "Servers",
      subject: sdk.globalSubject("server", baseURL.server.defaultURL), defaultURL: baseURL.server.defaultURL)
  }
}
