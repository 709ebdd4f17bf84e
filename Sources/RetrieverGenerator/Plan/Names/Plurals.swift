/// Makes English plurals singular, for edition 2's names of elements.
enum Plurals {
  /// Each ending with its replacement. The first that matches counts, and nil marks a word that is no plural.
  private static let endings: KeyValuePairs<String, String?> = [
    "aliases": "alias", "statuses": "status", "caches": "cache", "cookies": "cookie", "movies": "movie",
    "indices": "index", "children": "child", "people": "person", "analyses": "analysis", "apis": "api", "uris": "uri",
    "calories": "calorie", "criteria": "criterion", "matrices": "matrix", "vertices": "vertex", "shelves": "shelf",
    "heroes": "hero", "quizzes": "quiz", "bonuses": "bonus", "campuses": "campus", "menus": "menu", "skus": "sku",
    "cpus": "cpu", "gpus": "gpu", "emojis": "emoji", "wikis": "wiki", "bias": nil, "canvas": nil, "https": nil,
    "series": nil, "species": nil, "news": nil, "alias": nil, "ss": nil, "us": nil, "is": nil,
    "ies": "y", "sses": "ss", "xes": "x", "ches": "ch", "shes": "sh", "s": "",
  ]
  private static let shortestPlural: Int = 4

  /// Nil unless the text ends in a plural.
  static func singular(of text: String) -> String? {
    guard text.utf8.count >= shortestPlural, text.last?.isLowercase == true else { return nil }

    let lowercase = text.lowercased()
    guard let (ending, replacement) = endings.first(where: { lowercase.hasSuffix($0.key) }), let replacement else {
      return nil
    }
    // What the two have in common is kept as it is written, since a capital there starts a word.
    let common = zip(ending, replacement).prefix { $0 == $1 }.count
    return String(text.dropLast(ending.count - common)) + replacement.dropFirst(common)
  }
}
