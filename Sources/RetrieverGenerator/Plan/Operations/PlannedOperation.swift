struct PlannedOperation {
  /// The `operationId`, or the method's name where the spec has none or repeats one.
  let id: String
  let source: APIOperation
  /// The main call, then one for each further kind of body or reply, such as a stream.
  var calls: [PlannedCall]
}

/// One request type, with its client methods.
struct PlannedCall {
  var function: String = ""
  let request: Declaration
  /// In call order. The body, if any, comes last.
  var arguments: [Argument]
  var result: CallResult
  /// The `Accept` header.
  var accept: String?
  var failures: SharedMembers<StatusCase>?
  var headers: SharedMembers<ResponseHeader>?
  var paging: Paging?
  /// What to put in the body's `stream` property when it is unset, where the operation offers both kinds of reply.
  var streamFlag: Bool?
  /// A sentence on how this call differs from the main one.
  var variantNote: String?
}

struct Argument {
  enum Source {
    case parameter(Parameter)
    case body(Payload, RequestBody)
  }

  var label: String
  /// Optional when it may be left out.
  var type: SwiftType
  let source: Source
}

/// A body, and how it is spelt on the wire.
struct Payload {
  enum Format {
    case json, form, multipart, text, binary
    /// A string that may come quoted as JSON or bare.
    case textOrJSON
    /// In a reply, `type` is that of one line. In a request it is an array.
    case lines
    /// Server-sent events whose data is the JSON of `type`.
    case events
    /// Server-sent events that `type` describes whole, as an object of `event`, `data`, `id` and `retry`.
    case wholeEvents
    /// Server-sent events as `ServerSentEvent`. `type` means nothing.
    case rawEvents

    var isStream: Bool { self == .lines || self == .events || self == .wholeEvents || self == .rawEvents }
  }

  let format: Format
  /// What a request is labelled with, or what the spec declares for a reply, which may be a wildcard.
  let mediaType: String
  var type: SwiftType
  let content: Content
}

/// A documented status with its body, if it has one.
struct StatusCase {
  /// The name of its case in `Output` or `Failure`.
  let name: String
  let status: Response.Status
  /// A code that selects this case and no other.
  let code: Int
  let payload: Payload?
  var description: String?
}

struct CallResult {
  enum Shape {
    case void
    /// Every reply has this body. A stream's format makes it an `EventStream`.
    case value(Payload)
    /// Some replies have this body, and the others none.
    case optional(Payload)
    /// An `Output` enum with a case for each reply.
    case cases
  }

  let shape: Shape
  /// Never empty. Exact statuses come first.
  let replies: [StatusCase]
}

struct ResponseHeader {
  let name: String
  let type: SwiftType
  let source: Parameter
}

/// The members of a nested type that one request declares, and that others with the same members name by an alias.
struct SharedMembers<Member> {
  let owner: Declaration
  let members: [Member]
}

struct Paging {
  enum Style {
    case cursor(next: [String])
    case lastID(id: String)
    case offset
    case page(first: Int)
    /// With no path, the `Link` header.
    case link(next: [String])
  }

  enum Slot {
    case query(String)
    case body([String])
  }

  let style: Style
  let slot: Slot?
  /// The fields that lead from the page to its items.
  let items: [Field]
  let itemType: SwiftType
  let isPageOptional: Bool
  let hasMore: [String]?
  let total: [String]?
}
