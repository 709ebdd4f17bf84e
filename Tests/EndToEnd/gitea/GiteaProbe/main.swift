// Usage: GiteaProbe URL TOKEN operations FOLDER
//        GiteaProbe URL TOKEN record FILE [PROXY-PORT]
//        GiteaProbe URL TOKEN replay FILE
//        GiteaProbe URL TOKEN keep
import CheckSupport
import GiteaMocks

let authorization = "token \(argument(2))"

@MainActor
func liveClient(_ configuration: ClientConfiguration = ClientConfiguration()) -> GiteaClient {
  GiteaClient(
    baseURL: serverURL, credentials: .init(authorizationHeaderToken: .token(authorization)),
    configuration: configuration)
}

/// What is recorded and replayed: the test of issues, and an upload that is not text.
@MainActor
func checkGarden(on client: GiteaClient) async throws {
  try await client.createCurrentUserRepo(body: .init(description: "Rösen", name: "garden", private: true))
  try await checkIssueLifecycle(on: client)

  let file = BinaryContent.data(Data(UInt8.min...UInt8.max), filename: "plans.zip")
  let attachment = try await client.issueCreateIssueAttachment(
    owner: "rex", repo: "garden", index: 1, body: .init(attachment: file))
  expect(attachment.name, "plans.zip")
}

switch argument(3) {
case "operations":
  try await checkOperations(on: liveClient(), authorization: authorization, folder: URL(fileURLWithPath: argument(4)))

case "record":
  var settings = SystemTransport.Settings()
  if let port = CommandLine.arguments.dropFirst(5).first.flatMap({ Int($0) }) {
    settings.proxy = .http(host: "127.0.0.1", port: port)
  }
  let recorder = RetrieverRecorder(hiding: ["email"])
  try await checkGarden(on: liveClient(.init(transport: SystemTransport(settings), behaviors: [recorder])))
  try recorder.write(to: URL(fileURLWithPath: argument(4)))

case "replay":
  let mock = GiteaMock()
  try mock.replay(contentsOf: URL(fileURLWithPath: argument(4)))
  try await checkGarden(on: mock.client())
  try mock.verify()

case "keep":
  let mock = GiteaMock()
  let kept = try mock.keep([Issue]())
  try await checkIssueLifecycle(on: mock.client())
  try mock.verify()
  expect(try kept.models.map(\.title), ["Mend the gate", "Sweep"])

default:
  fail("there is no such mode")
}
