/// A generated enum. A value that the spec does not list is kept in its `unknown` case, and sent back as it came.
public protocol OpenEnum: RawRepresentable, CaseIterable, CustomStringConvertible, JSONConvertible
where RawValue: JSONConvertible, AllCases == [Self] {
  /// A value that the spec does not list.
  static func unknown(_ rawValue: RawValue) -> Self
}

extension OpenEnum {
  /// The listed case with this raw value, or else `unknown`.
  @inlinable
  public init(rawValue: RawValue) { self = Self.matching(rawValue) }

  @inlinable
  static func matching(_ rawValue: RawValue) -> Self {
    allCases.first { $0.rawValue == rawValue } ?? .unknown(rawValue)
  }

  /// The raw value.
  public var description: String { "\(rawValue)" }

  @inlinable
  public init(_json json: _JSONNode) throws { self = Self.matching(try RawValue(_json: json)) }

  @inlinable
  public func _write(to json: _JSONWriter) { rawValue._write(to: json) }

  @inlinable
  public func _compare(with other: Self, in comparison: inout _Comparison) { comparison.add(rawValue, other.rawValue) }
}
