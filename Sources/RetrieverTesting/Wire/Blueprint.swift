import Foundation
import RetrieverRuntime

/// How a call looks on the wire, and its samples. The generator writes it as JSON, which costs little to compile.
struct Blueprint: Sendable {
  /// How a body is encoded.
  enum Format: String {
    case json, form, multipart, text, binary, textOrJSON
    /// A stream of JSON values, one to a line.
    case lines
    /// Server-sent events, where a value is the `data` of one event.
    case events
    /// Server-sent events, where a value holds all the fields of one event.
    case wholeEvents
  }

  /// One parameter of a call, or its body.
  struct Argument {
    enum Place: String {
      case path, query, header, cookie, querystring, body
    }

    let label: String
    let place: Place
    let field: WireField
    let format: Format?
    let mediaType: String?
    /// The fields of a form that are more than plain text.
    let formFields: [WireField]
    /// Whether a path value may hold slashes.
    let spansSegments: Bool
    /// Whether a parameter of the client must be sent. For any other argument, its type says so.
    let isRequired: Bool
    let sample: JSONValue?

    init(_ json: JSONValue) {
      label = json["label"]?.string ?? ""
      place = json.enumValue(at: "in") ?? .body
      field = WireField(json)
      format = json.enumValue(at: "format")
      mediaType = json["mediaType"]?.string
      formFields = json.elements(at: "fields").map(WireField.init)
      spansSegments = json["spansSegments"]?.bool ?? false
      isRequired = json["required"]?.bool ?? false
      sample = json["sample"]
    }
  }

  /// One documented status.
  struct Reply {
    var status: Int
    /// The format of its body, or nil when it has none.
    var format: Format?
    var mediaType: String = "application/json"
  }

  /// Where the sample reply holds a model, or a list of them.
  struct ModelPlace {
    /// As in `Dog.Owner`.
    let typeName: String
    let path: [String]
    let isList: Bool
    /// The paths in the model that a server never sends. They pass through lists.
    let writeOnlyPaths: [[String]]

    init(_ json: JSONValue) {
      typeName = json["type"]?.string ?? ""
      path = json.elements(at: "at").compactMap(\.string)
      isList = json["list"]?.bool ?? false
      writeOnlyPaths = json.elements(at: "writeOnly").map { ($0.array ?? []).compactMap(\.string) }
    }
  }

  /// What the client's method returns: one type, an optional, or an enum with a case for each status.
  enum ResultShape: String {
    case single, optional, cases
  }

  /// The name of the client's method, and of the stub.
  let function: String
  let arguments: [Argument]
  /// The parameters that the client supplies, and the request does not hold.
  let clientParameters: [Argument]
  /// The query that is written in the operation's path, and so is sent with every call.
  let fixedQuery: String?
  let accept: String?
  /// What the body's `stream` property is for this call, where the operation offers both kinds of reply.
  let streamFlag: Bool?
  let result: ResultShape
  /// Whether the sample reply's JSON may be null.
  let isNullable: Bool
  let replies: [Reply]
  /// The failures whose body is not JSON.
  let failures: [Reply]
  /// The path to a page's items.
  let itemsPath: [String]
  /// The path to a key of the sample that decoding cannot do without, or empty.
  let requiredKeyPath: [String]
  let models: [ModelPlace]
  /// A sample of the body that is documented for a 404.
  let notFoundBody: JSONValue?
  /// The same for a 409.
  let conflictBody: JSONValue?
  /// The keys that the body of a `PUT` can hold.
  let replacedKeys: [String]
  /// The keys of that body's only member, in case the body is a wrapper.
  let wrappedReplacedKeys: [String]
  /// What a listing's numeric query parameters are when they are not sent, by name.
  let queryDefaults: [String: Int]
  /// The body of `sampleReply`, or for a stream one event.
  let sample: JSONValue?

  /// The reply that a mock gives by default.
  var sampleReply: Reply { replies.first ?? Reply(status: 200) }

  init(_ text: String) throws {
    let json = try JSONValue(jsonData: Data(text.utf8))
    function = json["function"]?.string ?? ""
    arguments = json.elements(at: "arguments").map(Argument.init)
    clientParameters = json.elements(at: "clientParameters").map(Argument.init)
    fixedQuery = json["fixedQuery"]?.string
    accept = json["accept"]?.string
    streamFlag = json["streamFlag"]?.bool
    result = json.enumValue(at: "result") ?? .single
    isNullable = json["nullable"]?.bool ?? false
    replies = json.elements(at: "replies").map(Self.reply)
    failures = json.elements(at: "failures").map(Self.reply)
    itemsPath = json.elements(at: "items").compactMap(\.string)
    requiredKeyPath = json.elements(at: "demandedKey").compactMap(\.string)
    models = json.elements(at: "models").map(ModelPlace.init)
    notFoundBody = json["notFound"]
    conflictBody = json["conflict"]
    replacedKeys = json.elements(at: "replaces").compactMap(\.string)
    wrappedReplacedKeys = json.elements(at: "replacesWrapped").compactMap(\.string)
    queryDefaults = json["queryDefaults"]?.object?.compactMapValues { $0.number?.int } ?? [:]
    sample = json["sample"]
  }

  private static func reply(_ json: JSONValue) -> Reply {
    Reply(
      status: json["status"]?.number?.int ?? 200,
      format: json.enumValue(at: "format"),
      mediaType: json["mediaType"]?.string ?? "application/json")
  }
}
