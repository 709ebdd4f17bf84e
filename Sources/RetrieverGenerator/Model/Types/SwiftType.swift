/// Stands for one declared type. It is the type's position in the `TypeCatalog` of its model.
package struct TypeID: Hashable, Sendable {
  /// The `Requests` namespace, which every SDK declares first.
  package static let requests: TypeID = .init(index: 0)

  package let index: Int
}

/// The type of a property, an argument or a result.
package indirect enum SwiftType: Hashable, Sendable {
  package enum Scalar: String, Sendable {
    case string = "String"
    case bool = "Bool"
    case int = "Int"
    case int64 = "Int64"
    case uint64 = "UInt64"
    case double = "Double"
    case decimal = "Decimal"
    case date = "Date"
    case calendarDate = "CalendarDate"
    case uuid = "UUID"
    case url = "URL"
    case data = "Data"
    case binary = "BinaryContent"

    package var isNumber: Bool {
      switch self {
      case .int, .int64, .uint64, .double, .decimal: true
      default: false
      }
    }
  }

  case scalar(Scalar)
  case json
  /// One of the user's own types.
  case custom(String)
  /// A struct, an enum or a union. An alias is always replaced by what it stands for.
  case declared(TypeID)
  case array(SwiftType)
  case dictionary(SwiftType)
  /// Null is allowed.
  case optional(SwiftType)

  package var isOptional: Bool {
    guard case .optional = self else { return false }
    return true
  }

  package var unwrapped: SwiftType {
    guard case .optional(let wrapped) = self else { return self }
    return wrapped
  }

  /// This type with null allowed. `JSONValue` has a null of its own.
  var nullable: SwiftType {
    switch self {
    case .optional, .json: self
    default: .optional(self)
    }
  }

  /// The type of the elements if this is an array, optional or not.
  package var element: SwiftType? {
    guard case .array(let element) = unwrapped else { return nil }
    return element
  }

  /// The declared type that this is, optional or not.
  package var id: TypeID? {
    guard case .declared(let id) = unwrapped else { return nil }
    return id
  }

  /// The declared type that this is, or holds in any containers.
  package var innermostID: TypeID? {
    switch self {
    case .declared(let id): id
    case .array(let inner), .dictionary(let inner), .optional(let inner): inner.innermostID
    default: nil
    }
  }

  /// The scalar that this is, or holds in any containers.
  var innermostScalar: Scalar? {
    switch self {
    case .scalar(let scalar): scalar
    case .array(let inner), .dictionary(let inner), .optional(let inner): inner.innermostScalar
    default: nil
    }
  }

  /// The same containers around another declared type.
  package func replacingInnermost(with id: TypeID) -> SwiftType {
    switch self {
    case .declared: .declared(id)
    case .array(let inner): .array(inner.replacingInnermost(with: id))
    case .dictionary(let inner): .dictionary(inner.replacingInnermost(with: id))
    case .optional(let inner): .optional(inner.replacingInnermost(with: id))
    default: self
    }
  }
}

/// A type as it is written in one place.
package struct TypeReference: Sendable {
  package let type: SwiftType
  /// The name of what is inside any containers, qualified as far as that place needs.
  let innermostName: String
}
