import RetrieverGenerator

/// One way in which traffic differs from the spec. It never holds a value of the traffic.
struct Departure: Hashable {
  enum Severity: CaseIterable {
    /// The SDK's default decoding throws.
    case failsCall
    /// It breaks the spec, but the SDK reads it, or it is in a request or in a reply that is an error anyway.
    case tolerated
    /// The spec does not mention it.
    case note
  }

  var severity: Severity
  let message: String
  /// As in `$.dogs[*].cost`. Nil when it is not about a part of a body.
  var path: String?
  /// Nil for a request that the spec does not have.
  let location: SourceLocation?

  /// The same, in a place where nothing fails a call.
  var harmless: Departure {
    var copy = self
    copy.severity = severity == .failsCall ? .tolerated : severity
    return copy
  }
}

extension [Departure] {
  var failsCall: Bool { contains { $0.severity == .failsCall } }
}
