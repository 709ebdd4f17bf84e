import Foundation
import RetrieverRuntime

/// Hides the secrets in a body or a piece of text, and leaves what has none exactly as it is.
///
/// It goes by what the content is, not by its label, since servers mislabel JSON and forms.
struct ContentRedactor {
  /// How many times text is looked into for other text, as for a URL in the query of a URL in JSON.
  private static let deepestText: Int = 6

  /// The name of a field of a query or a form, with its `=`. The `==` that ends base64 starts no value.
  private static let nameOfParameter: String = #"(?<![\w.%\[\]-])([\w.%\[\]-]++)=(?!=(?!\w))"#
  private static let parameter: TextPattern = .init(nameOfParameter + #"([^&#\s"<>\\]*+)"#)
  /// A parameter's name alone, which also finds the first one of a URL that is another parameter's value.
  private static let parameterName: TextPattern = .init(nameOfParameter)
  /// A line that may be JSON, alone or as the data of an event.
  private static let jsonLine: TextPattern = .init(#"(?m)^(data: ?|\x1E?)([\[{][^\r\n]*+)"#)
  /// A key and its value in JSON that is not parsed, as when it is cut short.
  private static let jsonMembers: [TextPattern] = [
    // "name": "value"
    TextPattern(#""([^"\\]++)"\s*+:\s*+"((?:[^"\\]++|\\.)*+)"#),
    // "name": 12
    TextPattern(#""([^"\\]++)"\s*+:\s*+(-?[\d.]++)"#),
  ]
  /// A name and its value in XML.
  private static let xmlValues: [TextPattern] = [
    // <name>value</name>
    TextPattern(#"<([\w:.-]++)[^<>]*+>([^<]++)(?=</)"#),
    // <name><![CDATA[value]]>
    TextPattern(#"<([\w:.-]++)[^<>]*+>\s*+<!\[CDATA\[((?:[^\]]++|\](?!\]>))*+)"#),
    // name="value", but not the `?name=` that ends a URL in quotes
    TextPattern(#"(?<![\w:.?&-])([\w:.-]++)="([^"]*+)"#),
    // name='value'
    TextPattern(#"(?<![\w:.?&-])([\w:.-]++)='([^']*+)(?=')"#),
  ]
  /// Secrets that their form gives away under any name: a JSON Web Token, and the password of a URL.
  private static let telltaleValues: [TextPattern] = [
    TextPattern(#"(?<![\w-])()(eyJ[\w-]{8,}+(?:\.[\w-]*+){2,4}+)"#),
    TextPattern(#"(://[^/?#\s@:"]*+:)([^/?#\s@"]++)(?=@)"#),
  ]

  let names: SecretNames
  let standIns: StandIns
  /// How many other texts this one is inside.
  var depth: Int = 0

  func redacting(body: Data, contentType: String) -> Data {
    if let boundary = MultipartReader.parameter("boundary", in: contentType) {
      let delimiter = Data("\r\n--\(boundary)".utf8)
      let parts: [Data] = body.split(separator: delimiter, omittingEmptySubsequences: false)
      let fields = parts.map { Self.name(ofPart: Self.head(of: $0)) }
      return Data(parts.map { redacting(part: $0, beside: fields) }.joined(separator: delimiter))
    }
    if let text = body.utf8Text {
      return Data(redacting(document: text).utf8)
    }
    if let charset = Charset(of: contentType), let text = try? charset.text(from: body) {
      let redacted = redacting(document: text)
      return redacted == text ? body : (try? charset.bytes(of: redacted)) ?? Data()
    }

    // Latin-1 has a character for each byte, so the names can be found in any bytes, and the rest is kept.
    let redacted = String(data: body, encoding: .isoLatin1).map(redactingNamedValues)?.data(using: .isoLatin1)
    return standIns.hidingEchoes(in: redacted ?? body)
  }

  /// Hides the secrets of a header, a part of a URL or a string, which may itself be JSON, a URL or a form.
  func redacting(text: String, isLink: Bool = false) -> String {
    guard depth < Self.deepestText else { return standIns.hidingEchoes(in: text) }
    if let json = redactingJSON(text) {
      return json
    }

    let withParameters = redactingParameters(in: redactingNamedValues(in: text), isLink: isLink)
    return standIns.hidingEchoes(in: redactingTelltaleValues(in: withParameters))
  }

  /// The stand-in for a header's or a parameter's value, which may spell a boolean.
  func standIn(forText value: String) -> String {
    Bool(value) == nil ? standIns.standIn(for: value) : "false"
  }

  private var inner: ContentRedactor { ContentRedactor(names: names, standIns: standIns, depth: depth + 1) }

  private func redacting(document text: String) -> String {
    if let json = redactingJSON(text) {
      return json
    }
    return redacting(text: Self.jsonLine.replacingValues(in: text) { _, line in redactingJSON(line) ?? line })
  }

  private func redactingParameters(in text: String, isLink: Bool) -> String {
    guard text.utf8.contains(UInt8(ascii: "=")) else { return text }

    let fields = Self.parameterName.names(in: text)
    // An authorization server sends its `code` back with the `state`.
    let isCallback = isLink || fields.contains("state")
    return Self.parameter.replacingValues(in: text) { name, escaped in
      standIns.note(name: name)
      // An XML attribute that is already hidden must keep its quotes.
      guard !StandIns.isStandIn(escaped.trimmingCharacters(in: ["'", "/"])) else { return escaped }

      let value = escaped.formDecoded
      let isCode = names.isAuthorizationCode(name, beside: fields, isInLink: isCallback)
      if isCode || names.isSecret(parameter: name.formDecoded) {
        return standIn(forText: value)
      }
      let redacted = inner.redacting(text: value)
      return redacted == value ? escaped : PercentEncoding.encode(redacted)
    }
  }

  private func redactingNamedValues(in text: String) -> String {
    redactingValues(of: Self.jsonMembers + Self.xmlValues, in: text)
  }

  private func redactingValues(of patterns: [TextPattern], in text: String) -> String {
    guard text.utf8.contains(where: "\"<".utf8.contains) else { return text }

    return patterns.reduce(text) { text, pattern in
      pattern.replacingValues(in: text) { name, value in
        names.isSecret(key: name) ? standIns.standIn(for: value) : value
      }
    }
  }

  private func redactingTelltaleValues(in text: String) -> String {
    guard text.utf8.contains(where: ".@".utf8.contains) else { return text }

    return Self.telltaleValues.reduce(text) { text, pattern in
      pattern.replacingValues(in: text) { _, value in standIns.standIn(for: value) }
    }
  }

  // MARK: Multipart

  private func redacting(part: Data, beside fields: [String]) -> Data {
    let head = Self.head(of: part)
    let content = Data(part.dropFirst(head.count))
    let name = Self.name(ofPart: head)

    let redactedHead = standIns.hidingEchoes(in: head)
    if names.isSecret(key: name) || names.isAuthorizationCode(name, beside: fields) {
      return redactedHead + Data(standIn(forText: String(decoding: content, as: UTF8.self)).utf8)
    }
    let type = MultipartReader.readHeaders(head)["Content-Type"] ?? ""
    let isNested = MultipartReader.parameter("boundary", in: type) != nil
    return redactedHead + redacting(body: content, contentType: isNested ? "" : type)
  }

  /// The headers of a part with the blank line after them, or nothing if it has no such line.
  private static func head(of part: Data) -> Data {
    part.range(of: Data("\r\n\r\n".utf8)).map { Data(part[..<$0.upperBound]) } ?? Data()
  }

  private static func name(ofPart head: Data) -> String {
    MultipartReader.parameter("name", in: MultipartReader.readHeaders(head)["Content-Disposition"] ?? "") ?? ""
  }

  // MARK: JSON

  /// Nil unless the text is a JSON object or list.
  private func redactingJSON(_ text: String) -> String? {
    guard text.utf8.contains(where: "{[".utf8.contains) else { return nil }
    let json = JSONValue.parsedOrString(text)
    guard json.object != nil || json.array != nil else { return nil }

    let redacted = redacting(json)
    // The text may hold more than the value does, under a key that it repeats.
    return redacted == json ? redactingValues(of: Self.jsonMembers, in: text) : redacted.description
  }

  private func redacting(_ json: JSONValue) -> JSONValue {
    switch json {
    case .string(let text): .string(inner.redacting(text: text))
    case .number(let number): .number(standIns.hidingEcho(of: number))
    case .array(let elements): .array(elements.map { redacting($0) })
    case .object(let members): .object(redacting(members: members))
    case .null, .bool: json
    }
  }

  private func redacting(members: [String: JSONValue]) -> [String: JSONValue] {
    var redacted: [String: JSONValue] = [:]
    // In sorted order, so that the stand-ins are numbered alike on every run.
    for (key, value) in members.sorted(by: { $0.key < $1.key }) {
      standIns.note(name: key)
      let isSecret = names.isSecret(key: key) || names.isAuthorizationCode(key, beside: members.keys)
      let newKey = standIns.hidingEchoes(in: key)
      redacted[newKey] = isSecret ? hiding(value, withBooleans: names.hidden.contains(key)) : redacting(value)
    }
    return redacted
  }

  /// A value of the same shape with nothing in it. A boolean such as `has_password` is no credential.
  private func hiding(_ json: JSONValue, withBooleans: Bool) -> JSONValue {
    switch json {
    case .string(let text):
      return .string(standIns.standIn(for: text))
    case .number(let number):
      return .number(standIns.standIn(for: number))
    case .array(let elements):
      return .array(elements.map { hiding($0, withBooleans: withBooleans) })
    case .object(let members):
      let sorted = members.sorted { $0.key < $1.key }
      let hidden = sorted.map { (standIns.hidingEchoes(in: $0.key), hiding($0.value, withBooleans: withBooleans)) }
      return .object(Dictionary(hidden) { first, _ in first })
    case .bool where withBooleans:
      return false
    case .null, .bool:
      return json
    }
  }
}
