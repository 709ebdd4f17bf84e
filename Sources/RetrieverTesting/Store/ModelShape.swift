import Foundation
import RetrieverRuntime

/// A model's properties, and which of them the parameters of a request stand for.
struct ModelShape: Sendable {
  private static let identifiers: [String] = ["id", "uuid", "pk", "uid"]
  /// The properties that a parameter with the model's own name may stand for, as in `/customers/{customer}`.
  private static let labels: [String] = identifiers + ["slug", "name", "key"]
  /// Names that any model may have, so that in a parent's parameter they mean the parent's own property.
  private static let commonNames: [String] = labels + ["code", "number"]
  private static let synonyms: [String: String] = ["index": "number", "username": "login"]

  let name: String
  /// The JSON as the model's type reads and writes it, or nil if the type cannot read it.
  let normalized: @Sendable (JSONValue) -> JSONValue?
  /// An object that the type can read, with as many of its properties as are known.
  private(set) var template: JSONValue
  /// The path of the property that tells the models apart. Nil if nothing needs to.
  var key: [String]?
  var writeOnlyPaths: [[String]] = []
  private var names: PropertyNames

  /// Nil if the type can read none of the examples. The values of the earlier ones win.
  init?(name: String, examples: [JSONValue], normalized: @escaping @Sendable (JSONValue) -> JSONValue?) {
    guard let first = examples.first(where: { $0.object != nil && normalized($0) != nil }) else { return nil }

    self.name = name
    self.normalized = normalized
    template = first
    names = PropertyNames(of: first)
    for example in examples {
      learnProperties(of: example)
    }
  }

  /// The model's own ID, if it has one.
  var identifier: [String]? { names.firstScalar(among: Self.identifiers) }

  /// Adds to the template what it lacks, since an example may leave out optional properties.
  mutating func learnProperties(of model: JSONValue) {
    let fuller = template.supplemented(with: model)
    guard fuller != template, normalized(fuller) != nil else { return }

    template = fuller
    names = PropertyNames(of: fuller)
  }

  /// The model as a server would send it.
  func withoutWriteOnly(_ model: JSONValue) -> JSONValue {
    writeOnlyPaths.reduce(model) { $0.removingEverywhere(at: $1[...]) }
  }

  /// The properties that an operation's last parameter may find a model by. `{id_or_name}` has two.
  func keys(for variable: Endpoint.Variable) -> [[String]] {
    let alternatives = variable.name.split(separator: /[_-]or[_-]|Or(?=[A-Z])/)
    let found = alternatives.compactMap { key(named: $0.folded, nouns: variable.noun.singulars) }
    guard found.isEmpty else { return found }

    let parameter = variable.name.folded
    let namesModel = name.folded.contains(parameter) || variable.noun.folded.contains(parameter)
    return namesModel ? Self.labels.compactMap { names.scalars[$0] } : []
  }

  /// The property that holds a parent, as `seller_id` or `seller.id` does for `/sellers/{id}`.
  func property(for parent: Endpoint.Variable) -> [String]? {
    let parameter = parent.name.folded
    let isCommon = Self.commonNames.contains(parameter)
    let fullNames = isCommon ? parent.noun.singulars.map { $0 + parameter } : [parameter]

    let own = names.firstScalar(among: fullNames + fullNames.map { $0 + "id" })
    let path = own ?? fullNames.compactMap { names.innerScalars[$0] }.first
    return path == key ? nil : path
  }

  /// The scalar, or the list of scalars, that a query parameter filters by.
  func property(filteredBy parameter: String) -> [String]? {
    let name = parameter.folded
    return names.scalars[name] ?? names.innerScalars[name] ?? names.lists[name] ?? names.lists[name + "s"]
  }

  /// `nouns` are what the path calls one model.
  private func key(named parameter: String, nouns: [String]) -> [String]? {
    if let exact = names.firstScalar(among: [parameter, Self.synonyms[parameter] ?? parameter]) {
      return exact
    }

    // In `/members/{user_id}` it is `user.id`.
    let isAboutModel = nouns.contains(where: parameter.hasPrefix)
    if !isAboutModel, let inner = names.innerScalars[parameter] {
      return inner
    }

    // In `{dog_id}` it is `id`. The longest ending comes first.
    let endings = parameter.indices.dropFirst().dropLast().map { String(parameter[$0...]) }
    if let ending = names.firstScalar(among: endings) {
      return ending
    }

    // In `/dogs/{id}` it may be `pk` or `dog_id`.
    guard Self.identifiers.contains(where: parameter.hasSuffix) else { return nil }
    return identifier ?? names.firstScalar(among: nouns.map { $0 + parameter })
  }
}
