import Foundation
import RetrieverRuntime

extension APIModel {
  /// A copy with one property changed, as in `Dog.sample.with(\.name, "Rex")`.
  public func with<Value>(_ property: WritableKeyPath<Self, Value>, _ value: Value) -> Self {
    changing(self, property, to: value)
  }
}

extension APIRequest {
  /// A copy with one argument changed, as in `Requests.GetDogs.sample.with(\.breed, .beagle)`.
  public func with<Value>(_ argument: WritableKeyPath<Self, Value>, _ value: Value) -> Self {
    changing(self, argument, to: value)
  }
}

extension OpenEnum {
  /// The listed cases in turn, starting again after the last.
  public static func samples(_ count: Int) -> [Self] {
    allCases.isEmpty ? [] : (0..<max(count, 0)).map { allCases[$0 % allCases.count] }
  }
}

/// Private to generated code.
public func _makeSamples<Value: JSONConvertible>(_ count: Int, from recipes: String) -> [Value] {
  requireSample {
    let recipe = try SampleRecipe.recipe(for: Value.self, in: recipes)
    return try SampleRecipe.values(count, from: recipe).map { try Value(jsonData: $0.jsonData()) }
  }
}

/// Private to generated code.
public func _decodeSample<Value: JSONConvertible>(_ json: String) -> Value {
  requireSample { try Value(jsonData: Data(json.utf8)) }
}

private func changing<Root, Value>(_ root: Root, _ path: WritableKeyPath<Root, Value>, to value: Value) -> Root {
  var copy = root
  copy[keyPath: path] = value
  return copy
}
