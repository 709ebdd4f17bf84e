/// Decides how one string, number or boolean varies, within what its schema allows.
struct ScalarRecipePlanner {
  /// Samples of a long enum vary among this many of its values, which keeps its recipe short.
  private static let mostChoices: Int = 50

  /// How many values a choice holds at most.
  private static let choiceLimit: Int = 8
  /// How many values are made up for a schema that no instruction can meet.
  private static let variantCount: Int = 4
  private static let serials: ClosedRange<Double> = 1...1_000_000
  private static let ordinaryNumbers: PropertyMeaning.Numbers = .init(range: 1...100, places: 1)
  /// Bounds beyond this are not used, so that they stay exact in units of a decimal place.
  private static let largestBound: Double = 1e11
  /// The counts of digits that are tried at the end of an ID, the best first.
  private static let identifierDigits: [Int] = [4, 3, 2, 1]

  /// The value in the model's `sample`.
  let sample: Node
  let type: SwiftType
  let meaning: PropertyMeaning
  /// Whether the values have to differ.
  let isDistinct: Bool
  let goal: SampleGoal
  let flat: FlatSchema
  let sampler: SchemaSampler
  let maker: SampleMaker

  /// Whether the spec gave the sample, in which case it is more plausible than a guess with no clue.
  private var isExample: Bool { !sample.location.path.isEmpty }

  func recipe() -> Recipe {
    if let values = flat.allowedValues {
      return choice(among: Array(values.prefix(Self.choiceLimit)))
    }
    if sample.bool != nil {
      return choice(among: [.made(.bool(true)), .made(.bool(false))])
    }
    if meaning.isReference && isExample && !isDistinct {
      return .constant(sample)
    }

    let hasNot = flat.parts.contains { $0.not != nil }
    guard !hasNot else { return variants() }
    return (sample.number == nil ? text() : number()) ?? variants()
  }

  // MARK: Text

  private func text() -> Recipe? {
    guard !flat.parts.contains(where: { $0.pattern != nil }) else { return isDistinct ? numbered() : nil }

    if let kind = formattedKind {
      return text(of: kind == .url && meaning.isAboutPicture ? .imageURL : kind)
    }
    let hasOtherFormat = flat.format.flatMap { StringFormat.sample($0) } != nil || type != .scalar(.string)
    if meaning.textKind == .uuid, !hasOtherFormat, !isExample, let uuid = text(of: .uuid) {
      return uuid
    }
    if hasOtherFormat || meaning.isIdentifier {
      return meaning.isIdentifier ? numbered() : nil
    }

    guard let kind = meaning.textKind else { return isExample && !isDistinct ? .constant(sample) : text(of: .slug) }
    // An example shows how the server spells a time, a code or a color, which a name cannot.
    let isSpelledByExample = isExample && !kind.isFreeText && kind != .email && kind != .url
    guard !isSpelledByExample else { return .constant(sample) }

    let isCountryCode = kind == .country && sample.string?.count == TextKind.countryCode.lengths.upperBound
    return text(of: isCountryCode ? .countryCode : kind)
  }

  private var formattedKind: TextKind? {
    switch type {
    case .scalar(.date): .dateTime
    case .scalar(.calendarDate): .date
    case .scalar(.uuid): .uuid
    case .scalar(.url): .url
    case .scalar(.string): flat.format.flatMap(TextKind.init(format:))
    default: nil
    }
  }

  /// Nil if the schema's lengths rule the kind out.
  private func text(of kind: TextKind) -> Recipe? {
    let least = SampleGoal.leastCount(flat.parts.compactMap(\.minLength))
    let most = flat.parts.compactMap(\.maxLength).reduce(SampleGoal.countLimit, min)
    guard least <= most else { return nil }

    if kind.isFreeText {
      let isLimited = least > 1 || most < SampleGoal.countLimit
      return .text(kind, lengths: isLimited ? least...most : nil)
    }
    let fits = least <= kind.lengths.lowerBound && kind.lengths.upperBound <= most
    return fits ? .text(kind, lengths: nil) : nil
  }

