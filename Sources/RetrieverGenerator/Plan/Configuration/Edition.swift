/// A set of rules for generated names and types. Each is frozen once released, so better rules need a new one.
package enum Edition: Int, CaseIterable, Comparable {
  /// What a configuration without the key gets.
  case first = 1
  case second

  static let latest: Edition = .second

  package static func < (left: Edition, right: Edition) -> Bool {
    left.rawValue < right.rawValue
  }
}
