import Foundation
import RetrieverCommandCore
import RetrieverCommands
import Testing

/// Whether the traffic check says that one reply would fail a call.
struct TrafficVerdictTests {
  private static let spec = """
    openapi: 3.1.0
    info: {title: Kennel, version: "1"}
    servers: [url: "https://kennel.example"]
    paths:
      /dogs:
        get: {responses: {"200": {description: A, content: {application/json: {schema: {items: {type: string}}}}}}}
      /dogs/:
        get: {responses: {"200": {description: A, content: {application/json: {schema: {$ref: "#/components/schemas/Dog"}}}}}}
      /events:
        get: {responses: {"200": {description: A, content: {text/event-stream: {schema: {$ref: "#/components/schemas/Dog"}}}}}}
      /raw:
        get: {responses: {"200": {description: A, content: {text/event-stream: {}}}}}
      /records:
        get: {responses: {"200": {description: A, content: {application/json-seq: {schema: {$ref: "#/components/schemas/Dog"}}}}}}
      /text:
        get: {responses: {"200": {description: A, content: {text/plain: {schema: {type: string}}}}}}
    components:
      schemas:
        Dog: {required: [id], properties: {id: {type: integer}}}

    """

  private let workspace: Workspace

  init() throws {
    workspace = try Workspace()
    try workspace.write(Self.spec, to: "api-spec.yaml")
  }

  private func check(_ path: String, status: Int = 200, type: String = "", body: Data, options: [String] = []) throws
    -> Outcome
  {
    let har = """
      {"log": {"entries": [{"request": {"method": "GET", "url": "https://kennel.example\(path)"},
        "response": {"status": \(status),
          "content": {"mimeType": "\(type)", "encoding": "base64", "text": "\(body.base64EncodedString())"}}}]}}
      """
    let file = try workspace.write(har, to: "traffic.har")
    return CommandLineTool.run(["check", workspace.spec, "--traffic", file] + options)
  }

  private func fails(_ path: String, status: Int = 200, type: String = "", _ body: String) throws -> Bool {
    let outcome = try check(path, status: status, type: type, body: Data(body.utf8))
    #expect(outcome.output.contains("Checked 1 of 1"))
    return outcome.output.hasPrefix("Would fail")
  }

  @Test(arguments: [
    "data: {}\r\r", "\u{FEFF}data: {}\n\n", "event: shipping\ndata: 1\n\n", "event: message\ndata: {}\n\n",
    "event: ping-error\ndata: {}\n\n", "Service unavailable",
  ])
  func eventsThatTheRuntimeRefusesFail(body: String) throws {
    #expect(try fails("/events", body))
  }

  @Test(arguments: [
    "event: tick\ndata: null\n\n", "event: keep-alive\ndata: 1\n\n", "data: [DONE]\n\ndata: bye\n\n", "data: {}\n",
    ": hello\n\n", "",
  ])
  func eventsThatTheRuntimePassesOverDoNotFail(body: String) throws {
    #expect(try !fails("/events", body))
  }

  @Test func anUntypedStreamMustStillBeOne() throws {
    #expect(try fails("/raw", type: "application/json", "{}"))
    #expect(try !fails("/raw", type: "text/event-stream", "data: a\n\n"))
  }

  @Test func aRecordOfASequenceMaySpanLines() throws {
    #expect(try !fails("/records", "\u{1E}{\n\"id\": 1\n}\n\u{1E}{\"id\": 2}\n"))
    #expect(try fails("/records", "\u{1E}{\n\"id\": 1\n}\n\u{1E}{}\n"))
  }

  @Test func textMustBeInItsCharacterSet() throws {
    let latin1 = try #require("é".data(using: .isoLatin1))
    #expect(try check("/text", type: "text/plain", body: latin1).output.hasPrefix("Would fail"))
    #expect(try check("/text", type: "text/plain; charset=iso-8859-1", body: latin1).status == .success)
  }

  @Test func aFinalSlashTellsTwoOperationsApart() throws {
    #expect(try !fails("/dogs", "[]"))
    #expect(try !fails("/dogs/", #"{"id": 1}"#))
  }

  @Test func aBrowsersCachedBodyIsCheckedAndARedirectCountsAsUnchecked() throws {
    #expect(try fails("/dogs", status: 304, "{}"))
    #expect(try check("/dogs", status: 302, body: Data()).output.hasSuffix("is not checked: 1.\n"))
  }

  @Test func aHostThatTheFileLacksIsNamed() throws {
    let outcome = try check("/dogs", body: Data(), options: ["--host", "https://kennel.example"])
    #expect(outcome.messages.contains("none of its 1 requests is to https://kennel.example"))
  }
}
