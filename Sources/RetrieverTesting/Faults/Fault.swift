import Foundation
import RetrieverRuntime

/// A way for a call to go wrong. Two faults are equal when their descriptions are.
public struct Fault: Error, Hashable, Sendable, CustomStringConvertible {
  public let description: String
  /// The kind of the error that a client throws for it.
  public let expectedKind: RetrieverError.Kind
  /// Whether a call of this kind can go wrong in this way.
  let applies: @Sendable (Blueprint) -> Bool
  private let answer: @Sendable (ReceivedCall) throws -> MockOutcome

  /// The failure matrix. The last four apply only to operations that return JSON.
  public static let standard: [Fault] = networkFaults + failingStatuses + bodyFaults

  private static let networkFaults: [Fault] = [noConnection, droppedConnection, timeout]
  private static let failingStatuses: [Fault] = [400, 401, 403, 404, 409, 429, 500, 503, 504].map { status($0) }
  private static let bodyFaults: [Fault] = [mangledJSON, missingRequiredField, emptyBody, htmlPage]

  /// The connection fails before any reply.
  public static let noConnection: Fault = .init("no connection", .noConnection) { _ in .noConnection }

  /// The connection ends halfway through the body.
  public static let droppedConnection: Fault = .init("a connection dropped mid-body", .noConnection) {
    .truncated(try ResultEncoder($0.blueprint).sampleResponse().overriding(status: 200))
  }

  /// In memory the call fails at once. Over a socket the server stays silent until the client gives up.
  public static let timeout: Fault = .init("a time-out", .timeout) { _ in .silence }

  /// A reply with a failing status, and by default no body.
  public static func status(_ status: Int, headers: HTTPHeaders = [:], body: Data = .init()) -> Fault {
    Fault("status \(status)", .forStatus(status)) { _ in
      .response(TransportResponse(status: status, headers: headers, body: ResponseBody(body)))
    }
  }

  /// A failure that the spec documents, for a `responds` closure to throw.
  public static func documented(_ failure: some DocumentedFailure, status: Int? = nil, headers: HTTPHeaders = [:])
    -> Fault
  {
    let (documentedStatus, body) = failure._reply
    let sentStatus = status ?? documentedStatus

    return Fault("documented status \(sentStatus)", .forStatus(sentStatus)) { received in
      var response = TransportResponse(status: documentedStatus)
      if let body {
        let nonJSONReply = received.blueprint.failures.first { $0.status == documentedStatus }
        let reply = nonJSONReply ?? Blueprint.Reply(status: documentedStatus, format: .json)
        response = try ReplyEncoder(reply).response(value: body)
      }
      return .response(response.overriding(status: status, headers: headers))
    }
  }

  /// A successful reply whose JSON breaks off into garbage.
  public static let mangledJSON: Fault = badBody("mangled JSON") { sample, _ in
    // Half of `null` would pass for a string without its quotation marks.
    let json = try (sample == .null ? [:] : sample).jsonData()
    return json.prefix(json.count / 2) + Data("}{".utf8)
  }

  /// The sample reply without one key that decoding needs. It applies only where there is such a key.
  public static let missingRequiredField: Fault = badBody(
    "a missing required field", applies: { !$0.requiredKeyPath.isEmpty },
    body: { sample, blueprint in try sample.removing(at: blueprint.requiredKeyPath[...]).jsonData() })

  /// A successful reply with no bytes. It does not apply where the spec has a success with no body.
  ///
  /// Where the result may be null, no bytes would stand for that, so the reply is a line break alone.
  public static let emptyBody: Fault = badBody(
    "an empty body", applies: { $0.result != .optional },
    body: { _, blueprint in blueprint.isNullable ? Data("\n".utf8) : Data() })

  /// A web page under a successful status, as from a captive portal.
  public static let htmlPage: Fault = badBody("an HTML page", headers: ["Content-Type": "text/html"]) { _, _ in
    Data("<!DOCTYPE html><html><body>Sign in to use this network.</body></html>".utf8)
  }

  public static func == (left: Fault, right: Fault) -> Bool { left.description == right.description }

  public func hash(into hasher: inout Hasher) { hasher.combine(description) }

  @Sendable func outcome(_ received: ReceivedCall) throws -> MockOutcome {
    guard applies(received.blueprint) else {
      throw MockError("The fault \"\(self)\" does not apply to \(received.blueprint.function).")
    }
    return try answer(received)
  }

  private init(
    _ description: String, _ kind: RetrieverError.Kind,
    applies: @escaping @Sendable (Blueprint) -> Bool = { _ in true },
    answer: @escaping @Sendable (ReceivedCall) throws -> MockOutcome
  ) {
    self.description = description
    expectedKind = kind
    self.applies = applies
    self.answer = answer
  }

  /// A fault that sends a successful reply whose body does not decode. It applies only to JSON replies.
  private static func badBody(
    _ description: String, headers: HTTPHeaders = [:], applies: @escaping @Sendable (Blueprint) -> Bool = { _ in true },
    body: @escaping @Sendable (JSONValue, Blueprint) throws -> Data
  ) -> Fault {
    Fault(
      description, .decoding, applies: { $0.sampleReply.format == .json && applies($0) },
      answer: { received in
        let blueprint = received.blueprint
        let bytes = try body(blueprint.sample ?? .null, blueprint)
        let response = ReplyEncoder(blueprint.sampleReply).response(body: ResponseBody(bytes))

        // The status chooses how an optional or an enum is decoded, so for those the documented one stays.
        let status = blueprint.result == .single ? 200 : nil
        return .response(response.overriding(status: status, headers: headers))
      })
  }
}
