import RetrieverGenerator

/// Where a value is in a body, and where the spec describes it.
struct ValuePlace {
  private(set) var path: String = "$"
  var location: SourceLocation
  /// Whether its numbers may also come as digits in strings.
  var allowsDigits: Bool = false

  /// Any element of this list. Positions are not told apart, so that one fault in many rows is reported once.
  var anyElement: ValuePlace { appending("[*]") }

  /// Any member of this map. Its keys are data, and so are not shown.
  var anyMember: ValuePlace { appending(".*") }

  func member(_ key: String) -> ValuePlace {
    let isPlain = !key.isEmpty && key.allSatisfy { $0.isLetter || $0.isNumber || $0 == "_" || $0 == "-" }
    return appending(isPlain ? ".\(key)" : "[\(key.jsonQuoted)]")
  }

  func place(of property: Structure.Property, isInTuple: Bool) -> ValuePlace {
    var inner = isInTuple ? appending("[\(property.key)]") : member(property.key)
    inner.location = property.location
    inner.allowsDigits = property.allowsDigits
    return inner
  }

  func allowingDigits(_ isAllowed: Bool) -> ValuePlace {
    var copy = self
    copy.allowsDigits = isAllowed
    return copy
  }

  func departure(_ severity: Departure.Severity, _ message: String) -> Departure {
    Departure(severity: severity, message: message, path: path, location: location)
  }

  /// A value of the wrong kind or form. `reading` is what the SDK takes it for, if it does not fail.
  func mismatch(_ node: Node, expected: String, reading: String? = nil) -> Departure {
    let message = "expected \(expected) but found \(Self.kind(of: node))"
    guard let reading else { return departure(.failsCall, message) }
    return departure(.tolerated, "\(message), which is read as \(reading)")
  }

  private func appending(_ step: String) -> ValuePlace {
    var copy = self
    copy.path += step
    return copy
  }

  private static func kind(of node: Node) -> String {
    switch node.value {
    case .null: "null"
    case .bool: "a boolean"
    case .number: "a number"
    case .string(""): "an empty string"
    case .string(let text): text.unicodeScalars.contains(WireJSON.illFormedMark) ? "ill-formed text" : "a string"
    case .array: "a list"
    case .object: "an object"
    }
  }
}
