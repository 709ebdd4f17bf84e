/// Private to generated code: holds a property on the heap, where its type is large or leads back to its owner.
public indirect enum _Box<Value: JSONConvertible>: APIModel {
  case holding(Value)

  @inlinable
  public var value: Value {
    switch self {
    case .holding(let value): value
    }
  }

  @inlinable
  public static func holding(ifPresent value: Value?) -> _Box? { value.map(_Box.holding) }

  @inlinable
  public init(_json json: _JSONNode) throws { self = .holding(try Value(_json: json)) }

  public func _write(to json: _JSONWriter) { value._write(to: json) }

  public func _compare(with other: Self, in comparison: inout _Comparison) { comparison.add(value, other.value) }
}

extension _Box: CustomStringConvertible {
  public var description: String { String(describing: value) }
}
