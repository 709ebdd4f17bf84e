/// Names the arguments of a call.
struct ArgumentNaming {
  static let bodyLabel: String = "body"

  let namer: Namer

  /// The text that edition 1 names each parameter's label and inline type from.
  ///
  /// A name that is shared gets its place added, as in "id query". The path's parameter and the body keep theirs.
  func texts(for parameters: [Parameter], hasBody: Bool) -> [String] {
    var placesByName = [String: [Parameter.Place]]()
    for parameter in parameters {
      placesByName[parameter.name, default: []].append(parameter.place)
    }

    return parameters.map { parameter in
      let isShared = placesByName[parameter.name, default: []].contains { $0 != parameter.place }
      let yieldsToParameter = isShared && parameter.place != .path
      let yieldsToBody = hasBody && isNamedLikeBody(parameter)
      return yieldsToParameter || yieldsToBody ? textWithPlace(of: parameter) : parameter.name
    }
  }

  /// A label for each of the operation's parameters, and then one for the body if it wants one.
  func labels(of operation: APIOperation, bodyLabel: String?) -> [String] {
    let parameters = operation.parameters
    let hasBody = bodyLabel != nil
    var claims = zip(parameters, texts(for: parameters, hasBody: hasBody)).map { parameter, text in
      // The operation may gain a body, so in edition 2 no parameter has the body's label.
      let plain = isNamedLikeBody(parameter) ? [] : [parameter.name]
      let isNamedLikePlace = parameter.name == parameter.place.rawValue
      let texts = plain + [isNamedLikePlace ? parameter.name + " parameter" : textWithPlace(of: parameter)]
      return NameClaim(
        text: text, yieldedText: text == parameter.name ? nil : parameter.name, rounds: texts.map { [$0] }
      ) {
        let key = "\(operation.nameInConfiguration).\(parameter.place).\(parameter.name)"
        return NameClaim.Origin(key: key, location: parameter.location)
      }
    }

    if let bodyLabel {
      claims.append(claim(ofBody: bodyLabel, of: operation))
    }
    return namer.members(claims, reserved: ["completion"])
  }

  /// The plain label is always the body's. A parameter can contest one such as `htmlBody`.
  private func claim(ofBody label: String, of operation: APIOperation) -> NameClaim {
    let isPlain = label == Self.bodyLabel
    return NameClaim(text: label, rounds: [[label], ["request " + label]], chosen: isPlain ? label : nil) {
      NameClaim.Origin(
        section: isPlain ? .operations : .members, key: "\(operation.nameInConfiguration).\(label)",
        location: operation.location)
    }
  }

  private func isNamedLikeBody(_ parameter: Parameter) -> Bool {
    namer.words(parameter.name).member == Self.bodyLabel
  }

  private func textWithPlace(of parameter: Parameter) -> String { "\(parameter.name) \(parameter.place)" }
}
