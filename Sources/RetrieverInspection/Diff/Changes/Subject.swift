import RetrieverGenerator

/// The part of a spec that a change is about.
struct Subject {
  enum Side {
    case old, new
  }

  struct Place: Hashable {
    let side: Side
    let location: SourceLocation
  }

  /// Its place in the old spec, or in the new one if it was added. `detail` tells apart what shares a place.
  struct ID: Hashable {
    let place: Place
    let detail: String
  }

  let id: ID
  /// As in "the property `Dog.cost`".
  var label: String
  /// Where the reader is sent, which is the new spec unless the subject is gone from it.
  var shownAt: Place

  func shown(at successor: Subject?) -> Subject {
    Subject(id: id, label: label, shownAt: successor?.shownAt ?? shownAt)
  }

  /// Something inside the subject, such as "each element".
  func part(_ words: String) -> Subject {
    Subject(id: id, label: "\(words) of \(label)", shownAt: shownAt)
  }
}

extension String {
  /// As a code span of one line, which nothing in the text can end.
  var asCode: String {
    let escaped = String(jsonQuoted.dropFirst().dropLast())
    return "`\(escaped.contains("`" as Character) ? escaped.replacing("`", with: "'") : escaped)`"
  }
}
