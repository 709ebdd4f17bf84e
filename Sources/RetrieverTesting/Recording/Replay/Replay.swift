import Foundation
import RetrieverRuntime

/// Answers calls from a HAR file. Calls with the same arguments get their replies in the recorded order.
final class Replay: Sendable {
  private struct Candidate {
    let index: Int
    let comparison: ArgumentComparison
  }

  /// The most differences that a message names.
  private static let differencesShown: Int = 5

  private let fileName: String
  private let router: Router
  private let calls: [ReplayableCall]
  private let hiddenNames: FieldNames
  private let usedIndices: Locked<Set<Int>> = .init([])

  convenience init(contentsOf file: URL, host: String?, catalog: _MockCatalog) throws {
    guard file.isFileURL else { throw MockError("A recording has to be a file, not a URL of another kind.") }

    do {
      let archive = try ArchiveReader.archive(from: Data(contentsOf: file))
      try self.init(archive, fileName: file.lastPathComponent, host: host, catalog: catalog)
    } catch let error as CocoaError {
      throw MockError("The recording \(file.path) cannot be read: \(error.localizedDescription)")
    } catch {
      throw MockError("The recording \(file.path) cannot be replayed: \(error).")
    }
  }

  private init(_ archive: Archive, fileName: String, host: String?, catalog: _MockCatalog) throws {
    self.fileName = fileName
    hiddenNames = archive.hiddenNames
    router = Router(catalog: catalog, allowsAnyBasePath: true)

    let all = try ReplayableCall.calls(in: archive.entries, router: router)
    let onHost = try HostFilter(named: host, documented: catalog.hosts).keeping(all)
    calls = BasePathFilter(documented: catalog.basePaths).applied(to: onHost)
  }

  func outcome(of received: ReceivedCall) throws -> MockOutcome {
    let wire = received.wire
    let arguments = try arguments(of: wire)
    let candidates = calls.indices.filter { calls[$0].arguments.function == arguments.function }.map { index in
      let comparison = ArgumentComparison(recorded: calls[index], call: arguments, wire: wire, hiddenNames: hiddenNames)
      return Candidate(index: index, comparison: comparison)
    }

    let matches = bestMatches(among: candidates, for: wire)
    guard let last = matches.last else {
      throw refusal(of: received, because: describeNearest(of: candidates, to: wire))
    }

    let unused = usedIndices.withLock { used in matches.first { used.insert($0).inserted } }
    // Reading again changes nothing, but a write that is made more often than it was recorded is likely a fault.
    guard unused != nil || wire.method.isSafe else {
      throw refusal(of: received, because: "Earlier calls took the \(matches.count) with these arguments.")
    }
    return try calls[unused ?? last].outcome(for: received)
  }

  /// A link to a next page may lead to a path that is no operation's.
  private func arguments(of wire: TransportRequest) throws -> CallArguments {
    let unrouted = CallArguments(unrouted: wire)
    let isRecordedSo = calls.contains { $0.arguments.function == unrouted.function }
    return isRecordedSo ? unrouted : try CallArguments(wire, router: router)
  }

  /// The indices of the recordings that match with the least doubt, in order.
  private func bestMatches(among candidates: [Candidate], for wire: TransportRequest) -> [Int] {
    let matching = candidates.filter(\.comparison.differences.isEmpty)
    let answered = matching.filter { !calls[$0.index].isLastResort(for: wire) }
    let usable = answered.isEmpty ? matching : answered

    let fewestDoubts = usable.map(\.comparison.doubts).min()
    return usable.filter { $0.comparison.doubts == fewestDoubts }.map(\.index)
  }

  /// It shows no body and no secret parameter, since another tool's file may hold credentials.
  private func describeNearest(of candidates: [Candidate], to wire: TransportRequest) -> String {
    guard let nearest = candidates.min(by: { $0.comparison.differences.count < $1.comparison.differences.count }) else {
      let functions = Set(calls.filter { $0.arguments.operation != nil }.map(\.arguments.function))
      return "It has only calls of \(functions.sorted().joined(separator: ", "))."
    }

    let entry = calls[nearest.index].entry
    var recorded = entry.transportRequest
    recorded.secretQueryNames = wire.secretQueryNames
    let differences = nearest.comparison.differences.prefix(Self.differencesShown).joined(separator: ", ")
    return "The nearest is entry \(entry.number), \(recorded), which differs in \(differences)."
  }

  private func refusal(of received: ReceivedCall, because reason: String) -> MockRefusal {
    let call = MissingStub(received: received).callText
    return MockRefusal(status: .missingStub, reason: "\(call) has no recording in \(fileName). \(reason)")
  }
}
