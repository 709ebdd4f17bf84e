/// Spec text split into the words that a Swift name is made of.
struct Words {
  private static let acronyms: [String: String] = {
    let upper: [String] = [
      "id", "url", "uri", "uuid", "api", "http", "https", "json", "html", "xml", "csv", "pdf", "ip", "ssh", "ssl",
      "tls", "dns", "tcp", "udp", "sql", "cpu", "gpu", "jwt", "sms", "ttl", "utc",
    ]
    let pairs: [(String, String)] = upper.map { ($0, $0.uppercased()) }
    return Dictionary(
      uniqueKeysWithValues: pairs + [("ids", "IDs"), ("urls", "URLs"), ("uris", "URIs"), ("ips", "IPs")])
  }()

  private static let symbols: [Unicode.Scalar: String] = [
    "+": "plus", "-": "minus", "<": "less", ">": "greater", "=": "equal", "*": "star", "!": "not", "%": "percent",
    "&": "and", "#": "hash", "@": "at", "$": "dollar", "_": "underscore", ".": "dot", "/": "slash", ":": "colon",
    ",": "comma", ";": "semicolon", "?": "question", "~": "tilde", "^": "caret", "|": "bar", " ": "space",
    "\\": "backslash", "\"": "quote", "'": "apostrophe", "`": "backtick", "(": "open", ")": "close", "[": "open",
    "]": "close", "{": "open", "}": "close",
  ]

  private var words: [String] = []

  /// Symbols only separate words, unless they carry meaning or `spellingSymbols` asks for them all.
  init(_ text: String, spellingSymbols: Bool = false) {
    let scalars: [Unicode.Scalar] = Array(text.unicodeScalars)
    var (word, index, hasLowercase): (String, Int, Bool) = ("", 0, false)
    while index < scalars.count {
      let scalar: Unicode.Scalar = scalars[index]
      let next: UInt32 = index + 1 < scalars.count ? scalars[index + 1].value : 0
      if scalar.isIdentifierLetter || isDigit(scalar.value) {
        if !word.isEmpty && isUppercase(scalar.value) {
          // "HTTPStatus" splits before its S, but "IDs" and "OAuth" are one word each.
          let isPlural: Bool = next == 0x73 && !(index + 2 < scalars.count && isLowercase(scalars[index + 2].value))
          let endsAcronym: Bool = isLowercase(next) && !isPlural && word.utf8.count > 1
          if !isUppercase(scalars[index - 1].value) || endsAcronym { finish(&word) }
        }
        hasLowercase = hasLowercase || isLowercase(scalar.value)
        word.unicodeScalars.append(scalar)
      } else if !spellingSymbols && index > 0 && isDigit(scalars[index - 1].value) && isDigit(next) {
        word += "_"
      } else {
        finish(&word)
        let isSign: Bool = scalar == "-" && index == 0 && isDigit(next)
        if spellingSymbols || isSign || "+<>=*".unicodeScalars.contains(scalar) {
          words.append(Self.symbols[scalar] ?? "u" + String(scalar.value, radix: 16))
        }
      }
      index += 1
    }
    finish(&word)
    if !hasLowercase { words = words.map { $0.lowercased() } }
    if words.isEmpty { words = spellingSymbols || text.isEmpty ? ["empty"] : Words(text, spellingSymbols: true).words }
    // The compiler and file systems cope badly with names of thousands of letters.
    if words.count > 24 { words.removeLast(words.count - 24) }
  }

  /// As in `imageURL`.
  var member: String {
    var name: String = words[0].lowercased()
    for word in words.dropFirst() { name += Self.capitalized(word) }
    return isDigit(UInt32(name.utf8.first ?? 0)) ? "_" + name : name
  }

  /// As in `ImageURL`. It never equals a member's name, even in a script with no capitals.
  var type: String {
    var name: String = ""
    for word in words { name += Self.capitalized(word) }
    let first: Unicode.Scalar = name.unicodeScalars.first ?? "_"
    return isUppercase(first.value) || (!first.isASCII && first.properties.changesWhenLowercased)
      ? name : "Model" + name
  }

  private mutating func finish(_ word: inout String) {
    if !word.isEmpty { words.append(word) }
    word = ""
  }

  private static func capitalized(_ word: String) -> String {
    if word.utf8.count <= 5, let acronym = acronyms[word.lowercased()] { return acronym }
    guard let first = word.utf8.first, isLowercase(UInt32(first)) else { return word }
    return String(Unicode.Scalar(first - 0x20)) + String(word.unicodeScalars.dropFirst())
  }
}

private func isDigit(_ value: UInt32) -> Bool { value &- 0x30 < 10 }
private func isUppercase(_ value: UInt32) -> Bool { value &- 0x41 < 26 }
private func isLowercase(_ value: UInt32) -> Bool { value &- 0x61 < 26 }

extension Unicode.Scalar {
  /// Leaves out the blocks in which Swift treats some letters as operators.
  var isIdentifierLetter: Bool {
    if value < 0x80 { return (value | 0x20) &- 0x61 < 26 }
    if value < 0xC0 || (value >= 0x2000 && value < 0x3040) || (value >= 0xFD00 && value <= 0xFFFF) { return false }
    switch properties.generalCategory {
    case .uppercaseLetter, .lowercaseLetter, .otherLetter, .modifierLetter: return true
    default: return false
    }
  }
}
