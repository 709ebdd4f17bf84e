import RetrieverGenerator

/// One difference between two specs, and what it does.
struct Change {
  /// A Swift declaration before and after. Nil on the side where it does not exist.
  struct Declaration: Hashable {
    let before: String?
    let after: String?
  }

  let subject: Subject
  /// What is said of the subject, as in "is now required". Nil if the change only supplies its Swift names.
  let fact: String?
  /// What follows from the fact, as in "a request without it can be refused".
  var consequence: String?
  /// Whether an app built from the old spec can fail against a server that follows the new one.
  var breaksWire: Bool = false
  /// Whether code written against the old SDK can stop compiling or change meaning.
  var breaksSource: Bool = false
  /// Whether every call that it breaks would succeed with tolerant decoding.
  var isTolerated: Bool = false
  var declarations: [Declaration] = []
  var operations: Set<String> = []

  var isBreaking: Bool { breaksWire || breaksSource }

  var sentence: String {
    let label = subject.label.prefix(1).uppercased() + subject.label.dropFirst()
    let ending = consequence.map { ", so \($0)." } ?? "."
    return "\(label) \(fact ?? "changed")\(ending)"
  }

  /// Takes in another finding about the same subject.
  mutating func absorb(_ other: Change) {
    if other.breaksWire {
      isTolerated = other.isTolerated && (isTolerated || !breaksWire)
      consequence = breaksWire ? consequence : other.consequence
    } else if consequence == nil && fact == other.fact {
      consequence = other.consequence
    }
    breaksWire = breaksWire || other.breaksWire
    breaksSource = breaksSource || other.breaksSource

    operations.formUnion(other.operations)
    declarations += other.declarations.filter { !declarations.contains($0) }
  }
}
