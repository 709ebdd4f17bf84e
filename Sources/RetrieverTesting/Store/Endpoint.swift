import Foundation
import RetrieverRuntime

/// A call's method and path, read as those of a collection.
struct Endpoint: Sendable {
  /// One parameter in the path.
  struct Variable: Sendable {
    let name: String
    /// The last literal segment before it, as `sellers` is in `/sellers/{id}`.
    let noun: String
    /// Stands for it in every path, since two operations may give one parameter different names.
    let slot: String
  }

  /// Stands for a segment with a parameter, whatever its name.
  private static let anyVariable: Substring = "{}"

  let call: _MockedCall
  let blueprint: Blueprint
  let operation: APIOperation
  let variables: [Variable]
  private let segments: [Substring]

  init(call: _MockedCall, operation: APIOperation) throws {
    self.call = call
    self.operation = operation
    blueprint = try call.blueprint
    segments = operation.path.split(separator: "/")
    variables = Self.variables(in: segments)
  }

  /// Whether the path ends in a parameter, as that of one model does.
  var endsInVariable: Bool { segments.last?.contains("{") ?? false }

  /// The path without the names of its parameters, and without the one at its end.
  var collectionPath: [Substring] {
    segments.dropLast(endsInVariable ? 1 : 0).map { $0.contains("{") ? Self.anyVariable : $0 }
  }

  /// The collection's path without its parents, so `/sellers/{id}/dogs` gives `dogs`.
  var pathWithoutParents: [Substring] {
    let path = collectionPath
    // A parent is a parameter and the noun before it.
    return path.indices.filter { !path[$0...].prefix(2).contains(Self.anyVariable) }.map { path[$0] }
  }

  var body: Blueprint.Argument? { blueprint.arguments.first { $0.place == .body } }

  /// Where the reply holds one model of a type, or a list of them.
  func place(of modelName: String, isList: Bool) -> Blueprint.ModelPlace? {
    blueprint.models.first { $0.typeName == modelName && $0.isList == isList }
  }

  /// Where the reply holds a list of the model, or else its only list of any other type, such as a summary.
  func listPlace(of modelName: String) -> Blueprint.ModelPlace? {
    let lists = blueprint.models.filter(\.isList)
    return place(of: modelName, isList: true) ?? (lists.count == 1 ? lists[0] : nil)
  }

  /// The model that the sample reply holds at a place.
  func sampleModel(at place: Blueprint.ModelPlace) -> JSONValue? {
    let value = blueprint.sample?.value(at: place.path)
    return place.isList ? value?.array?.first : value
  }

  private static func variables(in segments: [Substring]) -> [Variable] {
    var variables: [Variable] = []
    var noun = ""
    var countSinceNoun = 0
    for segment in segments {
      let names = segment.components(separatedBy: "{").dropFirst().map { $0.halves(at: "}").before }
      if names.isEmpty {
        noun = String(segment)
        countSinceNoun = 0
      }
      for name in names {
        variables.append(Variable(name: name, noun: noun, slot: "\(noun)/\(countSinceNoun)"))
        countSinceNoun += 1
      }
    }
    return variables
  }
}

extension StringProtocol {
  /// What this noun may be in the singular, folded. Only one of them is a word.
  var singulars: [String] {
    let noun = folded
    let endings = [("s", ""), ("es", ""), ("ies", "y")].filter { plural, _ in noun.hasSuffix(plural) }
    return [noun] + endings.map { plural, singular in String(noun.dropLast(plural.count)) + singular }
  }
}
