import Foundation

extension String {
  /// The most characters of a name. Tokens are longer.
  private static let longestName: Int = 40
  /// Words in snake, kebab, camel or Pascal case, each with at most a short number after it, as in `line2` or `v1`.
  private static let namePattern: String =
    #"^[_@$]{0,2}[A-Za-z][a-z]*+\d{0,3}([-_.][a-z]++\d{0,3}|[A-Z][a-z]++|(ID|URL)s?)*+\z"#

  /// Whether a key or a path segment of the traffic may be shown. Any other could be an ID, an address or a token.
  var looksLikeName: Bool {
    count <= Self.longestName && range(of: Self.namePattern, options: .regularExpression) != nil
  }
}
