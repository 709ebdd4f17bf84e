import RetrieverGenerator

/// Where in a call two values are being compared, and where what is found there goes.
struct Position {
  enum Direction: Hashable {
    /// The old decoder must read whatever the new spec allows.
    case read
    /// The new spec must allow whatever the old one did. In a parameter or a form, every scalar is text.
    case sent(asText: Bool)
  }

  let findings: Findings
  var site: Findings.Site
  var subject: Subject
  var direction: Direction
  /// Whether tolerant decoding stops an error before it leaves the site.
  var isShielded: Bool = false
  /// What a value that cannot be read does to an app.
  var readingFailure: String = "an app can fail to read the reply"

  var isRead: Bool { direction == .read }
  var isText: Bool { direction == .sent(asText: true) }

  func at(_ subject: Subject, shielding: Bool = false) -> Position {
    var position = self
    position.subject = subject
    position.isShielded = isShielded || shielding
    return position
  }

  /// Reports a change to a value, which breaks only in the directions that are given.
  func report(_ fact: String, breaksReading: Bool = false, breaksSending: Bool = false) {
    if isRead && breaksReading {
      let change = Change(subject: subject, fact: fact, consequence: readingFailure, breaksWire: true)
      findings.add(change, at: site, isShielded: isShielded)
    } else if !isRead && breaksSending {
      reportBreak(fact, so: "the server can refuse what an app sends")
    } else {
      findings.add(Change(subject: subject, fact: fact), at: site)
    }
  }

  /// Reports a change that breaks nothing, but has an effect that is worth knowing.
  func note(_ fact: String, so consequence: String) {
    findings.add(Change(subject: subject, fact: fact, consequence: consequence), at: site)
  }

  /// Reports a break that tolerant decoding does nothing for.
  func reportBreak(_ fact: String, so consequence: String) {
    findings.add(Change(subject: subject, fact: fact, consequence: consequence, breaksWire: true), at: site)
  }
}
