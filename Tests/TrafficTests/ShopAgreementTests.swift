import Foundation
import RetrieverTesting
import ShopAPI
import Testing

/// The traffic check must say that a call fails exactly when generated code does fail.
struct ShopAgreementTests {
  private static let seeds: [(any JSONConvertible.Type, String)] = [
    (Page.self, #"{"rows": [{"id": 1}], "has_more": true, "meta": {"next": "a"}}"#),
    (Ledger.self, #"{"big": 1, "amt": 1.5, "link": "a:b", "owner": "7d9f1c2e-1111-4222-8333-444455556666", "n": 1}"#),
    (Nulls.self, #"{"viaUnion": {"code": 1}, "viaList": [1], "absent": "a"}"#),
    (Node.self, #"{"next": {}, "term": {"of": {"of": "a", "tail": "b"}, "tail": 1}}"#),
    (Vehicle.self, #"{"kind": "trolley", "wheels": 4}"#),
    (Vehicle.self, #"{"kind": "bus", "seats": 4}"#),
    (Offer.self, #"{"name": "a", "mode": "flat", "off": 1}"#),
    (Widest.self, #"{"a": 1, "b": 2}"#),
    (Limit.self, #"["a"]"#),
    (Envelope.self, #"{"data": {"type": "crew", "size": 1}}"#),
    (Envelope.self, #"{"data": [{"kind": "a", "wheels": 1}]}"#),
    (Condition.self, #"{"gt": 1}"#),
    (Layout.self, #"{"v": 2}"#),
    (Team.self, #"{"members": [{"id": 1, "name": "a", "password": "b"}], "size": 1}"#),
    (Change.self, #"{"nickname": "a", "gears": 1, "notes": [1]}"#),
    (Grade.self, #""A+""#),
    (Level.self, "1"),
  ]

  @Test func valuesFailWhereGeneratedTypesRefuseThem() throws {
    let spec = CheckedSpec("ShopAPI")
    for (type, seed) in Self.seeds {
      #expect(try Mutations.disagreements(from: seed, type: type, spec: spec) == [], "\(type)")
    }
  }

  @Test func repliesFailWhereGeneratedCallsDo() async throws {
    let spec = CheckedSpec("ShopAPI")
    let requests: [any APIRequest] = [
      Requests.GetReport(), Requests.MakeReport(), Requests.ListByLink(), Requests.Chat(body: .init()),
      Requests.GetBin(binNo: "b", shelfName: "a"),
    ]
    for request in requests {
      for status in [200, 201, 202, 204] {
        for body in ["", "{}", "7", "bare", "<html>", "\u{FEFF}{}", " "] {
          let recorder = RetrieverRecorder()
          let transport = ScriptedTransport().respond(status: status, body: body)
          let client = ShopClient(configuration: .init(transport: transport, behaviors: [recorder], retry: .never))

          let hasFailed = await Self.fails(request, with: client)

          let report = try spec.report(on: Self.bytes(of: recorder))
          #expect(report.contains("Would fail") == hasFailed, "\(type(of: request)) \(status) \(body)\n\(report)")
        }
      }
    }
  }

  private static func fails(_ request: some APIRequest, with client: ShopClient) async -> Bool {
    (try? await client.send(request)) == nil
  }

  private static func bytes(of recorder: RetrieverRecorder) throws -> Data {
    let file = FileManager.default.temporaryDirectory.appendingPathComponent("\(UUID()).har")
    defer { try? FileManager.default.removeItem(at: file) }
    try recorder.write(to: file)
    return try Data(contentsOf: file)
  }
}
