import RetrieverGenerator

/// Finds where the API is in a HAR file, since a browser or a proxy records every other host too.
struct ServerFinder {
  let operations: OperationFinder
  /// The spec's servers.
  let documented: [Address]

  /// The spec's servers if a call reaches one. Otherwise, the place that has the most calls of its operations.
  func servers(in entries: [TrafficEntry]) throws(TrafficError) -> [Address] {
    let reached = documented.filter { server in entries.contains { server.contains($0.address) && !$0.isPlumbing } }
    if !reached.isEmpty {
      return reached
    }

    let basePaths = documented.map(\.segments).sorted { $0.count > $1.count } + [[]]
    var found = entries.compactMap { server(of: $0, basePaths: basePaths) }
    if found.isEmpty {
      found = entries.compactMap { server(of: $0, basePaths: Self.prefixes(of: $0.address.segments)) }
    }

    let counts = Dictionary(grouping: found, by: \.host).mapValues(\.count)
    let busiest = counts.filter { $0.value == counts.values.max() }.keys.sorted()
    guard let host = busiest.first else {
      throw TrafficError("none of its \(entries.count) requests is a call of an operation of the spec")
    }
    guard busiest.count == 1 else {
      throw TrafficError("the API could be at \(busiest.joined(separator: " or ")); name one with --host")
    }
    return Array(Set(found.filter { $0.host == host }))
  }

  /// The entry's host with the first of the paths under which the entry is a call.
  private func server(of entry: TrafficEntry, basePaths: [[String]]) -> Address? {
    let basePath = basePaths.first { path in
      entry.address.segments.starts(with: path) && operations.operation(of: entry, baseLength: path.count) != nil
    }
    return basePath.map { Address(host: entry.address.host, segments: $0) }
  }

  private static func prefixes(of segments: [String]) -> [[String]] {
    segments.indices.map { Array(segments[..<$0]) }
  }
}