  /// IDs that look like the sample, and end in a count. Nil if the schema allows none.
  private func numbered() -> Recipe? {
    guard let text = sample.string else { return nil }

    let isPlainWord = text.allSatisfy(\.isLetter)
    for digits in Self.identifierDigits {
      let replacingEnd = String(text.dropLast(digits))
      let prefixes = isPlainWord ? [text + "-", replacingEnd] : [replacingEnd]
      let first = String(repeating: "0", count: digits - 1) + "1"
      let last = String(repeating: "9", count: digits)

      if let prefix = prefixes.first(where: { isUsable(text: $0 + first) && isUsable(text: $0 + last) }) {
        let needsZeros = !prefix.isEmpty || !isUsable(text: "1")
        return .numbered(prefix: prefix, digits: needsZeros ? digits : 1, 1...lastCount(after: prefix, atLeast: last))
      }
    }
    return nil
  }

  /// The count after which IDs start again, as a longer one would break the schema.
  private func lastCount(after prefix: String, atLeast nines: String) -> Int {
    let most = Int(Self.serials.upperBound)
    return isUsable(text: prefix + String(most)) ? most : Int(nines) ?? most
  }

  // MARK: Numbers

  private func number() -> Recipe? {
    guard !flat.parts.contains(where: { $0.multipleOf != nil }) else { return nil }

    if isDistinct || meaning.isIdentifier {
      return units(near: Self.serials, places: 0).map(Recipe.serial)
    }
    guard let numbers = meaning.numbers ?? (isExample ? nil : Self.ordinaryNumbers) else { return .constant(sample) }

    // A time may be in milliseconds, which only its example shows.
    let exampleValue = isExample ? sample.number.flatMap { Double($0) } : nil
    if let exampleValue, meaning.textKind?.isTime == true, exampleValue > Self.largestBound {
      return .constant(sample)
    }

    let allowsFraction = (type == .scalar(.double) || type == .scalar(.decimal)) && flat.kinds != [.integer]
    let places = allowsFraction ? numbers.places : 0
    return units(near: numbers.range, places: places).map { .number($0, places: places) }
  }

  /// The part of a plausible range that the schema allows, or else a range at the schema's own bounds.
  private func units(near plausible: ClosedRange<Double>, places: Int) -> ClosedRange<Int>? {
    let scale = (0..<places).reduce(1.0) { scale, _ in scale * 10 }
    let floor = type == .scalar(.uint64) ? 0 : -Self.largestBound
    let minimums = flat.parts.compactMap(\.minimum).compactMap { Self.innermostUnit(of: $0, scale: scale, inward: 1) }
    let maximums = flat.parts.compactMap(\.maximum).compactMap { Self.innermostUnit(of: $0, scale: scale, inward: -1) }
    let least = minimums.reduce(floor * scale, max)
    let most = maximums.reduce(Self.largestBound * scale, min)
    guard least <= most else { return nil }

    let lower = plausible.lowerBound * scale
    let upper = plausible.upperBound * scale
    if least >= upper {
      return Int(least)...Int(min(most, least + upper - lower))
    }
    if most <= lower {
      // Few things are negative, so the range stops at 0 if it can.
      let start = most - (upper - lower)
      return Int(max(least, most > 0 ? max(start, 0) : start))...Int(most)
    }
    return Int(max(least, lower))...Int(min(most, upper))
  }

  /// The first whole unit that a bound allows. `inward` is 1 for a minimum, and -1 for a maximum.
  private static func innermostUnit(of bound: Schema.Bound, scale: Double, inward: Double) -> Double? {
    guard let value = Double(bound.value) else { return nil }

    let unit = (value * scale).rounded(inward > 0 ? .up : .down)
    return bound.isExclusive && unit / scale == value ? unit + inward : unit
  }

  // MARK: Lists of values

  /// The sample, and a few other values that are made up here.
  private func variants() -> Recipe {
    guard isDistinct || !isExample else { return .constant(sample) }

    let others = (1..<Self.variantCount).compactMap { variant in
      sampler.sample(for: SampleGoal(schemas: goal.schemas, variant: variant))
    }
    return choice(among: [sample] + others)
  }

  private func choice(among values: [Node]) -> Recipe {
    var usable: [Node] = []
    for value in values where !usable.contains(where: value.isEqual) && isUsable(value) {
      usable.append(value)
      if usable.count == Self.mostChoices {
        break
      }
    }
    return usable.isEmpty ? .constant(sample) : .choice(usable.map(Recipe.constant))
  }

  private func isUsable(text: String) -> Bool { isUsable(.made(.string(text))) }

  private func isUsable(_ value: Node) -> Bool {
    goal.isMet(by: value, validator: sampler.validator) && maker.decodes(value, as: type)
  }
}
