/// What came of the unions that had to try more than one branch.
///
/// Each branch that is tried reads the unions inside it again. Without these outcomes, nested unions would take time
/// that is exponential in their depth. They are kept only until the outermost union has been read.
struct UnionTrials {
  /// The value of the union's type, or the error.
  typealias Outcome = Result<Any, any Error>

  /// A union at a place in the document, and all that bears on how it is read there.
  fileprivate struct Site: Hashable {
    let token: UnsafePointer<JSONToken>
    let type: ObjectIdentifier
    let loneValueDepth: Int
    let leniency: Leniency
    let allowsQuotedDigits: Bool
  }

  /// How many unions are being read, one inside another.
  fileprivate var depth: Int = 0
  fileprivate var outcomes: [Site: Outcome] = [:]
}

extension _JSONNode {
  func beginUnion() { document.pointee.unionTrials.depth += 1 }

  func endUnion() {
    document.pointee.unionTrials.depth -= 1
    if document.pointee.unionTrials.depth == 0, hasTrials {
      document.pointee.unionTrials.outcomes = [:]
    }
  }

  var hasTrials: Bool { !document.pointee.unionTrials.outcomes.isEmpty }

  /// What an earlier trial of a union came to for this value.
  func earlierTrial(of union: Any.Type) -> UnionTrials.Outcome? {
    isWorthRemembering ? document.pointee.unionTrials.outcomes[site(of: union)] : nil
  }

  func rememberTrial(_ outcome: UnionTrials.Outcome, of union: Any.Type) {
    if isWorthRemembering {
      document.pointee.unionTrials.outcomes[site(of: union)] = outcome
    }
  }

  /// Only a union around this one reads it again, and a value with nothing inside is quickly tried anew.
  private var isWorthRemembering: Bool { document.pointee.unionTrials.depth > 1 && hasContents }

  private func site(of union: Any.Type) -> UnionTrials.Site {
    UnionTrials.Site(
      token: token, type: ObjectIdentifier(union), loneValueDepth: document.pointee.loneValueDepth, leniency: leniency,
      allowsQuotedDigits: document.pointee.allowsQuotedDigits)
  }
}
