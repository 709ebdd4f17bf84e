import Foundation

/// Private to generated code: hands out the members of an object. Of two with the same key, the first counts.
public struct _JSONObject {
  let node: _JSONNode
  private let end: UnsafePointer<JSONToken>
  /// The first member not yet taken, which is usually the next one asked for.
  private var cursor: UnsafePointer<JSONToken>

  @usableFromInline
  init(_ node: _JSONNode) throws {
    try node.requireObject()
    self.init(unchecked: node)
  }

  /// The node must be an object.
  init(unchecked node: _JSONNode) {
    self.node = node
    end = node.token + Int(node.token.pointee.span)
    cursor = node.token + 1
  }

  @inlinable
  public mutating func take<Value: JSONConvertible>(_ key: StaticString) throws -> Value {
    guard let value = find(key) else { throw missing(key) }
    return try Value(_json: value)
  }

  @inlinable
  public mutating func takeIfPresent<Value: JSONConvertible>(_ key: StaticString) throws -> Value? {
    guard let value = find(key, unlessBlankFor: Value.self) else { return nil }
    do {
      return try Value(_json: value)
    } catch {
      try value.readAsNil(after: error)
      return nil
    }
  }

  /// The members that no property is declared for.
  public func takeRest<Value: JSONConvertible>(besides declared: [StaticString]) throws -> [String: Value] {
    _ = try node.takeRoom(stride: MemoryLayout<Value>.stride)

    var rest: [String: Value] = [:]
    try node.forEachMember { key, value in
      guard !declared.contains(where: key.hasText) else { return }
      do {
        try Self.add(value, under: key, to: &rest)
      } catch {
        try value.leaveOut(after: error)
      }
    }
    return rest
  }

  private static func add<Value: JSONConvertible>(
    _ value: _JSONNode, under key: _JSONNode, to map: inout [String: Value]
  )
    throws
  {
    let name = try String(_json: key)
    guard let earlier = map.index(forKey: name) else {
      map[name] = try Value(_json: value)
      return
    }

    // Swift takes `é` and `e` with an accent for one key, though to JSON they are two.
    let isRepeatedKey = map.keys[earlier].utf8.elementsEqual(key.bytes)
    guard isRepeatedKey else {
      throw key.mismatch("the key differs from an earlier one only in Unicode normalization, so a map cannot hold both")
    }
  }

  /// Which of the model's nullable keys are explicitly null.
  public func nulls<Model: NullableModel>(of model: Model.Type) -> Set<String> {
    var keys: Set<String> = []
    try? node.forEachMember { key, value in
      if value.isNull {
        keys.insert(key.text)
      }
    }
    return keys.isEmpty ? keys : keys.intersection(Model._nullable.map(\.key))
  }

  /// The value under a key. When keys are asked for in the order in which they came, each takes one comparison.
  @usableFromInline
  mutating func find(_ key: StaticString) -> _JSONNode? {
    guard cursor < end else { return nil }
    guard member(cursor, has: key) else { return search(for: key) }

    let value = cursor + 1
    cursor = cursor.nextMember
    return _JSONNode(token: value, document: node.document)
  }

  /// Looks through the members after the cursor. It is mutating only so that the object is passed by its address.
  @inline(never)
  private mutating func search(for key: StaticString) -> _JSONNode? {
    let indexed = node.document.pointee.keyIndex.earliestMember(with: key, in: node.token, bytes: bytes)
    var candidate = indexed > cursor ? indexed : cursor.nextMember
    while candidate < end {
      if member(candidate, has: key) {
        return _JSONNode(token: candidate + 1, document: node.document)
      }
      candidate = candidate.nextMember
    }
    return nil
  }

  @_transparent
  private var bytes: UnsafePointer<UInt8> { node.document.pointee.bytes }

  @_transparent
  private func member(_ member: UnsafePointer<JSONToken>, has key: StaticString) -> Bool {
    let length = key.utf8CodeUnitCount
    guard Int(member.pointee.count) == length else { return false }
    return haveSameBytes(bytes + Int(member.pointee.start), key.utf8Start, count: length)
  }

  /// The value under a key, unless it is one of the ways in which servers say that there is none of that type.
  @usableFromInline
  mutating func find(_ key: StaticString, unlessBlankFor type: Any.Type) -> _JSONNode? {
    guard let value = find(key) else { return nil }

    switch value.token.pointee.kind {
    case .null:
      // A free-form property holds its null as a value.
      return type == JSONValue.self ? value : nil
    case .string where value.token.pointee.count == 0:
      return isEmptyStringBlank(for: type) ? nil : value
    default:
      return value
    }
  }

  /// Servers send an empty string for a missing date or URL, and a form spells every null that way.
  private func isEmptyStringBlank(for type: Any.Type) -> Bool {
    let isFormattedString =
      type == Date.self || type == CalendarDate.self || type == UUID.self || type == URL.self || type == Data.self
    let isScalarInForm = node.document.pointee.valuesAreText && (type == Bool.self || type is any Numeric.Type)
    return isFormattedString || isScalarInForm
  }

  @usableFromInline
  func missing(_ key: StaticString) -> any Error {
    guard !node.isArray else { return node.unexpected("an object") }
    return JSONMismatch(offset: node.token.pointee.start, reason: "a required key is missing", missingKey: key)
  }
}
