import RetrieverGenerator

/// Something that code can name: a method, an argument, a property, a case or a constant.
struct SwiftMember {
  enum Role {
    /// Nothing has to mention it.
    case member
    /// A `switch` with no `default` has to.
    case enumCase
    /// An argument of an initializer or a method, which has a place among the others.
    case argument(hasDefault: Bool)
  }

  /// What it stands for on the wire, which finds it again when its name has changed.
  let meaning: String
  let name: String
  /// What declares it, as in `Dog`.
  let owner: String
  var role: Role = .member
  var type: SwiftType?
  /// Whether it gives a stream of its type.
  var isStream: Bool = false
  var isDeprecated: Bool = false
  var isReadOnly: Bool = false
  let subject: Subject
  /// The named schema that gives it its type.
  var typeSchema: Schema?
  /// Whether `meaning` only lists what it holds. A change to that is reported where it is made.
  var isKnownByContents: Bool = false
  /// The URL that a server has when code chooses none of its variables.
  var defaultURL: String?

  var isArgument: Bool {
    guard case .argument = role else { return false }
    return true
  }

  var mustBePassed: Bool {
    guard case .argument(let hasDefault) = role else { return false }
    return !hasDefault
  }

  /// As in `Dog.cost: Double?`.
  func signature(in types: TypeCatalog) -> String {
    let path = owner.isEmpty ? name : "\(owner).\(name)"
    guard let type else { return path }

    let text = Self.text(of: type, in: types)
    return isStream ? "\(path): EventStream<\(text)>" : "\(path): \(text)"
  }

  private static func text(of type: SwiftType, in types: TypeCatalog) -> String {
    switch type {
    case .scalar(let scalar): scalar.rawValue
    case .json: "JSONValue"
    case .custom(let name): name
    case .declared(let id): types[id].qualifiedName
    case .array(let element): "[\(text(of: element, in: types))]"
    case .dictionary(let value): "[String: \(text(of: value, in: types))]"
    case .optional(let wrapped): text(of: wrapped, in: types) + "?"
    }
  }
}
