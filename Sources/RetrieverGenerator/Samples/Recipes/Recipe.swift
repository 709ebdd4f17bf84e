/// How the values of `samples(_:)` vary. `SampleRecipe` in RetrieverTesting reads its JSON.
indirect enum Recipe {
  struct Member {
    /// Its raw value comes before the member's key in JSON.
    enum Presence: String {
      case always = "!"
      case sometimesAbsent = "?"
      case sometimesNull = "~"
    }

    let key: String
    let presence: Presence
    let recipe: Recipe
  }

  case constant(Node)
  /// Each in turn.
  case choice([Recipe])
  case object([Member])
  case list(Recipe, counts: ClosedRange<Int>)
  /// Made-up text, which is cut or padded if it is given lengths.
  case text(TextKind, lengths: ClosedRange<Int>?)
  /// A number in units of its last decimal place.
  case number(ClosedRange<Int>, places: Int)
  /// The integers of a range, in order.
  case serial(ClosedRange<Int>)
  /// A prefix, and then the integers of a range in order, each with at least this many digits.
  case numbered(prefix: String, digits: Int, ClosedRange<Int>)

  /// A scalar stands for itself, an object lists its members, and an array is an instruction with its operands.
  var json: Node {
    switch self {
    case .constant(let value):
      return value.isContainer ? Self.instruction("is", [value]) : value
    case .choice(let options):
      return options.count == 1 ? options[0].json : Self.instruction("any", options.map(\.json))
    case .object(let members):
      return .made(members: members.map { ($0.presence.rawValue + $0.key, $0.recipe.json) })
    case .list(let element, let counts):
      return Self.instruction("list", [element.json] + Self.bounds(of: counts))
    case .text(let kind, let lengths):
      return Self.instruction("text", [.made(.string(kind.rawValue))] + (lengths.map(Self.bounds) ?? []))
    case .number(let units, let places):
      return Self.instruction("number", [Self.integer(places)] + Self.bounds(of: units))
    case .serial(let range):
      return Self.instruction("serial", Self.bounds(of: range))
    case .numbered(let prefix, let digits, let range):
      return Self.instruction("numbered", [.made(.string(prefix)), Self.integer(digits)] + Self.bounds(of: range))
    }
  }

  private static func instruction(_ name: String, _ operands: [Node]) -> Node {
    .made(.array([.made(.string(name))] + operands))
  }

  private static func bounds(of range: ClosedRange<Int>) -> [Node] {
    [integer(range.lowerBound), integer(range.upperBound)]
  }

  private static func integer(_ value: Int) -> Node { .made(.number(String(value))) }
}
