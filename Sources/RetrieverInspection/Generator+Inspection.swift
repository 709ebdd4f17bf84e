import RetrieverGenerator

extension Generator {
  /// Each operation and the Swift method that it became. Empty if the spec has errors.
  package func listing(asJSON: Bool) -> String {
    guard let plan else { return "" }
    let listing = OperationListing(operations: plan.model.operations)
    return asJSON ? listing.json : listing.text
  }

  /// What this spec and its configuration break of an earlier pair. Nil if either has errors.
  package func changes(since earlier: Generator) -> ChangeReport? {
    guard let old = earlier.version, let new = version else { return nil }
    return onLargeStack { ChangeReport(changes: SpecDiff(old: old, new: new).changes()) }
  }

  /// Where the traffic in a HAR file departs from the spec. Without a `host`, it works out which one is the API.
  package func trafficReport(of har: [UInt8], host: String?) throws -> TrafficReport {
    guard let api, let plan else { throw TrafficError("the spec has errors") }

    let checker = TrafficChecker(api: api, sdk: plan.model)
    return try onLargeStack { Result { try checker.report(on: HARReader.entries(in: har), host: host) } }.get()
  }

  private var version: SpecDiff.Version? {
    guard let api, let plan else { return nil }
    return SpecDiff.Version(api: api, configuration: settings, plan: plan)
  }
}
