import Foundation

/// An argument taken apart for a URL, a header or a form, with its members in declared order.
enum WireValue {
  typealias Member = (name: String, value: WireValue)

  case null
  case string(String)
  /// A number or a boolean.
  case literal(String)
  case list([WireValue])
  case members([Member])
  case binary(BinaryContent)

  init(_ value: some JSONConvertible) throws {
    // Most arguments are strings or integers, which need no trip through JSON.
    if type(of: value) == String.self, let string = value as? String {
      self = .string(string)
      return
    }
    if type(of: value) == Int.self, let number = value as? Int {
      self = .literal(String(number))
      return
    }

    let output = _JSONWriter.write(value, for: .form)
    self = try JSONDocument.read(output.checked()) { try WireValue($0, attachments: output.attachments) }
  }

  private init(_ json: _JSONNode, attachments: [Int: BinaryContent]) throws {
    switch json.kind {
    case .null: self = .null
    case .bool, .number: self = .literal(json.text)
    case .string:
      let attachment = attachments[Int(json.token.pointee.start)]
      self = attachment.map(WireValue.binary) ?? .string(json.text)
    case .array:
      let elements = sequence(first: json.first) { $0.following }.prefix(json.count)
      self = .list(try elements.map { try WireValue($0, attachments: attachments) })
    case .object:
      var members: [Member] = []
      try json.forEachMember { key, value in
        members.append((key.text, try WireValue(value, attachments: attachments)))
      }
      self = .members(members)
    }
  }

  var isNull: Bool {
    guard case .null = self else { return false }
    return true
  }

  var isBinary: Bool {
    guard case .binary = self else { return false }
    return true
  }

  var isObject: Bool {
    guard case .members = self else { return false }
    return true
  }

  var isContainer: Bool {
    switch self {
    case .list, .members: true
    default: false
    }
  }

  /// Each scalar at any depth, named as in `filter[tags][0]`.
  func leaves(under name: String) -> [Member] {
    switch self {
    case .list(let elements): elements.enumerated().flatMap { $1.leaves(under: "\(name)[\($0)]") }
    case .members(let members): members.flatMap { $0.value.leaves(under: "\(name)[\($0.name)]") }
    default: [(name, self)]
    }
  }

  /// A scalar as plain text, and a container as JSON.
  func bytes() throws -> Data {
    switch self {
    case .null: Data()
    case .string(let text), .literal(let text): Data(text.utf8)
    case .binary(let content): try content.bytes()
    case .list, .members: Data(try jsonText().utf8)
    }
  }

  /// The same as `bytes()`, which must be UTF-8.
  func text() throws -> String {
    switch self {
    case .string(let text), .literal(let text): return text
    default:
      guard let text = String(data: try bytes(), encoding: .utf8) else {
        throw RetrieverError(.invalidRequest, "bytes that are not UTF-8 text can be sent only as a body or a file part")
      }
      return text
    }
  }

  func jsonText() throws -> String {
    switch self {
    case .null: return "null"
    case .literal(let text): return text
    case .string, .binary: return JSONValue.string(try text()).description
    case .list(let elements):
      let texts = try elements.map { try $0.jsonText() }
      return "[\(texts.joined(separator: ","))]"
    case .members(let members):
      let pairs = try members.map { "\(JSONValue.string($0.name)):\(try $0.value.jsonText())" }
      return "{\(pairs.joined(separator: ","))}"
    }
  }
}
