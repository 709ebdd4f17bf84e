import RetrieverGenerator

/// Says whether a scalar of one schema will do for another.
enum ScalarRules {
  /// The formats that no value of their kind can fail.
  private static let descriptiveFormats: Set<String> = ["password", "float", "double", "decimal", "binary", "int64"]

  /// Whether the runtime reads as `old` every value that `new` allows.
  static func canRead(_ new: WireValue, as old: WireValue) -> Bool {
    guard let reader = old.scalar, let written = new.scalar else { return false }
    guard old.mayComeAsDigits || !new.mayComeAsDigits else { return false }

    switch (reader, written) {
    case _ where reader == written: return true
    case (.string, _), (.binary, _): return new.category == .text
    case (.double, _): return new.category == .number
    case (.decimal, .int), (.decimal, .int64), (.decimal, .uint64), (.int, .int64), (.int64, .int): return true
    case (.uint64, .int), (.uint64, .int64): return new.alternatives.allSatisfy(isNeverNegative)
    default: return false
    }
  }

  /// Whether `new` allows the kind and the format of every value of `old`. Bounds are compared elsewhere.
  static func canSend(_ old: WireValue, as new: WireValue, asText: Bool) -> Bool {
    let becomesText = asText && new.category == .text
    let losesFractions = isFractional(old) && !isFractional(new)
    guard becomesText || (old.category == new.category && !losesFractions) else { return false }

    // Listed values are tried one by one.
    return old.alternatives.filter { $0.values == nil }.allSatisfy { before in
      new.alternatives.contains { after in allows(format: before.format, as: after.format) }
    }
  }

  private static func allows(format old: String?, as new: String?) -> Bool {
    guard let new, new != old else { return true }
    return descriptiveFormats.contains(new) && old != "uint64"
  }

  private static func isFractional(_ value: WireValue) -> Bool { value.scalar == .double || value.scalar == .decimal }

  private static func isNeverNegative(_ constraints: Constraints) -> Bool {
    constraints.limits["minimum"].map { $0.value >= 0 } ?? false
  }
}
