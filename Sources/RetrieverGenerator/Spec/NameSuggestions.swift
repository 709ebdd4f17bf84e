/// Finds the name that a misspelt one was probably meant to be.
final class NameSuggestions {
  /// Letter comparisons left, so that a spec with thousands of bad names is still refused quickly.
  private var budget: Int = 3_000_000

  /// The end of a message, such as `; did you mean "Dog"?`.
  func hint(for name: String, among candidates: @autoclosure () -> [String]) -> String? {
    guard budget > 0 else { return nil }
    let letters: [UInt8] = Array(name.lowercased().utf8)
    var best: String?
    var limit: Int = min(max(letters.count / 3, 2), letters.count - 1, 8)
    for candidate in candidates() where budget > 0 {
      budget -= 20
      guard abs(candidate.utf8.count - letters.count) <= limit else { continue }
      if let edits = distance(letters, Array(candidate.lowercased().utf8), limit: limit) {
        (best, limit) = (candidate, edits - 1)
      }
    }
    return best.map { "; did you mean \($0.jsonQuoted)?" }
  }

  /// The insertions, deletions and replacements between two names, or nil if they are more than `limit`.
  private func distance(_ left: [UInt8], _ right: [UInt8], limit: Int) -> Int? {
    var shared: Int = 0
    while shared < left.count && shared < right.count && left[shared] == right[shared] { shared += 1 }
    let width: Int = right.count - shared
    var costs: [Int] = Array(0...width)
    for letter in left[shared...] {
      budget -= width
      var diagonal: Int = costs[0]
      costs[0] += 1
      var lowest: Int = costs[0]
      var column: Int = 1
      while column <= width {
        var cost: Int = letter == right[shared + column - 1] ? diagonal : diagonal + 1
        diagonal = costs[column]
        if diagonal + 1 < cost { cost = diagonal + 1 }
        if costs[column - 1] + 1 < cost { cost = costs[column - 1] + 1 }
        if cost < lowest { lowest = cost }
        costs[column] = cost
        column += 1
      }
      if lowest > limit || budget < 0 { return nil }
    }
    return costs[width] <= limit ? costs[width] : nil
  }
}
