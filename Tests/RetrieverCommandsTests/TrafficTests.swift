import Foundation
import RetrieverCommandCore
import RetrieverCommands
import Testing

struct TrafficTests {
  private static let spec = """
    openapi: 3.1.0
    info: {title: Kennel, version: "1"}
    servers: [url: "https://kennel.example/v1"]
    paths:
      /dogs:
        get:
          operationId: listDogs
          responses:
            "200": {description: Dogs, content: {application/json: {schema: {items: {$ref: "#/components/schemas/Dog"}}}}}
            "400": {description: No, content: {application/json: {schema: {$ref: "#/components/schemas/Dog"}}}}
        post:
          operationId: addDog
          requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Dog"}}}}
          responses: {"204": {description: Done}}
      /dogs/{id}.json:
        get:
          operationId: watchDog
          parameters: [{name: id, in: path, required: true, schema: {type: string}}]
          responses:
            "200": {description: News, content: {text/event-stream: {schema: {$ref: "#/components/schemas/Dog"}}}}
    components:
      schemas:
        Dog:
          required: [id, name]
          properties:
            id: {type: integer, readOnly: true}
            name: {type: string}
            size: {type: string, enum: [small]}
            toys: {additionalProperties: {type: integer}}

    """

  private let workspace: Workspace

  init() throws {
    workspace = try Workspace()
    try workspace.write(Self.spec, to: "api-spec.yaml")
  }

  private func entry(
    at url: String = "https://kennel.example/v1/dogs", posting: String? = nil, status: Int = 200,
    type: String = "application/json", _ body: String? = "[]"
  ) -> [String: Any] {
    var content: [String: Any] = ["mimeType": type, "size": body?.utf8.count ?? 1, "encoding": "base64"]
    content["text"] = body.map { Data($0.utf8).base64EncodedString() }
    return [
      "request": ["method": posting == nil ? "GET" : "POST", "url": url, "postData": ["text": posting ?? ""]],
      "response": ["status": status, "content": content],
    ]
  }

  private func check(_ entries: [String: Any]..., options: [String] = []) throws -> Outcome {
    let json = try JSONSerialization.data(withJSONObject: ["log": ["entries": entries]])
    let file = try workspace.write("\u{FEFF}" + String(decoding: json, as: UTF8.self), to: "traffic.har")
    var outcome = CommandLineTool.run(["check", workspace.spec, "--traffic", file] + options)
    outcome.output = outcome.output.replacingOccurrences(of: workspace.spec, with: "spec")
    return outcome
  }

