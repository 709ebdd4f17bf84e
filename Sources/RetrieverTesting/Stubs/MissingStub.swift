import RetrieverRuntime

/// Describes a call that no stub matches.
struct MissingStub {
  /// The most characters of one argument that the message shows.
  private static let argumentLengthLimit: Int = 300

  let received: ReceivedCall

  /// Names the operation, its arguments and the stub to write.
  var message: String {
    let blueprint = received.blueprint
    let function = blueprint.function
    let returnsNothing = blueprint.sampleReply.format == nil && blueprint.result == .single
    let stub = returnsNothing ? "returns()" : "returnsSample()"
    return "\(callText) has no stub that matches it. Write one, such as `mock.\(function).\(stub)`."
  }

  /// The call as Swift would write it, without its secrets.
  var callText: String { "\(received.blueprint.function)(\(argumentList))" }

  private var argumentList: String {
    let arguments: [String] = Mirror(reflecting: received.request).children.compactMap { label, value in
      guard let label, let given = Self.unwrapped(value) else { return nil }
      let text = isSecret(label) ? "(hidden)" : Self.shortText(of: given)
      return "\(label): \(text)"
    }
    return arguments.joined(separator: ", ")
  }

  /// What an optional holds, or any other value as it is.
  private static func unwrapped(_ value: Any) -> Any? {
    let mirror = Mirror(reflecting: value)
    return mirror.displayStyle == .optional ? mirror.children.first?.value : value
  }

  private static func shortText(of value: Any) -> String {
    let json = try? (value as? any JSONConvertible)?.jsonData()
    let text = json.map { String(decoding: $0, as: UTF8.self) } ?? "\(value)"
    return text.count > argumentLengthLimit ? "\(text.prefix(argumentLengthLimit))…" : text
  }

  private func isSecret(_ label: String) -> Bool {
    guard let argument = received.blueprint.arguments.first(where: { $0.label == label }) else { return false }

    switch argument.place {
    case .cookie: return true
    case .header: return received.wire.secretHeaders.contains(argument.field.name.lowercased())
    case .query: return received.wire.secretQueryNames.contains(argument.field.name)
    default: return false
    }
  }
}
