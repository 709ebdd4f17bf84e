extension Structure {
  /// The property for the members or elements that have none of their own.
  struct Rest {
    let name: String
    let reference: TypeReference
    let emptyLiteral: String
    let description: String
  }

  /// Nil if there is no such property.
  var rest: Rest? {
    guard let additionalValue else { return nil }
    guard isTuple else {
      return Rest(
        name: "additionalProperties", reference: additionalValue.dictionary, emptyLiteral: "[:]",
        description: "The members that have no property of their own.")
    }

    let array = TypeReference(type: .array(additionalValue.type), innermostName: additionalValue.innermostName)
    return Rest(
      name: "additionalItems", reference: array, emptyLiteral: "[]",
      description: "The elements after those that have a property of their own.")
  }

  var keyLiterals: [String] { properties.map(\.key.literal) }

  /// The runtime's protocol that reads and writes it.
  var modelProtocol: String {
    guard !isTuple else { return "_TupleModel" }
    return keepsNulls ? "NullableModel" : "APIModel"
  }
}

extension Union.TagValue {
  var source: String {
    switch self {
    case .text(let text): text.literal
    case .number(let number): String(number)
    case .boolean(let flag): String(flag)
    case .enumCase(let name): "." + name.escaped
    }
  }
}

extension String {
  /// An expression that makes this call on `json`.
  func readingFromJSON(allowingDigits: Bool) -> String {
    allowingDigits ? "try json.allowingDigits { try $0.\(self) }" : "try json.\(self)"
  }
}
