import RetrieverGenerator

/// Where the traffic in a HAR file departs from a spec.
package struct TrafficReport {
  /// A departure in one part of an operation, however often it occurs.
  private struct Group: Hashable {
    /// As in `getDogs 200`.
    let subject: String
    let departure: Departure
  }

  private struct Tally {
    let firstEntry: Int
    var entryCount: Int = 0
  }

  private let entryCount: Int
  private let operations: [String]
  /// In the order in which they were first seen.
  private var groups: [Group] = []
  private var tallies: [Group: Tally] = [:]
  private var reachedOperations: Set<String> = []
  private var hosts: Set<String> = []
  private var callCount: Int = 0
  private var outsideSDKCount: Int = 0
  private var unansweredCount: Int = 0
  private var unjudgedBodyCount: Int = 0

  init(entryCount: Int, operations: [String]) {
    self.entryCount = entryCount
    self.operations = operations
  }

  /// Whether there is more than notes.
  package var hasDepartures: Bool { groups.contains { $0.departure.severity != .note } }

  package var text: String {
    let sections = Departure.Severity.allCases.map(section) + [unreachedSection, summary]
    return sections.filter { !$0.isEmpty }.map { $0.joined(separator: "\n") + "\n" }.joined(separator: "\n")
  }

  // MARK: Gathering

  mutating func addCall(_ entry: TrafficEntry, of operation: String?) {
    callCount += 1
    hosts.insert(entry.address.host)
    if entry.status == nil {
      unansweredCount += 1
    } else if let operation {
      reachedOperations.insert(operation)
    }
  }

  mutating func addCallOutsideSDK(_ entry: TrafficEntry) {
    outsideSDKCount += 1
    hosts.insert(entry.address.host)
  }

  /// Nil stands for a body that could not be judged.
  mutating func add(_ departures: [Departure]?, in subject: String, of entry: TrafficEntry) {
    guard let departures else {
      unjudgedBodyCount += 1
      return
    }

    var seen: Set<Departure> = []
    for departure in departures where seen.insert(departure).inserted {
      let group = Group(subject: subject, departure: departure)
      if tallies[group] == nil {
        groups.append(group)
      }
      tallies[group, default: Tally(firstEntry: entry.number)].entryCount += 1
    }
  }

  // MARK: Text

  private func section(of severity: Departure.Severity) -> [String] {
    let members = groups.filter { $0.departure.severity == severity }
    guard !members.isEmpty else { return [] }

    let heading =
      switch severity {
      case .failsCall: "Would fail a call in the SDK"
      case .tolerated: "Other departures"
      case .note: "Notes"
      }
    return ["\(heading) (\(members.count)):"] + members.flatMap(lines)
  }

  private func lines(of group: Group) -> [String] {
    guard let tally = tallies[group] else { return [] }

    let departure = group.departure
    let path = departure.path.map { " \($0)" } ?? ""
    let place = departure.location.map { "; \($0.path):\($0.line):\($0.column)" } ?? ""
    let calls = tally.entryCount == 1 ? "1 call, entry" : "\(tally.entryCount) calls, from entry"
    return ["  \(group.subject)\(path): \(departure.message)", "    \(calls) \(tally.firstEntry)\(place)"]
  }

  private var unreachedSection: [String] {
    let unreached = operations.filter { !reachedOperations.contains($0) }
    guard !unreached.isEmpty else { return [] }
    return ["Never reached (\(unreached.count) of \(operations.count)):"] + unreached.map { "  \($0)" }
  }

  private var summary: [String] {
    var lines = ["Checked \(callCount) of \(entryCount) requests, at \(hosts.sorted().joined(separator: ", "))."]
    if outsideSDKCount > 0 {
      lines.append("Calls of operations that the SDK leaves out: \(outsideSDKCount).")
    }
    if unansweredCount > 0 {
      lines.append("Calls with no reply: \(unansweredCount).")
    }
    if unjudgedBodyCount > 0 {
      lines.append("Bodies that are not in the file, or of a kind that is not checked: \(unjudgedBodyCount).")
    }
    return lines
  }
}
