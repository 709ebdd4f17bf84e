import Foundation
import RetrieverRuntime

/// Private to generated code: hands out the arguments of a request, in order.
public final class _MockArguments {
  /// An argument before it is decoded.
  enum Value {
    case json(Data)
    /// A value that was read from text, so a string in it may stand for a number or a boolean.
    case text(JSONValue)
  }

  /// Finds the value of an argument, or nil when it was not given.
  typealias Source = (Blueprint.Argument) throws -> Value?

  private var remaining: ArraySlice<Blueprint.Argument>
  private let value: Source

  init(_ arguments: [Blueprint.Argument], value: @escaping Source) {
    remaining = arguments[...]
    self.value = value
  }

  public func optional<Argument: JSONConvertible>() throws -> Argument? {
    guard let argument = remaining.popFirst() else { return nil }
    return try read(argument, otherwise: nil)
  }

  public func required<Argument: JSONConvertible>() throws -> Argument {
    guard let argument = remaining.popFirst() else { throw MockError("the mocks and the SDK do not match") }
    guard let found: Argument = try read(argument, otherwise: argument.field.emptyValue) else {
      throw MockError("\(Self.describe(argument)) is missing")
    }
    return found
  }

  private func read<Argument: JSONConvertible>(
    _ argument: Blueprint.Argument, otherwise fallback: JSONValue?
  ) throws -> Argument? {
    do {
      switch try value(argument) ?? fallback.map(Value.text) {
      case .json(let data): return try JSONDocument.decode(data) as Argument?
      case .text(let json): return try JSONDocument.decode(json.jsonData(), valuesAreText: true) as Argument?
      case nil: return nil
      }
    } catch {
      throw MockError("\(Self.describe(argument)) is not valid: \(error)")
    }
  }

  private static func describe(_ argument: Blueprint.Argument) -> String {
    argument.place == .body ? "the body" : "the \(argument.place) parameter \(argument.field.name)"
  }
}
