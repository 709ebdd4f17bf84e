/// Private to generated code: one value in a scanned document.
///
/// The hot paths test a token's kind with `case`, since `==` on an enum is a generic call in a debug build.
public struct _JSONNode {
  /// How many lists may be wrapped around one lone value. A union with a list of itself would otherwise never stop.
  private static let loneValueDepthLimit: Int = 2

  @usableFromInline let token: UnsafePointer<JSONToken>
  @usableFromInline let document: UnsafeMutablePointer<JSONDocument>

  @inlinable
  init(token: UnsafePointer<JSONToken>, document: UnsafeMutablePointer<JSONDocument>) {
    self.token = token
    self.document = document
  }

  @inlinable
  public func read<Value: JSONConvertible>() throws -> Value { try Value(_json: self) }

  var kind: JSONToken.Kind { token.pointee.kind }

  @usableFromInline var isNull: Bool {
    guard case .null = token.pointee.kind else { return false }
    return true
  }

  @usableFromInline var isArray: Bool {
    guard case .array = token.pointee.kind else { return false }
    return true
  }

  // MARK: Scalars

  /// The text of a scalar.
  var bytes: UnsafeBufferPointer<UInt8> {
    UnsafeBufferPointer(start: document.pointee.bytes + Int(token.pointee.start), count: Int(token.pointee.count))
  }

  var text: String { String(decoding: bytes, as: UTF8.self) }

  /// Whether this is a string that may be read as a number or a boolean.
  var isValueAsText: Bool { document.pointee.valuesAreText && kind == .string }

  /// The text of a string. The error for any other value says what was `expected`.
  func stringBytes(for expected: StaticString) throws -> UnsafeBufferPointer<UInt8> {
    guard case .string = token.pointee.kind else { throw unexpected(expected) }

    if token.pointee.mayBeIllFormed {
      _ = try wellFormedText()
    }
    return bytes
  }

  /// The text of a string that must be UTF-8. The library repairs any other, so its bytes would then differ.
  func wellFormedText() throws -> String {
    var text = self.text
    let source = document.pointee.bytes + Int(token.pointee.start)
    let isUnchanged = text.withUTF8 {
      $0.count == count && haveSameBytes($0.baseAddress ?? source, source, count: count)
    }
    guard isUnchanged else { throw mismatch("the string has half a surrogate pair, or bytes that are not UTF-8") }
    return text
  }

  /// Whether this is a scalar with exactly that text.
  func hasText(_ text: StaticString) -> Bool {
    switch token.pointee.kind {
    case .array, .object:
      return false
    default:
      return Int(token.pointee.count) == text.utf8CodeUnitCount
        && haveSameBytes(document.pointee.bytes + Int(token.pointee.start), text.utf8Start, count: count)
    }
  }

  // MARK: Containers

  /// The number of elements or members.
  @inlinable var count: Int { Int(token.pointee.count) }

  /// Whether this is a container that is not empty.
  var hasContents: Bool { token.pointee.span > 1 }

  /// A container's first element or key.
  @inlinable var first: _JSONNode {
    token.pointee.isFolded ? firstUnfolded : _JSONNode(token: token + 1, document: document)
  }

  /// The element after this one, or the value after a key, or the key after a value.
  @inlinable var following: _JSONNode { _JSONNode(token: token + Int(token.pointee.span), document: document) }

  @_transparent
  func requireObject() throws {
    if case .object = token.pointee.kind {
      return
    }
    guard isListForEmptyObject else { throw unexpected("an object") }
  }

  /// The elements of an array.
  var elements: some Sequence<_JSONNode> { sequence(first: first) { $0.following }.prefix(count) }

  /// The value under a key. This node must be an object.
  func member(_ key: StaticString) -> _JSONNode? {
    var object = _JSONObject(unchecked: self)
    return object.find(key)
  }

  func forEachMember(_ visit: (_ key: _JSONNode, _ value: _JSONNode) throws -> Void) throws {
    try requireObject()

    var key = first
    for _ in 0..<count {
      try visit(key, key.following)
      key = key.following.following
    }
  }

  /// Reads a value that stands for a list of one, as it may in a header or a query.
  @usableFromInline
  func readLoneElement<Element: JSONConvertible>() throws -> Element {
    guard document.pointee.valuesAreText, document.pointee.loneValueDepth < Self.loneValueDepthLimit else {
      throw unexpected("an array")
    }

    document.pointee.loneValueDepth += 1
    defer { document.pointee.loneValueDepth -= 1 }
    return try read()
  }

  // MARK: Errors

  /// The error for a value of the wrong kind.
  func unexpected(_ expected: StaticString) -> any Error { mismatch("expected \(expected) but found \(kind.phrase)") }

  /// The error for a value that does not fit its type.
  func mismatch(_ reason: String) -> any Error { JSONMismatch(offset: token.pointee.start, reason: reason) }
}
