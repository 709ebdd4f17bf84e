import Foundation
import RetrieverRuntime

/// Makes the values of `samples(_:)` from the JSON of a `Recipe`, which the generator writes for each model.
///
/// A scalar stands for itself, an object lists its members, and an array is an instruction with its operands.
enum SampleRecipe {
  /// The mark before a member's key.
  private enum Presence: Unicode.Scalar {
    case always = "!"
    case sometimesAbsent = "?"
    case sometimesNull = "~"
  }

  /// Finds a model's recipe among lines that each have a type's name, without its module, and then JSON.
  static func recipe(for model: Any.Type, in recipes: String) throws -> JSONValue {
    let name = String(reflecting: model).split(separator: ".").dropFirst().joined(separator: ".")
    let lines = Data("\n\(recipes)".utf8)
    guard let heading = lines.range(of: Data("\n\(name) ".utf8)) else { throw mismatch }

    let json = lines[heading.upperBound...].prefix { $0 != UInt8(ascii: "\n") }
    return try JSONValue(jsonData: Data(json))
  }

  /// The recipe is in an object, under the name that seeds its values.
  static func values(_ count: Int, from named: JSONValue) throws -> [JSONValue] {
    guard let (name, recipe) = named.object?.first else { throw mismatch }
    return try (0..<max(count, 0)).map { try value(of: recipe, seed: SampleSeed(index: $0).part(name)) }
  }

  private static var mismatch: MockError { MockError("the mocks and RetrieverTesting do not match") }

  private static func value(of recipe: JSONValue, seed: SampleSeed) throws -> JSONValue {
    if let members = recipe.object {
      return try object(members, seed: seed)
    }
    guard let instruction = recipe.array else { return recipe }

    let operands = Array(instruction.dropFirst())
    guard let first = operands.first else { throw mismatch }

    switch instruction[0].string {
    case "is":
      return first
    case "any":
      return try value(of: seed.next(of: operands), seed: seed.inside(choiceOf: operands.count))
    case "list":
      let counts: ClosedRange<Int> = try range(endOf: operands)
      let seeds = (0..<seed.next(of: Array(counts))).map { seed.element($0, of: counts.upperBound) }
      return .array(try seeds.map { try value(of: first, seed: $0) })
    case "text":
      guard let kind = first.string.flatMap(SampleText.init) else { throw mismatch }
      return .string(kind.text(seed: seed, lengths: operands.count > 1 ? try range(endOf: operands) : nil))
    case "number":
      let units = seed.random(in: try range(endOf: operands))
      return .number(JSONValue.Number(Decimal(units) / pow(10, first.number?.int ?? 0)))
    case "serial":
      return .number(JSONValue.Number(try serial(seed.index, among: operands)))
    case "numbered":
      guard let prefix = first.string, let digits = operands.dropFirst().first?.number?.int else { throw mismatch }
      return .string(prefix + String(format: "%0\(digits)lld", try serial(seed.index, among: operands)))
    default:
      throw mismatch
    }
  }

  private static func object(_ recipes: [String: JSONValue], seed: SampleSeed) throws -> JSONValue {
    var members: [String: JSONValue] = [:]
    for (markedKey, recipe) in recipes {
      guard let presence = markedKey.unicodeScalars.first.flatMap(Presence.init) else { throw mismatch }
      let key = String(markedKey.unicodeScalars.dropFirst())
      let inner = seed.part(key)

      if presence == .always {
        members[key] = try value(of: recipe, seed: inner)
      } else if !inner.isEmptyTurn {
        members[key] = try value(of: recipe, seed: inner.insideOptional)
      } else if presence == .sometimesNull {
        members[key] = .null
      }
    }
    return .object(members)
  }

  /// Counts through the range that the operands end in, and then starts again.
  private static func serial(_ index: Int, among operands: [JSONValue]) throws -> Int64 {
    let serials: ClosedRange<Int64> = try range(endOf: operands)
    return serials.lowerBound + Int64(index) % (serials.upperBound - serials.lowerBound + 1)
  }

  /// The range that the last two operands give.
  private static func range<Bound: FixedWidthInteger>(endOf operands: [JSONValue]) throws -> ClosedRange<Bound> {
    let bounds = operands.suffix(2).compactMap(\.number).compactMap { Bound($0.description) }
    guard bounds.count == 2, bounds[0] <= bounds[1] else { throw mismatch }
    return bounds[0]...bounds[1]
  }
}
