/// The type of a property, an argument or a result.
indirect enum SwiftType: Hashable {
  enum Scalar: String {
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
  }

  case scalar(Scalar)
  case json
  /// One of the user's own types.
  case custom(String)
  /// A struct, an enum or a union. An alias is always replaced by what it stands for.
  case declared(Declaration)
  case array(SwiftType)
  case dictionary(SwiftType)
  /// Null is allowed.
  case optional(SwiftType)

  var isOptional: Bool { if case .optional = self { true } else { false } }

  var unwrapped: SwiftType { if case .optional(let wrapped) = self { wrapped } else { self } }

  /// `JSONValue` has a null of its own.
  var nullable: SwiftType {
    switch self {
    case .optional, .json: self
    default: .optional(self)
    }
  }

  /// The declaration that this is, optional or not.
  var declaration: Declaration? { if case .declared(let declaration) = unwrapped { declaration } else { nil } }

  /// The declaration that this is, or holds in any containers.
  var innermostDeclaration: Declaration? {
    switch self {
    case .declared(let declaration): declaration
    case .array(let inner), .dictionary(let inner), .optional(let inner): inner.innermostDeclaration
    default: nil
    }
  }

  func replacingDeclaration(with replacement: Declaration) -> SwiftType {
    switch self {
    case .declared: .declared(replacement)
    case .array(let inner): .array(inner.replacingDeclaration(with: replacement))
    case .dictionary(let inner): .dictionary(inner.replacingDeclaration(with: replacement))
    case .optional(let inner): .optional(inner.replacingDeclaration(with: replacement))
    default: self
    }
  }
}
