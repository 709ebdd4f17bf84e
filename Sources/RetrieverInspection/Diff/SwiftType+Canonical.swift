import RetrieverGenerator

extension SwiftType {
  /// The same type, with a scalar wherever a configuration has named one, such as `String`, as the user's own.
  var canonical: SwiftType {
    switch self {
    case .custom(let name): Scalar(rawValue: name).map(SwiftType.scalar) ?? self
    case .array(let element): .array(element.canonical)
    case .dictionary(let value): .dictionary(value.canonical)
    case .optional(let wrapped): .optional(wrapped.canonical)
    case .scalar, .json, .declared: self
    }
  }
}
