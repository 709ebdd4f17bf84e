import CheckSupport
import Foundation
import GiteaAPI

/// Signs in, writes, uploads, downloads and pages, in a new repository.
@MainActor
func checkOperations(on client: GiteaClient, authorization: String, folder: URL) async throws {
  let owner = "rex"
  let repo = "kennel"

  // Credentials.
  await expectFailure(.invalidCredentials) {
    try await GiteaClient(baseURL: serverURL).createCurrentUserRepo(body: .init(name: repo))
  }
  // The repository is private, so that every later call has to carry the token.
  let repository = try await client.createCurrentUserRepo(
    body: .init(autoInit: true, name: repo, private: true))
  expect(repository.fullName, "rex/kennel")

  // Creating, editing and reading.
  let issue = try await client.issueCreateIssue(
    owner: owner, repo: repo, body: .init(body: "It leaks.", title: "Roof"))
  expect(issue.number, 1)
  try await client.issueEditIssue(owner: owner, repo: repo, index: 1, body: .init(title: "Mend the röof"))
  let edited = try await client.issueGetIssue(owner: owner, repo: repo, index: 1)
  expect(edited.title, "Mend the röof")
  expect(edited.body, "It leaks.")

  // A multipart upload. The bytes repeat at a prime length, so that a misplaced chunk shows.
  let bytes = Data((0..<200_000).map { UInt8($0 % 251) })
  let file = folder.appendingPathComponent("plans.zip")
  try bytes.write(to: file)
  let attachment = try await client.issueCreateIssueAttachment(
    owner: owner, repo: repo, index: 1, body: .init(attachment: .file(file)))
  expect(attachment.name, "plans.zip")

  // The spec has no operation for an attachment's bytes, only this link.
  guard let link = attachment.browserDownloadURL.flatMap(URL.init(string:)) else { fail("the attachment has no link") }
  let fetched: TransportResponse = try await SystemTransport().send(
    TransportRequest(url: link, headers: ["Authorization": authorization]))
  expect(try await fetched.body.collect(upTo: .max), bytes)

  // A download to a file.
  try await client.repoCreateFile(
    owner: owner, repo: repo, filepath: "roof plans.bin", body: .init(content: bytes.base64EncodedString()))
  let copy = folder.appendingPathComponent("copy")
  try await client.download(Requests.RepoGetRawFile(owner: owner, repo: repo, filepath: "roof plans.bin"), to: copy)
  expect(try Data(contentsOf: copy), bytes)

  // A documented failure.
  let missing = await expectFailure(.notFound) {
    try await client.issueGetIssue(owner: owner, repo: repo, index: 999)
  }
  guard case .notFound? = Requests.IssueGetIssue.Failure(missing) else { fail("the 404 is not the documented one") }

  // Paging.
  for number in 2...120 {
    try await client.issueCreateIssue(owner: owner, repo: repo, body: .init(title: "Chore \(number)"))
  }
  let listing = Requests.IssueListIssues(owner: owner, repo: repo, limit: 25)
  var sizes: [Int] = []
  for try await page in client.pages(of: listing) {
    sizes.append(page.count)
  }
  expect(sizes, [25, 25, 25, 25, 20])

  var numbers: [Int64] = []
  for try await issue in client.items(of: listing) {
    numbers.append(issue.number ?? 0)
  }
  expect(numbers.sorted(), Array(1...120))
  print("\(numbers.count) issues in \(sizes.count) pages")
}
