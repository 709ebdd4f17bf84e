/// A key under `paths`. Real ones also hold queries, fragments, RFC 6570 operators and routers' patterns.
struct PathTemplate {
  enum Piece {
    case literal(String)
    /// What stands between braces.
    case expression(String)
  }

  let location: SourceLocation
  let diagnostics: Diagnostics
  private(set) var pieces: [Piece] = []
  /// The `name=value` pairs after a `?`.
  private(set) var queryPairs: [String] = []

  init(_ key: String, at location: SourceLocation, diagnostics: Diagnostics) {
    self.location = location
    self.diagnostics = diagnostics
    var bytes: [UInt8] = Array(key.utf8)
    if bytes.first != ASCII.slash {
      warn("this path does not start with a slash, so one is added", topic: "paths without a leading slash")
      bytes.insert(ASCII.slash, at: 0)
    }
    let closers: [Int: Int] = Self.matchBraces(in: bytes)
    var literal: [UInt8] = []
    var index: Int = 0
    while index < bytes.count && bytes[index] != ASCII.question && bytes[index] != ASCII.hash {
      let byte: UInt8 = bytes[index]
      if byte == ASCII.openBrace, let end = closers[index], end > index + 1 {
        pieces.append(.literal(String(decoding: literal, as: UTF8.self)))
        pieces.append(.expression(String(decoding: bytes[(index + 1)..<end], as: UTF8.self)))
        (literal, index) = ([], end)
      } else if byte == ASCII.openBrace || byte == ASCII.closeBrace {
        warn("a brace in this path encloses no parameter, so it is sent as text", topic: "paths with stray braces")
        literal += (byte == ASCII.openBrace ? "%7B" : "%7D").utf8
      } else {
        literal.append(byte)
      }
      index += 1
    }
    pieces.append(.literal(String(decoding: literal, as: UTF8.self)))
    if index < bytes.count { readSuffix(String(decoding: bytes[index...], as: UTF8.self)) }
  }

  /// The position of each opening brace's closing one. A pattern such as `{id:[0-9]{4}}` nests them.
  private static func matchBraces(in bytes: [UInt8]) -> [Int: Int] {
    var closers: [Int: Int] = [:]
    var open: [Int] = []
    var index: Int = 0
    while index < bytes.count {
      if bytes[index] == ASCII.openBrace { open.append(index) }
      if bytes[index] == ASCII.closeBrace, let start = open.popLast() { closers[start] = index }
      index += 1
    }
    return closers
  }

  private mutating func readSuffix(_ suffix: String) {
    let parts: [String] = suffix.pieces(between: ASCII.hash)
    if parts.count > 1 { warn("the part of this path from # on is not sent", topic: "paths with a #suffix") }
    queryPairs = String(parts[0].unicodeScalars.dropFirst()).pieces(between: ASCII.ampersand).filter { !$0.isEmpty }
    guard !queryPairs.isEmpty else { return }
    warn("a path should hold no query; this one is sent with every call", topic: "paths with a query")
  }

  func warn(_ message: String, topic: String) { diagnostics.warn(message, topic: topic, at: location) }
}
