import Foundation
import RetrieverRuntime

/// The arguments of a call to a collection, as JSON.
struct CollectionRequest {
  let route: CollectionRoute
  let received: ReceivedCall
  private let decoder: RequestDecoder

  init(_ received: ReceivedCall, route: CollectionRoute) {
    self.route = route
    self.received = received

    // Any base path may come before the operation's own.
    let segments =
      URLComponents(url: received.wire.url, resolvingAgainstBaseURL: true)?.percentEncodedPath
      .split(separator: "/") ?? []
    let spanning = received.blueprint.arguments.filter(\.spansSegments).map(\.field.name)
    let matches = segments.indices.compactMap {
      PathMatch(segments[$0...], template: route.endpoint.operation.path, spanning: spanning)
    }
    decoder = RequestDecoder(
      wire: received.wire, blueprint: received.blueprint, pathValues: matches.first?.values ?? [:])
  }

  /// The query parameters and the members of the body that were sent, by name.
  var parameters: [String: JSONValue] {
    var values = route.endpoint.body.flatMap(value)?.object ?? [:]
    for argument in received.blueprint.arguments where argument.place == .query {
      values[argument.field.name] = value(of: argument) ?? values[argument.field.name]
    }
    return values
  }

  /// Each parent in the path, with its value.
  var parents: [ParentValue] {
    route.parents.compactMap { variable in value(of: variable).map { ParentValue(variable: variable, value: $0) } }
  }

  /// Which model is meant: the path's last parameter, or with none whatever is sent under the key's own name.
  func address(keys: [[String]]) throws -> ModelAddress {
    let name = keys.first?.last ?? ""
    guard let key = route.keyVariable.flatMap(value) ?? parameters[name] else {
      throw MockError("`keep` cannot tell which model a call of \(function) means, as it sends no `\(name)`.")
    }
    return ModelAddress(key: key, properties: keys, parents: parents)
  }

  /// What the body asks for, taken out of a wrapper such as `{"dog": {...}}`.
  func change(to shape: ModelShape) throws -> ModelChange {
    guard let members = (route.endpoint.body.flatMap(value) ?? [:]).object else {
      throw MockError("`keep` cannot apply the body of \(function), which is no object. Stub `mock.\(function)`.")
    }

    let wrapped = Self.wrappedMembers(of: members, shape: shape)
    var change = ModelChange(fields: wrapped ?? members, merges: route.role == .patch)
    if route.role == .replace {
      change.clearedKeys = wrapped == nil ? received.blueprint.replacedKeys : received.blueprint.wrappedReplacedKeys
    }
    return change
  }

  private var function: String { received.blueprint.function }

  /// Nil unless the only member is no property of the model, and holds some.
  private static func wrappedMembers(of members: [String: JSONValue], shape: ModelShape) -> [String: JSONValue]? {
    guard members.count == 1, let only = members.first, let wrapped = only.value.object else { return nil }

    let isProperty = shape.template[only.key] != nil
    let holdsProperties = wrapped.keys.contains { shape.template[$0] != nil }
    return !isProperty && holdsProperties ? wrapped : nil
  }

  private func value(of variable: Endpoint.Variable) -> JSONValue? {
    received.blueprint.arguments.first { $0.place == .path && $0.field.name == variable.name }.flatMap(value)
  }

  /// The request has already been read as its type, so nothing in it is malformed.
  private func value(of argument: Blueprint.Argument) -> JSONValue? {
    switch try? decoder.value(of: argument) {
    case .json(let data): try? JSONValue(jsonData: data)
    case .text(let json): json
    case nil: nil
    }
  }
}
