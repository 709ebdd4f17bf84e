import SeededRandom

@testable import RetrieverGenerator

/// A spec that grows by random additions. Their names come from a few look-alikes, so that they often collide.
struct GrowingSpec {
  /// The lists that grow. Each entry is YAML in flow style.
  private enum List: CaseIterable {
    case paths, parameters, properties, values, branches, schemas, servers, credentials, bodies, payloads
  }

  private static let words = [
    "user_id", "userId", "userID", "UserID", "user-id", "USER_ID", "user_ids", "userUnderscoreID", "userIDCamelCase",
    "type", "kind", "type_value", "self", "selfValue", "body", "image", "ShopImage", "chat", "chat_stream",
    "chatStream", "object", "main",
  ]

  /// Each is a media type with its schema. Those that share `Note` have one Swift type, as do the strings.
  private static let bodies = [
    "application/json: {schema: '@Note'}", "application/x-www-form-urlencoded: {schema: '@Note'}",
    "multipart/form-data: {schema: '@Note'}", "application/strategic-merge-patch+json: {schema: '@Note'}",
    "application/vnd.v1+json: {schema: {properties: {one: {}}}}",
    "application/vnd.v2+json: {schema: {properties: {two: {}}}}", "text/plain: {schema: {type: string}}",
    "text/csv: {schema: {type: string}}", "application/merge-patch+json: {schema: '@Note'}",
    "application/hal+json: {schema: '@Note'}",
  ]

  /// Titles of branches, among which a case is named like the element of another.
  private static let payloads = [
    "line", "Line", "lineItem", "line_item", "lineValue", "lineItemPayload", "lineItemItem",
  ]

  private var dice: SplitMix64
  private var lists: [List: [String]] = [:]
  private var used: Set<String> = []

  init(seed: UInt64) {
    dice = SplitMix64(seed: seed)
    lists[.values] = ["first", "second"]
    lists[.branches] = ["{type: boolean}", "{type: integer}"]
    lists[.payloads] = lists[.branches]
  }

  /// Adds something to each list, at a random position.
  mutating func grow() {
    for list in List.allCases {
      let word = dice.pick(choices(for: list))
      let place = list == .parameters ? dice.pick(["query", "cookie"]) : ""
      guard used.insert("\(list) \(word) \(place)").inserted else { continue }

      let position = Int.random(in: 0...entries(list).count, using: &dice)
      let entry = entry(for: list, word: word, place: place)
      lists[list, default: []].insert(entry, at: position)
    }
  }

  mutating func shuffle() {
    for list in List.allCases {
      lists[list] = entries(list).shuffled(using: &dice)
    }
  }

  func sdk(edition: Int) -> GeneratedSDK {
    let search = "/search: {get: {operationId: search, parameters: [\(text(.parameters))]}}"
    let note = "/notes: {post: {operationId: addNote, requestBody: {required: true, content: {\(text(.bodies))}}}}"
    let models = [
      "Dog: {type: object, properties: {\(text(.properties))}}", "Mood: {type: string, enum: [\(text(.values))]}",
      "Pet: {oneOf: [\(text(.branches))]}", "Bill: {oneOf: [\(text(.payloads))]}", "Note: {properties: {text: {}}}",
    ]
    let spec = """
      servers: [\(text(.servers))]
      paths: {\((entries(.paths) + [search, note]).joined(separator: ", "))}
      components:
        securitySchemes: {\(text(.credentials))}
        schemas: {\((entries(.schemas) + models).joined(separator: ", "))}
      """
    return GeneratedSDK(GeneratedSDK.expanding(spec), configuration: "edition: \(edition)")
  }

  private func choices(for list: List) -> [String] {
    switch list {
    case .bodies: Self.bodies
    case .payloads: Self.payloads
    default: Self.words
    }
  }

  private func entries(_ list: List) -> [String] { lists[list] ?? [] }

  private func text(_ list: List) -> String { entries(list).joined(separator: ", ") }

  private mutating func entry(for list: List, word: String, place: String) -> String {
    let serial = used.count
    let inline = dice.pick(["{enum: [a, b]}", "{enum: [c, d]}", "{type: array, items: {enum: [a, b]}}"])
    switch list {
    case .paths:
      let content = dice.pick(["application/json: {}", "application/json: {}, text/event-stream: {}"])
      return "/p\(serial): {get: {operationId: \(word), responses: {200: {content: {\(content)}}}}}"
    case .parameters: return "{name: \(word), in: \(place), schema: \(inline)}"
    case .properties: return "\(word): \(inline)"
    case .values: return word
    case .branches:
      let naming = dice.pick(["title: \(word), ", "", ""])
      let keys = [word, dice.pick(["a", "b"])].map { "\($0): {}" }.joined(separator: ", ")
      return "{\(naming)description: '\(serial)', properties: {\(keys)}}"
    case .schemas: return "\(word): {properties: {a: {}}}"
    case .servers: return "{url: 'https://s\(serial).example.com', description: '\(dice.pick([word, ""]))'}"
    case .credentials: return "\(word): {type: http, scheme: bearer}"
    case .bodies: return word
    case .payloads:
      let object = "properties: {key\(serial): {}}"
      let content = dice.pick([object, "type: array, items: {\(object)}", "additionalProperties: {\(object)}"])
      return "{title: \(word), description: '\(serial)', \(content)}"
    }
  }
}
