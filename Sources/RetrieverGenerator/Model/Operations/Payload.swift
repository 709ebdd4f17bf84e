/// The body of a request or a reply, and how it is written on the wire.
package struct Payload: Sendable {
  package enum Format: Sendable {
    case json, form, multipart, text, binary
    /// A string that may come quoted as JSON or bare.
    case textOrJSON
    /// One JSON value to a line. In a reply the type is that of one line. In a request it is an array.
    case lines
    /// Server-sent events whose data is the JSON of the type.
    case events
    /// Server-sent events that the type describes whole, as an object of `event`, `data`, `id` and `retry`.
    case wholeEvents
    /// Server-sent events as `ServerSentEvent`. The type means nothing.
    case rawEvents

    package var isStream: Bool {
      switch self {
      case .lines, .events, .wholeEvents, .rawEvents: true
      case .json, .form, .multipart, .text, .binary, .textOrJSON: false
      }
    }
  }

  /// How one property of a form or a multipart body is sent.
  struct FieldEncoding: Sendable {
    let key: String
    let contentType: String?
    /// Nil when the content type decides.
    let style: Parameter.Style?
    let explodes: Bool
    let allowsReserved: Bool
  }

  package let format: Format
  /// What a request is labelled with, or what the spec declares for a reply, which may be a wildcard.
  package let mediaType: String
  package let reference: TypeReference
  let fieldEncodings: [FieldEncoding]
  /// Whether the `data` of whole events is plain text and not JSON.
  let hasTextData: Bool
  /// Whether it is a string in JSON, which a server may send without its quotation marks.
  package let isJSONString: Bool
  /// Whether it is numbers that may also come as digits in strings.
  package let allowsDigits: Bool
  package let location: SourceLocation
}
