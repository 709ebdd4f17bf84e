/// One method of one path.
package struct APIOperation {
  /// The `operationId` as written. It may be missing or shared with another operation.
  package var id: String?
  /// Upper-case.
  package let method: String
  /// The key under `additionalOperations`, which is sent as it is written, since a method's case matters.
  var additionalMethod: String?
  /// The key under `paths` as written.
  package let pathKey: String
  /// The template, without a `?query` or `#suffix`. Each `{name}` in it has a path parameter, and no other does.
  package var path: String
  /// The constant part of a query in the path key, such as `beta=true`.
  package var fixedQuery: String?
  package let location: SourceLocation
  var summary: String?
  var description: String?
  var tags: [String] = []
  package var isDeprecated: Bool = false
  /// In declared order, the path item's first; an operation's own takes the place of one it replaces.
  package var parameters: [Parameter] = []
  package var body: RequestBody?
  package var responses: [Response] = []
  /// Alternatives, each naming schemes that go together, with the document's default applied.
  package var security: [[String]] = []
  /// Empty unless the operation or its path item overrides the document's.
  package var servers: [Server] = []
  /// The `x-pagination` extension.
  package var pagination: Node?
  /// What is written about it under its path, without the path's other operations.
  var text: Node?
}

/// A value in a request's path, query, headers or cookies, or in a response's headers.
package struct Parameter {
  package enum Place: String {
    case path, query, header, cookie
    /// The whole query string as one value, described by `mediaType`.
    case querystring

    /// The style of a parameter that names none.
    var defaultStyle: Style { self == .path || self == .header ? .simple : .form }
  }

  package enum Style: String {
    case simple, label, matrix, form, spaceDelimited, pipeDelimited, tabDelimited, deepObject
    /// Like `form`, but never percent-encoded.
    case cookie
  }

  package let name: String
  package let place: Place
  package let location: SourceLocation
  package var schema: Schema
  /// With the place's default applied, as is `explode`.
  package var style: Style
  package var explode: Bool
  package var isRequired: Bool = false
  package var allowsReserved: Bool = false
  /// Whether a path value's slashes are sent as they are, though all else is escaped.
  package var keepsSlashes: Bool = false
  /// Set when the parameter has `content` in place of a style.
  package var mediaType: String?
  /// How the properties of a `querystring` form are sent.
  var encodings: [Content.Encoding] = []
  var description: String?
  package var isDeprecated: Bool = false
  var examples: [Node] = []
}

package struct RequestBody {
  /// Never empty.
  package var contents: [Content]
  package var isRequired: Bool = false
  var description: String?
}

/// A body in one media type.
package struct Content {
  /// How one property of a form or multipart body is sent. Nil is what the spec leaves unsaid.
  package struct Encoding {
    package let property: String
    package var contentType: String?
    package var style: Parameter.Style?
    package var explode: Bool?
    var allowsReserved: Bool = false
  }

  /// As written, parameters included.
  package let mediaType: String
  package let location: SourceLocation
  package var schema: Schema?
  /// One item of a streamed sequence.
  var itemSchema: Schema?
  package var encodings: [Encoding] = []
  var examples: [Node] = []
}

/// What the server answers with one status, or with a range of them.
package struct Response {
  package enum Status: Hashable {
    case exact(Int)
    /// The first digit of `4XX`.
    case range(Int)
    case fallback
  }

  package let status: Status
  package let location: SourceLocation
  var description: String?
  package var contents: [Content] = []
  package var headers: [Parameter] = []
}
