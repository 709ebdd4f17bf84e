/// Private to generated code: what JSON a case of a union takes, as far as that tells it from the other cases.
public struct _Branch: Sendable {
  enum Shape: Sendable {
    case string, integer, number, boolean, map, any
    /// One of these strings or numbers.
    case values([StaticString], JSONToken.Kind)
    /// With nil, the elements may be anything.
    indirect case array(of: _Branch?)
    case object(ObjectShape)
    case union(any _UnionModel.Type)
  }

  struct ObjectShape: Sendable {
    var required: [StaticString]
    let optional: [StaticString]
    /// The keys that may have only certain values.
    let constants: [(key: StaticString, values: [StaticString])]
    /// The keys whose values tell this branch from another with the same keys.
    let members: [(key: StaticString, branch: _Branch)]
  }

  let shape: Shape
  var tags: [StaticString] = []
  /// The format of the strings that it is or holds.
  var format: TextFormat?

  public static let string: _Branch = .init(shape: .string)
  public static let integer: _Branch = .init(shape: .integer)
  public static let number: _Branch = .init(shape: .number)
  public static let boolean: _Branch = .init(shape: .boolean)
  public static let array: _Branch = .init(shape: .array(of: nil))
  public static let map: _Branch = .init(shape: .map)
  public static let any: _Branch = .init(shape: .any)

  public static func strings(_ values: StaticString...) -> _Branch { _Branch(shape: .values(values, .string)) }

  public static func numbers(_ values: StaticString...) -> _Branch { _Branch(shape: .values(values, .number)) }

  public static func array(of element: _Branch) -> _Branch { _Branch(shape: .array(of: element)) }

  public static func union(_ type: any _UnionModel.Type) -> _Branch { _Branch(shape: .union(type)) }

  public static func object(
    required: [StaticString] = [], optional: [StaticString] = [], constants: [(StaticString, [StaticString])] = [],
    members: [(StaticString, _Branch)] = []
  ) -> _Branch {
    _Branch(shape: .object(ObjectShape(required: required, optional: optional, constants: constants, members: members)))
  }

  /// The discriminator values that select this branch.
  public func tagged(_ tags: StaticString...) -> _Branch { _Branch(shape: shape, tags: tags, format: format) }

  /// Leaves strings that are not in the format's standard form to any other branch that takes them.
  public func holding(_ format: TextFormat) -> _Branch { _Branch(shape: shape, tags: tags, format: format) }
}
