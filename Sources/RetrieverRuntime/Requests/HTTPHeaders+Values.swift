import Foundation

extension HTTPHeaders {
  /// Private to generated code: a header as its documented type, or nil when it is absent or of another form.
  public func _value<Value: JSONConvertible>(_ name: String, separator: Character = ",") -> Value? {
    guard let text = self[name] else { return nil }
    if Value.self == Date.self, let date = HTTPDate.parse(text) {
      return date as? Value
    }

    let items = Self.isSameName(name, "Set-Cookie") ? values(for: name) : Self.items(of: text, separator: separator)
    let asString = try? text.jsonData()
    let asList = try? items.jsonData()
    let asJSON = Data(text.utf8)

    // A list would take the whole string as its only element, so it is not offered that reading.
    let isList = Value.self != JSONValue.self && (try? Value(jsonData: Data("[]".utf8))) != nil
    let readings = isList ? [asList, asJSON] : [asString, asList, asJSON]
    for case let json? in readings {
      do {
        return try JSONDocument.decode(json, valuesAreText: true) as Value
      } catch {
        continue
      }
    }
    return nil
  }

  /// The items of a list. A separator within a quoted string, a `<URL>` or an HTTP date belongs to its item.
  private static func items(of text: String, separator: Character) -> [String] {
    let indivisible = /"[^"]*"|<[^<>\s]*>|(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun), \d\d [A-Z][a-z][a-z]\s/
    var items = [""]
    var rest = text[...]
    while let first = rest.first {
      let piece = rest.prefixMatch(of: indivisible)?.output ?? rest.prefix(1)
      if first == separator {
        items.append("")
      } else {
        items[items.count - 1] += piece
      }
      rest = rest[piece.endIndex...]
    }
    return items.filter { !$0.isEmpty }.map { $0.trimmingCharacters(in: .whitespaces) }
  }
}
