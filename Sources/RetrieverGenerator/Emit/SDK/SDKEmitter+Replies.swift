extension SDKEmitter {
  func outputType(of call: PlannedCall, in scope: Declaration) -> String {
    switch call.result.shape {
    case .void: "Void"
    case .value(let payload): speller.spell(reply: payload, in: scope)
    case .optional(let payload): speller.spell(reply: payload, in: scope) + (payload.type.isOptional ? "" : "?")
    case .cases: "Requests.\(call.request.name).Output"
    }
  }

  func emitDecoder(_ call: PlannedCall, to out: SourcePrinter) {
    let replies: [StatusCase] = call.result.replies
    out.gap()
    if case .cases = call.result.shape {
      out.block(header("enum", "Output", "_StatusCases")) { emitCases(replies, in: call.request, to: out) }
    } else {
      out.line("\(access)typealias Output = \(outputType(of: call, in: call.request))")
    }
    out.gap()
    let signature: String = "\(access)static func _decode(_ reply: _Reply) throws -> Output"
    switch call.result.shape {
    case .void: out.line(signature + " {}")
    case .value(let payload): out.line("\(signature) { \(Self.reading(payload)) }")
    case .optional(let payload):
      out.block(signature) {
        emitSwitch(replies, otherwise: "reply.isEmpty ? nil : \(Self.reading(payload))", to: out) {
          $0.payload.map(Self.reading) ?? "nil"
        }
      }
    case .cases:
      out.block(signature) { emitSwitch(replies, otherwise: "throw reply.undocumented()", to: out, Self.construction) }
    }
  }

  func emitFailures(_ call: PlannedCall, to out: SourcePrinter) {
    guard let failures = call.failures else { return }
    out.gap()
    guard failures.owner === call.request else {
      return out.line("\(access)typealias Failure = Requests.\(failures.owner.name).Failure")
    }
    out.block(header("enum", "Failure", "DocumentedFailure")) {
      emitCases(failures.members, in: call.request, to: out)
      out.gap()
      out.block("\(access)init?(_reply reply: _Reply) throws") {
        emitSwitch(failures.members, otherwise: "return nil", to: out) { "self = " + Self.construction($0) }
      }
    }
  }

  func emitHeaders(_ call: PlannedCall, to out: SourcePrinter) {
    guard let headers = call.headers else { return }
    out.gap()
    guard headers.owner === call.request else {
      return out.line("\(access)typealias Headers = Requests.\(headers.owner.name).Headers")
    }
    out.doc("The documented headers of a reply. Each is nil when it is absent or malformed.")
    out.block(header("struct", "Headers", "Sendable")) {
      out.line("private let _fields: HTTPHeaders")
      out.gap()
      out.line("\(access)init(_ fields: HTTPHeaders) { _fields = fields }")
      out.gap()
      for header in headers.members {
        out.doc(header.source.description)
        let type: String = speller.spell(header.type, in: call.request)
        out.line("\(access)var \(header.name.escaped): \(type)? { _fields._value(\(header.source.name.literal)) }")
      }
    }
  }

  private func emitCases(_ cases: [StatusCase], in scope: Declaration, to out: SourcePrinter) {
    for item in cases {
      out.line("case \(item.name)" + (item.payload.map { "(\(speller.spell($0.type, in: scope)))" } ?? ""))
    }
    out.gap()
    out.block("\(access)var _reply: (status: Int, body: (any JSONConvertible)?)") {
      out.line("switch self {")
      for item in cases {
        let body: String = item.payload?.type.isOptional == true ? "Optional(body)" : "body"
        out.line(
          item.payload == nil
            ? "case .\(item.name): (\(item.code), nil)" : "case .\(item.name)(let body): (\(item.code), \(body))")
      }
      out.line("}")
    }
  }

  private func emitSwitch(
    _ cases: [StatusCase], otherwise: String, to out: SourcePrinter, _ action: (StatusCase) -> String
  ) {
    out.line("switch reply.status {")
    for item in cases {
      switch item.status {
      case .exact(let code): out.line("case \(code): \(action(item))")
      case .range(let digit): out.line("case \(digit)00...\(digit)99: \(action(item))")
      case .fallback: out.line("default: \(action(item))")
      }
    }
    if cases.last?.status != .fallback { out.line("default: \(otherwise)") }
    out.line("}")
  }

  private static func construction(_ item: StatusCase) -> String {
    ".\(item.name)" + (item.payload.map { "(\(reading($0)))" } ?? "")
  }

  private static func reading(_ payload: Payload) -> String {
    switch payload.format {
    case .json: "try reply.json()"
    case .text: "try reply.text()"
    case .textOrJSON: "try reply.textOrJSON()"
    case .binary, .form, .multipart: "reply.data()"
    case .lines: "reply.lines()"
    case .events: "try reply.events()"
    case .rawEvents: "try reply.rawEvents()"
    case .wholeEvents: payload.hasTextData ? "try reply.wholeEvents(dataIsText: true)" : "try reply.wholeEvents()"
    }
  }
}

extension Payload {
  fileprivate var hasTextData: Bool {
    type.declaration?.structure?.fields.first { $0.key == "data" }?.type.unwrapped == .scalar(.string)
  }
}