  @Test func departuresAreGroupedAndPlacedAndShowNoValue() throws {
    let dogs = #"[{"id": "hush", "name": "a", "size": "hush", "toys": {"hush": true}}, {"id": "hush", "chip": "hush"}]"#
    let outcome = try check(
      entry(at: "https://other.example/v1/dogs", "{}"), entry(at: "https://kennel.example/v1/dogs?key=hush", dogs),
      entry(#"[{"id": 1, "size": null, "hush@a.example": 1}]"#), entry(status: 400, #"{"id": 1}"#),
      entry(status: 500, ""), entry(posting: #"{"name": 1}"#, status: 204, ""),
      entry(at: "https://kennel.example/v1/cats/9hush9"),
      entry(at: "https://kennel.example/v1/logo", type: "image/png"),
      entry(status: 0, ""), entry(nil))

    #expect(outcome.status == .mismatch)
    #expect(
      outcome.output == """
        Would fail a call in the SDK (3):
          listDogs 200 $[*].id: expected a 64-bit integer but found a string
            1 call, entry 2; spec:26:13
          listDogs 200 $[*].toys.*: expected a 64-bit integer but found a boolean
            1 call, entry 2; spec:29:15
          listDogs 200 $[*].name: a required key is missing
            2 calls, from entry 2; spec:27:15

        Other departures (5):
          listDogs 200 $[*].size: expected a value but found null, which is read as no value
            1 call, entry 3; spec:28:15
          listDogs 400 $.name: a required key is missing
            1 call, entry 4; spec:27:15
          listDogs 500: the spec does not document this status
            1 call, entry 5; spec:6:5
          addDog request $.name: expected a string but found a number
            1 call, entry 6; spec:27:15
          GET /v1/cats/*: the spec has no such operation
            1 call, entry 7

        Notes (3):
          listDogs 200 $[*].size: a value that the enum does not list
            1 call, entry 2; spec:28:15
          listDogs 200 $[*].chip: a field that the spec does not declare
            1 call, entry 2; spec:24:7
          listDogs 200 $[*].*: a field that the spec does not declare
            1 call, entry 3; spec:24:7

        Never reached (1 of 3):
          watchDog

        Checked 8 of 10 requests, at kennel.example.
        Calls with no reply: 1.
        Bodies that are not in the file, or of a kind that is not checked: 1.

        """)
  }

  @Test func notesAloneDoNotFail() throws {
    let outcome = try check(entry(#"[{"id": 1, "name": "a", "chip": 1}]"#), entry(status: 304, ""))
    #expect(outcome.status == .success)
    #expect(outcome.output.hasPrefix("Notes (1):"))
  }

  @Test func eachEventIsCheckedButNoHeartbeat() throws {
    let events = "event: ping\r\ndata: 1\r\n\r\ndata: {\"id\": 1,\r\ndata: \"name\": 2}\r\n\r\ndata: [DONE]\r\n\r\n"
    let outcome = try check(entry(at: "https://kennel.example/v1/dogs/7.json", type: "text/event-stream", events))
    #expect(outcome.output.hasPrefix("Would fail a call in the SDK (1):\n  watchDog 200 $.name: expected a string"))
  }

  @Test func aServerThatTheSpecLacksIsFoundOrNamed() throws {
    let local = entry(at: "http://localhost:8080/api/dogs")
    let other = entry(at: "https://other.example/api/dogs", "{}")

    #expect(try check(other, local, local).output.hasSuffix("Checked 2 of 3 requests, at localhost:8080.\n"))
    #expect(try check(other, local).messages.contains("localhost:8080 or other.example; name one with --host"))
    #expect(try check(other, local, options: ["--host", "localhost"]).status == .success)
    #expect(workspace.run("check", "--host", "localhost").status == .misuse)
  }

  @Test func aPageOnTheSpecsServerDoesNotHideTheAPIElsewhere() throws {
    let page = entry(at: "https://kennel.example/v1/", type: "text/html", "<html>")
    let outcome = try check(page, entry(at: "http://rex:hush@localhost/v1/dogs?a={b|c}#d", "{}"))
    #expect(outcome.status == .mismatch)
    #expect(outcome.output.hasSuffix("Checked 1 of 2 requests, at localhost.\n"))
  }

  @Test func anOperationThatTheSDKLeavesOutIsNoDeparture() throws {
    let configuration = try workspace.write(#"{"include": {"operations": ["addDog"]}}"#, to: "only.json")
    let outcome = try check(entry(), options: ["--config", configuration])
    #expect(outcome.status == .success)
    #expect(outcome.output.hasSuffix("Calls of operations that the SDK leaves out: 1.\n"))
  }

  @Test func aBodyThatABrowserDroppedIsNotTakenForAnEmptyOne() throws {
    let reply: [String: Any] = [
      "status": "200", "headers": [["name": "Content-Length", "value": "2"]], "content": ["size": 0],
    ]
    let outcome = try check(entry().merging(["response": reply]) { _, new in new })
    #expect(outcome.status == .success)
    #expect(outcome.output.hasSuffix("is not checked: 1.\n"))
  }

  @Test func textThatIsNotUnicodeSpoilsOnlyItsOwnBody() throws {
    let request = #"{"method": "POST", "url": "https://kennel.example/v1/dogs", "postData": {"text": "\udc89"}}"#
    let file = try workspace.write(#"{"log": {"entries": [{"request": \#(request)}]}}"#, to: "traffic.har")
    #expect(workspace.run("check", "--traffic", file).output.hasSuffix("is not checked: 1.\n"))
  }

  @Test(arguments: [
    (#"{"hush"#, "not JSON"), ("{\n\"hush\" 1}", "not JSON at line 2, column 8"), ("[]", "not a HAR file"),
    (#"{"log": {"entries": [], "creator": {"name": "Retriever", "version": "2"}}}"#, "a later release"),
    (#"{"log": {"entries": [{}]}}"#, "entry 1 has no request"),
    (#"{"log": {"entries": []}}"#, "none of its 0 requests"),
  ])
  func aFileThatCannotBeCheckedIsAnError(text: String, cause: String) throws {
    let file = try workspace.write(text, to: "traffic.har")
    let outcome = workspace.run("check", "--traffic", file)
    #expect(outcome.status == .failure)
    #expect(outcome.messages.contains(file) && outcome.messages.contains(cause) && !outcome.messages.contains("hush"))
  }
}
