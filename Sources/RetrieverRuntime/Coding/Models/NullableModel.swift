/// A request model in which leaving a property out differs from sending null.
public protocol NullableModel: APIModel {
  /// Private to generated code.
  static var _nullable: KeyValuePairs<String, PartialKeyPath<Self>> { get }
  /// Private to generated code.
  var _nulls: Set<String> { get set }
}

extension NullableModel {
  /// Sets a property to nil, and has it sent as `null` for as long as it has no value.
  ///
  /// - Returns: False when the spec does not allow null there, in which case the property is left out.
  @discardableResult
  public mutating func setNull<Value>(_ property: WritableKeyPath<Self, Value?>) -> Bool {
    // A free-form property holds its null as a value.
    if Value.self == JSONValue.self {
      self[keyPath: property] = JSONValue.null as? Value
      return true
    }

    self[keyPath: property] = nil
    guard let key = Self.key(of: property) else { return false }
    _nulls.insert(key)
    return true
  }

  /// Sets a property to nil, and has it left out even if it was null.
  public mutating func omit<Value>(_ property: WritableKeyPath<Self, Value?>) {
    self[keyPath: property] = nil
    if let key = Self.key(of: property) {
      _nulls.remove(key)
    }
  }

  /// Whether a property is an explicit null, and not merely absent.
  public func isNull<Value>(_ property: KeyPath<Self, Value?>) -> Bool {
    if let value = self[keyPath: property] {
      return value as? JSONValue == JSONValue.null
    }
    guard let key = Self.key(of: property) else { return false }
    return _nulls.contains(key)
  }

  /// The JSON key of a property, or nil if it may not be null.
  private static func key(of property: PartialKeyPath<Self>) -> String? {
    _nullable.first { $0.value == property }?.key
  }
}
