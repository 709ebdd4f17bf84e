import RetrieverGenerator

/// Goes through the entries of a HAR file, and gathers a report.
struct TrafficChecker {
  private let sdk: SDKModel
  private let finder: OperationFinder
  private let documentedServers: [Address]

  /// The finder knows every operation of the spec, so that one which the SDK leaves out is not taken for another.
  init(api: APIDescription, sdk: SDKModel) {
    self.sdk = sdk
    finder = OperationFinder(operations: api.operations)

    let servers = (sdk.client.baseURLs + sdk.client.relativeURLs).map(\.server) + api.operations.flatMap(\.servers)
    documentedServers = Array(Set(servers.map { Address(url: $0.defaultURL) }))
  }

  /// Needs a large stack, as it recurses once for each level of a body.
  func report(on all: [TrafficEntry], host: String?) throws(TrafficError) -> TrafficReport {
    let entries = all.filter { entry in host.map { entry.address.isOn($0.lowercased()) } ?? true }
    if let host, entries.isEmpty {
      throw TrafficError("none of its \(all.count) requests is to \(host); give the host without a scheme or a path")
    }

    let servers = try ServerFinder(operations: finder, documented: documentedServers).servers(in: entries)

    var report = TrafficReport(entryCount: all.count, operations: sdk.operations.map(\.id))
    for entry in entries {
      let baseLengths = servers.filter { $0.contains(entry.address) }.map(\.segments.count).sorted(by: >)
      if let operation = baseLengths.lazy.compactMap({ finder.operation(of: entry, baseLength: $0) }).first {
        check(entry, against: operation, into: &report)
      } else if !baseLengths.isEmpty, !entry.isPlumbing {
        let unknown = Departure(severity: .tolerated, message: "the spec has no such operation", location: nil)
        report.addCall(entry, of: nil)
        report.add([unknown], in: Self.route(of: entry), of: entry)
      }
    }
    return report
  }

  private func check(_ entry: TrafficEntry, against source: APIOperation, into report: inout TrafficReport) {
    let planned = sdk.operations.first {
      $0.pathKey == source.pathKey && $0.method.uppercased() == source.method.uppercased()
    }
    guard let operation = planned else { return report.addCallOutsideSDK(entry) }

    let checker = ExchangeChecker(types: sdk.types, operation: operation, entry: entry)
    report.addCall(entry, of: operation.id)
    report.add(checker.requestDepartures(), in: "\(operation.id) request", of: entry)
    if let status = entry.status {
      report.add(checker.replyDepartures(status: status), in: "\(operation.id) \(status)", of: entry)
    }
  }

  /// The method and the path, with a star for each segment that may be data.
  private static func route(of entry: TrafficEntry) -> String {
    let method = entry.method.lowercased().looksLikeName ? entry.method : "*"
    return "\(method) /" + entry.address.segments.map { $0.looksLikeName ? $0 : "*" }.joined(separator: "/")
  }
}
