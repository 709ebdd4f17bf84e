import Foundation
import RetrieverRuntime

/// One request of a HAR file, and what came of it.
struct ArchiveEntry: Sendable {
  /// The headers and the body of a request or a reply.
  struct Message: Sendable {
    var headers: HTTPHeaders = [:]
    /// Nil when there was a body, but the file does not have it.
    var body: Data? = Data()

    var contentType: String { headers["Content-Type"] ?? "" }
  }

  var method: HTTPMethod
  var url: URL
  var request: Message
  /// Nil when no reply came.
  var status: Int?
  var reply: Message = .init()
  /// Its position in the file that it was read from, counted from 1.
  var number: Int = 0
  var start: Date?
  var seconds: TimeInterval = 0
  /// The operation's ID. Only Retriever's own files have it.
  var operation: String?
  /// The kind of the error that ended the call or its stream. Only Retriever's own files have it.
  var failure: String?

  var transportRequest: TransportRequest {
    TransportRequest(method: method, url: url, headers: request.headers, body: request.body.map { TransportBody($0) })
  }
}

/// The contents of a HAR file.
struct Archive: Sendable {
  /// The name under `log.creator` in the recorder's files.
  static let creator: String = "Retriever"
  /// The version under `log.creator`. It is that of the stand-ins and of the fields that start with an underscore.
  static let version: String = "1"

  var entries: [ArchiveEntry]
  /// The fields that the recorder was told to hide.
  var hiddenNames: FieldNames
}
