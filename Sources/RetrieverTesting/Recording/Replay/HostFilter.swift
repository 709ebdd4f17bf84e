import Foundation

/// Picks the calls of a HAR file that went to the API. A browser or a proxy records every other host too.
struct HostFilter {
  /// The host that the user named, with or without a port.
  let named: String?
  /// The hosts of the spec's servers.
  let documented: [String]

  func keeping(_ calls: [ReplayableCall]) throws -> [ReplayableCall] {
    let ofOperations = calls.filter { $0.arguments.operation != nil }
    let hosts = try hosts(of: ofOperations)
    let kept = calls.filter { call in hosts.contains { Self.call(call, isTo: $0) } }

    guard kept.contains(where: { $0.arguments.operation != nil }) else {
      let place = named.map { " at \($0)" } ?? ""
      throw MockError("none of its \(calls.count) requests is a call of this API\(place)")
    }
    return kept
  }

  private func hosts(of calls: [ReplayableCall]) throws -> [String] {
    if let named {
      return [named.lowercased()]
    }
    if calls.contains(where: \.isOwn) {
      return Set(calls.filter(\.isOwn).map(\.entry.url.hostAndPort)).sorted()
    }
    if calls.contains(where: { call in documented.contains { Self.call(call, isTo: $0) } }) {
      return documented
    }

    let counts = Dictionary(grouping: calls, by: \.entry.url.hostAndPort).mapValues(\.count)
    let busiest = counts.filter { $0.value == counts.values.max() }.keys.sorted()
    guard busiest.count <= 1 else {
      throw MockError("the API could be at \(busiest.joined(separator: " or ")); name one with `host:`")
    }
    return busiest
  }

  private static func call(_ call: ReplayableCall, isTo host: String) -> Bool {
    call.entry.url.hostAndPort == host || call.entry.url.host?.lowercased() == host
  }
}
