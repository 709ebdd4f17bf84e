import Foundation

/// A regular expression. `Regex` does not serve, as it cannot look behind and is slow over whole bodies.
struct TextPattern: Sendable {
  private let expression: NSRegularExpression

  /// The pattern is always one of our own, never text from the traffic.
  init(_ pattern: String) {
    guard let expression = try? NSRegularExpression(pattern: pattern) else {
      preconditionFailure("\(pattern) is not a regular expression")
    }
    self.expression = expression
  }

  /// The pieces of the text around the matches. With no match, the text is the only one.
  func split(_ text: String) -> [String] {
    let source = NSString(string: text)
    var pieces: [String] = []
    var position = 0
    for match in matches(in: text) {
      pieces.append(source.substring(with: NSRange(position..<match.range.location)))
      position = match.range.upperBound
    }
    return pieces + [source.substring(from: position)]
  }

  /// The first group of each match.
  func names(in text: String) -> [String] {
    let source = NSString(string: text)
    return matches(in: text).map { source.substring(with: $0.range(at: 1)) }
  }

  /// Rewrites each match's second group, which is a value, given its first, which is that value's name.
  func replacingValues(in text: String, with replacement: (_ name: String, _ value: String) -> String) -> String {
    let source = NSString(string: text)
    var result = ""
    var position = 0
    for match in matches(in: text) {
      let valueRange = match.range(at: 2)
      result += source.substring(with: NSRange(position..<valueRange.location))
      result += replacement(source.substring(with: match.range(at: 1)), source.substring(with: valueRange))
      position = valueRange.upperBound
    }
    return result + source.substring(from: position)
  }

  private func matches(in text: String) -> [NSTextCheckingResult] {
    expression.matches(in: text, range: NSRange(0..<text.utf16.count))
  }
}
