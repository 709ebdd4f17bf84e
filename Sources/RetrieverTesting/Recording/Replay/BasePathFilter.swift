/// Tells the API's calls from other requests to its host whose paths only end as an operation's does.
///
/// A recording may have any base path, so `/sellers/7/dogs` could pass for `/dogs` under `/sellers/7`.
struct BasePathFilter {
  /// The paths of the spec's servers.
  let documented: [String]

  /// The same calls, but those under another base path than the API's are no longer an operation's.
  func applied(to calls: [ReplayableCall]) -> [ReplayableCall] {
    let basePaths = basePaths(among: calls.compactMap(\.arguments.basePath))
    return calls.map { call in
      guard let basePath = call.arguments.basePath, !basePaths.contains(basePath), !call.isOwn else { return call }

      var stray = call
      stray.arguments = CallArguments(unrouted: call.entry.transportRequest)
      return stray
    }
  }

  /// The spec's own if the file has one, and otherwise the commonest. Of two as common, it is the shorter.
  private func basePaths(among found: [[Substring]]) -> Set<[Substring]> {
    let known = Set(found).intersection(documented.map { $0.split(separator: "/") } + [[]])
    guard known.isEmpty else { return known }

    let counts = Dictionary(grouping: found) { $0 }.mapValues(\.count)
    let commonest = found.max { (counts[$0] ?? 0, -$0.count) < (counts[$1] ?? 0, -$1.count) }
    return commonest.map { [$0] } ?? []
  }
}
