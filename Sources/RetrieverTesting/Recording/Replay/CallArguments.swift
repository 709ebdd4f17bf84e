import Foundation
import RetrieverRuntime

/// A request as an operation and its arguments, so that the order of keys or a multipart boundary does not count.
///
/// The values are not decoded as Swift types, since a recording may depart from the spec.
struct CallArguments: Sendable {
  /// Where an argument is sent, and under what name.
  struct Key: Hashable, Sendable, CustomStringConvertible {
    let place: Blueprint.Argument.Place
    let name: String
    /// False for a query parameter that the spec does not have, such as one in a link to the next page.
    var isDeclared: Bool = true

    var description: String { place == .body ? "body" : name }
  }

  /// The name of the client's method, or the HTTP method and the path of a request that is no operation's.
  let function: String
  /// The operation's ID, if the request is of one.
  private(set) var operation: String?
  /// The segments before the operation's own path, if the request is of one.
  private(set) var basePath: [Substring]?
  private(set) var values: [Key: JSONValue] = [:]

  /// A request that is no operation's. It can still answer a client that follows a link to it.
  init(unrouted wire: TransportRequest) {
    function = "\(wire.method) \(wire.url.path)"
    addUndeclared(WirePairs(query: wire.url.query), besides: [])
  }

  init(_ wire: TransportRequest, router: Router) throws {
    guard let route = try router.bestRoute(for: wire) else {
      self.init(unrouted: wire)
      return
    }
    try self.init(wire, route: route)
  }

  private init(_ wire: TransportRequest, route: Router.Route) throws {
    let decoder = RequestDecoder(wire: wire, blueprint: try route.call.blueprint, pathValues: route.pathValues)
    function = decoder.blueprint.function
    operation = route.call.type.operation.id
    basePath = route.basePath

    let arguments = decoder.blueprint.arguments.filter { $0.place != .cookie }
    for argument in arguments {
      values[Key(place: argument.place, name: argument.field.name)] = Self.value(of: argument, from: decoder)
    }

    let takesWholeQuery = arguments.contains { $0.place == .querystring }
    if !takesWholeQuery {
      addUndeclared(WirePairs(query: wire.url.query), besides: arguments.filter { $0.place == .query }.map(\.field))
    }
  }

  private mutating func addUndeclared(_ query: WirePairs, besides fields: [WireField]) {
    let declared = Set(fields.flatMap { [$0.name] + ($0.keys ?? []) })
    for (name, pairs) in Dictionary(grouping: query.pairs, by: \.name) {
      guard !declared.contains(name), !declared.contains(pairs[0].root) else { continue }

      let text = pairs.map(\.raw.formDecoded).joined(separator: ",")
      values[Key(place: .query, name: name, isDeclared: false)] = .string(text)
    }
  }

  /// A body that is not what its type says is taken as text.
  private static func value(of argument: Blueprint.Argument, from decoder: RequestDecoder) -> JSONValue? {
    do {
      switch try decoder.value(of: argument) {
      case .json(let data): return try JSONValue(jsonData: data)
      case .text(let json): return json
      case nil: return nil
      }
    } catch {
      return .string(String(decoding: decoder.wire.body?.data ?? Data(), as: UTF8.self))
    }
  }
}
