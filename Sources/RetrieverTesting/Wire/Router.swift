import Foundation
import RetrieverRuntime

/// Works out which call a request is, and with what arguments.
struct Router {
  /// A call whose method and path fit the request.
  struct Route {
    let call: _MockedCall
    /// The segments before the operation's own path.
    let basePath: [Substring]
    let pathValues: [String: String]
    /// How well it fits, the weightiest measure first. Compared in order, the greater is the better route.
    let ranks: [Int]
  }

  let catalog: _MockCatalog
  /// Whether any path may come before an operation's own. In memory the client may have been given any base URL.
  let allowsAnyBasePath: Bool

  func receive(_ wire: TransportRequest) throws -> ReceivedCall {
    // In memory a request carries the typed value that it was made from, so nothing needs decoding.
    if let request = wire.source as? any APIRequest,
      let call = catalog.callsByType[ObjectIdentifier(type(of: request))]
    {
      return ReceivedCall(call: call, blueprint: try call.blueprint, request: request, wire: wire)
    }

    guard let route = try bestRoute(for: wire) else {
      let reason = "\(wire.method) \(Self.path(of: wire)) matches no operation."
      throw MockRefusal(status: .unknownOperation, reason: reason)
    }

    let blueprint = try route.call.blueprint
    let decoder = RequestDecoder(wire: wire, blueprint: blueprint, pathValues: route.pathValues)
    do {
      try decoder.checkClientParameters()
      let request = try route.call.request(reading: decoder.value)
      return ReceivedCall(call: route.call, blueprint: blueprint, request: request, wire: wire)
    } catch {
      throw MockRefusal(status: .unreadableRequest, reason: "A call of \(blueprint.function) cannot be read: \(error).")
    }
  }

  func bestRoute(for wire: TransportRequest) throws -> Route? {
    let path = Self.path(of: wire)
    let segments = path.split(separator: "/")
    let calls = catalog.operations.joined().filter { $0.type.operation.method == wire.method }

    for baseLength in basePathLengths(in: segments) {
      let routes: [Route] = try calls.compactMap { call in
        let template = call.type.operation.path
        guard let match = try Self.match(segments[baseLength...], to: call) else { return nil }

        let slashRank = Self.rank(template.hasSuffix("/") == path.hasSuffix("/"))
        let tieBreakers = Self.tieBreakers(of: try call.blueprint, for: wire)
        return Route(
          call: call, basePath: Array(segments[..<baseLength]), pathValues: match.values,
          ranks: match.ranks + [slashRank] + tieBreakers)
      }
      if let best = routes.max(by: { $0.ranks.lexicographicallyPrecedes($1.ranks) }) {
        return best
      }
    }
    return nil
  }

  private static func path(of wire: TransportRequest) -> String {
    URLComponents(url: wire.url, resolvingAgainstBaseURL: true)?.percentEncodedPath ?? ""
  }

  private static func match(_ segments: ArraySlice<Substring>, to call: _MockedCall) throws -> PathMatch? {
    let template = call.type.operation.path
    // A blueprint costs time to parse, so it is asked only if the path has segments to spare.
    guard template.contains("{"), segments.count > template.split(separator: "/").count else {
      return PathMatch(segments, template: template)
    }

    let spanning = try call.blueprint.arguments.filter(\.spansSegments).map(\.field.name)
    return PathMatch(segments, template: template, spanning: spanning)
  }

  /// How many leading segments may be a base path, in the order to try: the spec's own, longest first, then none.
  private func basePathLengths(in segments: [Substring]) -> [Int] {
    let basePaths = catalog.basePaths.map { $0.split(separator: "/") }
    var lengths = basePaths.filter { segments.starts(with: $0) }.map(\.count).sorted(by: >)
    lengths.append(0)
    if allowsAnyBasePath {
      lengths += segments.indices.map { $0 + 1 }
    }
    return lengths
  }

  /// The ranks that tell apart the calls that share a method and a path.
  private static func tieBreakers(of blueprint: Blueprint, for wire: TransportRequest) -> [Int] {
    let sendsSameType = mediaTypesAgree(blueprint, wire)
    let takesAnyBytes = blueprint.arguments.last?.format == .binary
    return [
      fixedQueryRank(of: blueprint, for: wire),
      rank(sendsSameType),
      rank(sendsSameType || takesAnyBytes),
      rank(blueprint.accept == wire.headers["Accept"]),
      rank(streamFlagsAgree(blueprint, wire)),
    ]
  }

  private static func rank(_ fits: Bool) -> Int { fits ? 1 : 0 }

  /// The number of pairs in the call's fixed query, or the lowest rank if the request lacks one of them.
  private static func fixedQueryRank(of blueprint: Blueprint, for wire: TransportRequest) -> Int {
    let query = WirePairs(query: wire.url.query)
    let fixedPairs = WirePairs(query: blueprint.fixedQuery).pairs
    let hasAll = fixedPairs.allSatisfy { query.text(named: $0.name) == $0.raw.formDecoded }
    return hasAll ? fixedPairs.count : .min
  }

  private static func mediaTypesAgree(_ blueprint: Blueprint, _ wire: TransportRequest) -> Bool {
    let declared = blueprint.arguments.last?.mediaType.map(MediaType.essence)
    return declared == wire.headers["Content-Type"].map(MediaType.essence)
  }

  private static func streamFlagsAgree(_ blueprint: Blueprint, _ wire: TransportRequest) -> Bool {
    guard let expected = blueprint.streamFlag, let sent = wire.bodyAsJSON?["stream"]?.bool else { return true }
    return sent == expected
  }
}
