extension Node {
  /// The narrowest `type` that allows this value. Nil for null.
  var schemaKind: Schema.Kind? {
    switch value {
    case .null: nil
    case .bool: .boolean
    case .number(let text): Int64(text) == nil ? .number : .integer
    case .string: .string
    case .array: .array
    case .object: .object
    }
  }

  /// The text of a string, a number or a boolean.
  package var scalarText: String? { string ?? number ?? bool?.description }
}
