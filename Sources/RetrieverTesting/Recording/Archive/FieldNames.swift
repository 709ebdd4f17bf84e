/// Names of headers, parameters and keys. Case and punctuation do not count, so `api_key` is also `API-Key`.
struct FieldNames: Sendable {
  let plainNames: Set<String>

  init(_ names: [String]) {
    plainNames = Set(names.map(Self.plain))
  }

  /// Whether it has the name, or any part of one such as `user[pin]`, `user.pin` or `soap:pin`.
  func contains(_ name: String) -> Bool {
    guard !plainNames.isEmpty else { return false }

    let parts = name.split { "[.:".contains($0) }.map { String($0) }
    return ([name] + parts).contains { plainNames.contains(Self.plain($0)) }
  }

  static func plain(_ name: String) -> String {
    name.lowercased().filter { $0.isLetter || $0.isNumber }
  }
}
