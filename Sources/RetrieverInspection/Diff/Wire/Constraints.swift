import RetrieverGenerator

/// What one alternative of a schema demands of a value, with its `allOf` parts and its surroundings folded in.
struct Constraints {
  struct Limit: Equatable {
    let value: Double
    let isUpper: Bool
    var isExclusive: Bool = false

    func isTighter(than other: Limit) -> Bool {
      guard value != other.value else { return isExclusive && !other.isExclusive }
      return (value < other.value) == isUpper
    }

    var words: String {
      let number = Int(exactly: value).map(String.init) ?? String(value)
      return isExclusive ? "\(number), exclusive" : number
    }
  }

  /// The schema and those around it. A value meets them all.
  private(set) var schemas: [Schema] = []
  private(set) var kinds: [Schema.Kind] = []
  private(set) var format: String?
  private(set) var values: [Node]?
  /// By keyword.
  private(set) var limits: [String: Limit] = [:]
  private(set) var multiples: Set<Double> = []
  /// The rules that either hold or do not, in words.
  private(set) var rules: Set<String> = []
  private(set) var required: Set<String> = []
  private(set) var forbidsOtherKeys: Bool = false
  private(set) var prefixItems: [Schema] = []
  private(set) var items: Schema?
  private(set) var additionalProperties: Schema?

  func narrowed(by flat: FlatSchema, using flattener: SchemaFlattener) -> Constraints {
    var narrowed = self
    narrowed.schemas.append(flat.schema)
    narrowed.kinds = flat.kinds.isEmpty ? kinds : flat.kinds
    narrowed.format = flat.format ?? format
    narrowed.values = flat.allowedValues ?? values
    narrowed.required.formUnion(flat.required)
    narrowed.forbidsOtherKeys = forbidsOtherKeys || flat.forbidsAdditionalProperties
    narrowed.prefixItems = flat.prefixItems.isEmpty ? prefixItems : flat.prefixItems
    narrowed.items = flattener.items(of: flat) ?? items
    narrowed.additionalProperties = flattener.additionalProperties(of: flat) ?? additionalProperties

    for part in flat.parts {
      narrowed.addLimits(of: part)
      narrowed.addRules(of: part)
    }
    return narrowed
  }

  private mutating func addLimits(of part: Schema) {
    add("minimum", part.minimum, isUpper: false)
    add("maximum", part.maximum, isUpper: true)
    add("minLength", count: part.minLength, isUpper: false)
    add("maxLength", count: part.maxLength, isUpper: true)
    add("minItems", count: part.minItems, isUpper: false)
    add("maxItems", count: part.maxItems, isUpper: true)
    add("minProperties", count: part.minProperties, isUpper: false)
    add("maxProperties", count: part.maxProperties, isUpper: true)
  }

  private mutating func addRules(of part: Schema) {
    if let step = part.multipleOf.flatMap(Double.init) {
      multiples.insert(step)
    }
    if let pattern = part.pattern {
      rules.insert("match \(pattern.asCode)")
    }
    if part.hasUniqueItems {
      rules.insert("have unique elements")
    }
    if let forbidden = part.not {
      let listed = forbidden.allowedValues?.map(\.jsonText) ?? forbidden.required + forbidden.kinds.map(\.rawValue)
      rules.insert("pass \("not: [\(listed.sorted().joined(separator: ", "))]".asCode)")
    }
  }

  /// Among integers, an exclusive bound is the same as the next inclusive one.
  private mutating func add(_ keyword: String, _ bound: Schema.Bound?, isUpper: Bool) {
    guard let bound, let value = Double(bound.value) else { return }
    guard bound.isExclusive && kinds == [.integer] else {
      return add(keyword, Limit(value: value, isUpper: isUpper, isExclusive: bound.isExclusive))
    }
    add(keyword, Limit(value: isUpper ? value.rounded(.up) - 1 : value.rounded(.down) + 1, isUpper: isUpper))
  }

  private mutating func add(_ keyword: String, count: Int?, isUpper: Bool) {
    guard let count, isUpper || count > 0 else { return }
    add(keyword, Limit(value: Double(count), isUpper: isUpper))
  }

  private mutating func add(_ keyword: String, _ limit: Limit) {
    if limits[keyword].map(limit.isTighter) ?? true {
      limits[keyword] = limit
    }
  }
}
