/// Private to generated code: an enum with too many cases to search through.
public protocol _IndexedEnum: OpenEnum {
  static var _index: _CaseIndex<Self> { get }
}

extension _IndexedEnum {
  /// The listed case with this raw value, or else `unknown`.
  public init(rawValue: RawValue) { self = Self._index.matching(rawValue) }

  @inlinable
  public init(_json json: _JSONNode) throws {
    let index = Self._index
    if let position = index.spellings.position(of: json) {
      self = index.cases[position]
    } else {
      self = index.matching(try RawValue(_json: json))
    }
  }
}

/// Private to generated code: finds the case of an enum that has a raw value.
public final class _CaseIndex<Enum: OpenEnum>: Sendable {
  @usableFromInline let cases: [Enum]
  /// Finds a string without making a `String` of it. It is empty for an enum of integers.
  @usableFromInline let spellings: Spellings
  private let casesByRawValue: [Enum.RawValue: Enum]

  public init() {
    cases = Enum.allCases
    spellings = Spellings(cases.compactMap { $0.rawValue as? String })
    casesByRawValue = Dictionary(cases.map { ($0.rawValue, $0) }) { first, _ in first }
  }

  @usableFromInline
  func matching(_ rawValue: Enum.RawValue) -> Enum { casesByRawValue[rawValue] ?? .unknown(rawValue) }
}
