/// Gathers the problems of one run, so that they are all reported together.
package final class Diagnostics {
  private struct Entry {
    let diagnostic: Diagnostic
    let topic: String?
  }

  /// How many warnings of one topic are shown before the rest are only counted.
  private static let repeatsShown: Int = 3

  private var entries: [Entry] = []
  private var seen: Set<Diagnostic> = []
  private(set) var hasErrors: Bool = false

  package init() {}

  func add(_ diagnostic: Diagnostic, topic: String? = nil) {
    guard seen.insert(diagnostic).inserted else { return }
    entries.append(Entry(diagnostic: diagnostic, topic: topic))
    hasErrors = hasErrors || diagnostic.severity == .error
  }

  func error(_ message: String, at location: SourceLocation) {
    add(Diagnostic(.error, message, at: location))
  }

  /// `topic` is a plural phrase, such as "operations without an operationId", under which repeats are summarised.
  func warn(_ message: String, topic: String, at location: SourceLocation) {
    add(Diagnostic(.warning, message, at: location), topic: topic)
  }

  func dropWarnings(at locations: Set<SourceLocation>) {
    entries.removeAll { $0.diagnostic.severity == .warning && locations.contains($0.diagnostic.location) }
  }

  var all: [Diagnostic] { entries.map(\.diagnostic) }

  /// Every error, and the first few warnings of each topic followed by a count of the rest.
  var summarised: [Diagnostic] {
    var totals: [String: Int] = [:]
    for topic in entries.compactMap(\.topic) {
      totals[topic, default: 0] += 1
    }

    var counts: [String: Int] = [:]
    return entries.compactMap { entry in
      // Counting a single further warning would take as much room as showing it.
      guard let topic = entry.topic, let total = totals[topic], total > Self.repeatsShown + 1 else {
        return entry.diagnostic
      }

      let earlier = counts[topic, default: 0]
      counts[topic] = earlier + 1
      guard earlier >= Self.repeatsShown else { return entry.diagnostic }
      guard earlier == Self.repeatsShown else { return nil }

      let message = "\(total - earlier) more \(topic), from here on; `retriever check --verbose` lists them"
      return Diagnostic(.warning, message, at: entry.diagnostic.location)
    }
  }
}
