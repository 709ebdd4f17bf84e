import Foundation
import RetrieverRuntime

/// Ways for a server to get one part of a body wrong.
enum Mutations {
  private static let hole: JSONValue = "HOLE"
  private static let replacements: [String] = [
    "null", "true", "0", "-0", "-1", "1.0", "1.5", "15e2", "1e400", "1e-200", "9223372036854775808",
    "18446744073709551616", "340282366920938463463374607431768211456", "[]", "[1]", "[null]", #"["a"]"#, "{}",
    #"{"a": 1}"#, #""""#, #""a""#, #""12""#, #""NaN""#, #""a b""#, #""http://[""#, #""\ud83d""#, #""\ud83d\ude00""#,
    #""\\ud83d""#, #""2031-02-28""#, #""2031-02-30T10:00:00Z""#, #""2031-04-01T10:00:60.5+0200""#,
    #""2031-04-01 10:00:00""#, #""2031-04-01T12:00+02:00[Europe/Paris]""#, #""2031-04-01T12:00[CET]""#,
    #""2031-04-01T24:00:00Z""#, #""0000-02-29T00:00:00Z""#, #""0123456789abcdef0123456789ABCDEF""#, #""YQ""#,
    #""Y-_a""#, "[1,]", "1 /* a */", "\"\t\"", "01", #"{"a": 1, "a": 2}"#,
  ]

  /// The JSON itself, and copies with one value replaced, one key removed or one key added.
  static func of(_ json: String) throws -> [String] {
    let holed = changes(of: try JSONValue(jsonData: Data(json.utf8))).map(\.description)
    return [json]
      + holed.flatMap { text in
        text.contains(hole.description) ? replacements.map { text.replacing(hole.description, with: $0) } : [text]
      }
  }

  private static func changes(of json: JSONValue) -> [JSONValue] {
    var all = [hole]
    if let members = json.object {
      all.append(.object(members.merging(["added": 1]) { old, _ in old }))
      for (key, value) in members {
        all.append(.object(members.filter { $0.key != key }))
        all += changes(of: value).map { .object(members.merging([key: $0]) { _, new in new }) }
      }
    }
    if let elements = json.array, let first = elements.first {
      all += changes(of: first).map { .array([$0] + elements.dropFirst()) }
    }
    return all
  }

  /// The mutations on which the check and the generated type disagree.
  static func disagreements(from seed: String, type: any JSONConvertible.Type, spec: CheckedSpec) throws -> [String] {
    _ = try type.init(jsonData: Data(seed.utf8))
    return try of(seed).filter { json in
      let isRefused = (try? type.init(jsonData: Data(json.utf8))) == nil
      return spec.refuses(json, as: String(describing: type)) != isRefused
    }
  }
}
