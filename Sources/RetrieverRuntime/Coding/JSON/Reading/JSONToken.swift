/// One value or key of a scanned document. A container's token is followed by those of its contents.
@usableFromInline
struct JSONToken {
  @usableFromInline
  enum Kind: UInt8, Sendable {
    case null, bool, number, string, array, object
  }

  /// The offset of the text, which for a string is unescaped and has no quotes.
  var start: UInt32
  /// The length of a scalar's text, or the number of elements or members.
  @usableFromInline var count: UInt32
  /// How many tokens to skip to pass the value, which makes skipping any value one step.
  @usableFromInline var span: UInt32
  var kind: Kind
  /// Whether a string is more than plain ASCII, so that it may not be UTF-8. That is checked only if it is read.
  var mayBeIllFormed: Bool
  /// Whether a container's items have been counted against the document's `ModelRoom`.
  var hasTakenRoom: Bool
  /// Whether this is an array whose elements have no tokens yet. See `FoldedArrays`.
  @usableFromInline var isFolded: Bool

  @_transparent
  init(start: UInt32, count: UInt32, kind: Kind) {
    self.start = start
    self.count = count
    self.kind = kind
    span = 1
    mayBeIllFormed = false
    hasTakenRoom = false
    isFolded = false
  }
}

extension UnsafePointer<JSONToken> {
  /// The key after this key. A member is the token of its key, followed by those of its value.
  @_transparent var nextMember: UnsafePointer<JSONToken> { self + (1 &+ Int(self[1].span)) }
}

extension JSONToken.Kind {
  /// How an error names the kind.
  var phrase: String {
    switch self {
    case .null: "null"
    case .bool: "a boolean"
    case .number: "a number"
    case .string: "a string"
    case .array: "an array"
    case .object: "an object"
    }
  }
}
