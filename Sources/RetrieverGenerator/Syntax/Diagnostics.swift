/// A problem with an input, worded as what is wrong and how to mend it.
package struct Diagnostic: Error, Hashable, Sendable, CustomStringConvertible {
  package enum Severity: String, Sendable {
    case warning, error
  }

  package let severity: Severity
  package let location: SourceLocation
  package let message: String

  package init(_ severity: Severity, _ message: String, at location: SourceLocation) {
    self.severity = severity
    self.location = location
    self.message = message
  }

  package var description: String {
    "\(location.path):\(location.line):\(location.column): \(severity.rawValue): \(message)"
  }
}

/// Gathers the problems of one run, so that they are all reported together.
final class Diagnostics {
  private static let repeatsShown: Int = 3

  private var entries: [(diagnostic: Diagnostic, topic: String?)] = []
  private var seen: Set<Diagnostic> = []
  private(set) var hasErrors: Bool = false

  func add(_ diagnostic: Diagnostic, topic: String? = nil) {
    guard seen.insert(diagnostic).inserted else { return }
    entries.append((diagnostic, topic))
    hasErrors = hasErrors || diagnostic.severity == .error
  }

  func error(_ message: String, at location: SourceLocation) {
    add(Diagnostic(.error, message, at: location))
  }

  /// `topic` is a plural phrase, such as "operations without an operationId", under which repeats are summarised.
  func warn(_ message: String, topic: String, at location: SourceLocation) {
    add(Diagnostic(.warning, message, at: location), topic: topic)
  }

  var all: [Diagnostic] { entries.map(\.diagnostic) }

  /// Every error, and the first few warnings of each topic followed by a count of the rest.
  var summarised: [Diagnostic] {
    var totals: [String: Int] = [:]
    for case (_, let topic?) in entries { totals[topic, default: 0] += 1 }
    var counts: [String: Int] = [:]
    return entries.compactMap { diagnostic, topic in
      guard let topic, let total = totals[topic], total > Self.repeatsShown + 1 else { return diagnostic }
      let earlier: Int = counts[topic, default: 0]
      counts[topic] = earlier + 1
      guard earlier == Self.repeatsShown else { return earlier < Self.repeatsShown ? diagnostic : nil }
      let message: String = "\(total - earlier) more \(topic), from here on; `retriever check --verbose` lists them"
      return Diagnostic(.warning, message, at: diagnostic.location)
    }
  }
}
