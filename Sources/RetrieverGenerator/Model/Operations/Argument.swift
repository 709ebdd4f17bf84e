/// An argument of a client method, which is also a property of its request.
package struct Argument: Sendable {
  package enum Destination: Sendable {
    case parameter(WireParameter)
    case body(Payload, isRequired: Bool)
  }

  package let label: String
  /// The type as the request writes it. It is optional when the argument may be left out.
  package let reference: TypeReference
  /// The same type as the client writes it.
  let referenceInClient: TypeReference
  package let destination: Destination

  package let location: SourceLocation
  let description: String?
  /// The spec's `default`, as JSON.
  let serverDefault: String?
  let isDeprecated: Bool
}

/// Where a parameter goes in a request, and how it is written there.
package struct WireParameter: Sendable {
  enum Encoding: Sendable {
    case styled(Parameter.Style, explodes: Bool, allowsReserved: Bool)
    /// A path value in which only the slashes are left unescaped.
    case segments
    /// A date in a header that HTTP itself defines.
    case httpDate
    case json
    case form(mediaType: String, fields: [Payload.FieldEncoding])
    /// Any other media type.
    case text
  }

  package let name: String
  package let place: Parameter.Place
  let encoding: Encoding
}
